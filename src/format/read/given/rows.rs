//! Finds the rows of a puzzle's table among its titles, labels, rules and borders.

use super::lines::{Kind, Line, Word, lines};
use crate::board::Error;
use crate::format::read::text::Text;
use std::collections::BTreeSet;

/// Rows of equal length. `is_empty` says whether a word stands for an empty square.
pub fn rows(text: &Text, is_empty: impl Fn(&Word) -> bool) -> Result<Vec<Line>, Error> {
    let mut lines = lines(text);
    drop_markdown_heading(text, &mut lines);
    drop_names(text, &mut lines);
    let is_clean = |line: &&Line| !line.is_rule && line.words.iter().all(|word| !word.is_foreign());
    let width = commonest(lines.iter().filter(is_clean).map(|line| line.words.len()));
    refuse_run_together(text, &lines, width.unwrap_or(0))?;
    lines.retain(|line| !line.is_rule);
    let is_row = |line: &Line| !is_title(line, width) && !is_heading(line);
    let first = lines.iter().position(is_row).ok_or(Error::NoTable)?;
    let last = lines.iter().rposition(is_row).unwrap_or(first);
    let line_of = |row: &Line| text.place(row.range.clone()).line;
    // A spreadsheet may have an empty row to set a title off.
    let spacer =
        [(first, first.wrapping_sub(1)), (last, last + 1)].into_iter().find(|&(edge, beyond)| {
            lines[edge].filled().next().is_none()
                && lines.get(beyond).is_some_and(|it| !is_heading(it))
        });
    let has_marks = lines[first..=last].iter().any(|row| row.filled().skip(1).any(&is_empty));
    if let Some((edge, _)) = spacer.filter(|_| !has_marks) {
        return Err(Error::BlankEdge { line: line_of(&lines[edge]) });
    }
    let mut rows: Vec<_> = lines.drain(first..=last).collect();
    if let Some(title) = rows.iter().find(|row| is_title(row, width)) {
        return Err(Error::NotARow { line: line_of(title), text: text.quote(title.range.clone()) });
    }
    let mut words = rows.iter().flat_map(|row| &row.words);
    if let Some(word) = words.find(|word| word.is_foreign()) {
        return Err(bad_cell(text, word));
    }
    if is_size(&rows) {
        rows.remove(0);
    }
    if has_marks {
        drop_padding(&mut rows);
    }
    drop_borders(text, &mut rows)?;
    let expected = commonest(rows.iter().map(|row| row.words.len())).ok_or(Error::NoTable)?;
    if let Some(odd) = rows.iter().find(|row| row.words.len() != expected) {
        let (found, expected) = (odd.words.len() as u32, expected as u32);
        return Err(Error::UnevenRow { line: line_of(odd), found, expected });
    }
    for side in [Side::Left, Side::Right] {
        if are_labels(rows.iter().filter_map(|row| side.of(row))) {
            side.remove(&mut rows);
        }
    }
    Some(rows).filter(|rows| !rows[0].words.is_empty()).ok_or(Error::NoTable)
}

/// A row that is typed without blanks, such as `__7__`, must not pass for a rule or a title.
fn refuse_run_together(text: &Text, lines: &[Line], width: usize) -> Result<(), Error> {
    let words = lines.iter().filter(|line| !line.is_rule).flat_map(|line| &line.words);
    let marks = BTreeSet::from_iter(
        words.filter(|it| it.kind == Kind::Mark).map(|it| text.bytes[it.range.start]),
    );
    let is_row = |word: &&Word| {
        let bytes = &text.bytes[word.range.clone()];
        let (signs, digits) = (
            bytes.iter().filter(|it| marks.contains(it)),
            bytes.iter().filter(|it| it.is_ascii_digit()),
        );
        let (signs, digits) = (signs.count(), digits.count());
        width > 2
            && signs > 1
            && signs + digits == bytes.len()
            && (signs + digits.div_ceil(3)..=bytes.len()).contains(&width)
    };
    match lines.iter().filter(|line| line.words.len() == 1).map(|line| &line.words[0]).find(is_row)
    {
        Some(word) => Err(bad_cell(text, word)),
        None => Ok(()),
    }
}

fn bad_cell(text: &Text, word: &Word) -> Error {
    let place = text.place(word.range.clone());
    Error::BadCell { line: place.line, text: place.text }
}

fn commonest(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut sorted = Vec::from_iter(lengths);
    sorted.sort_unstable();
    sorted.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Side {
    fn of(self, row: &Line) -> Option<&Word> {
        if matches!(self, Self::Left) { row.words.first() } else { row.words.last() }
    }

    fn remove(self, rows: &mut [Line]) {
        for Line { words, .. } in rows {
            words.remove(if matches!(self, Self::Left) { 0 } else { words.len() - 1 });
        }
    }
}

/// Whether the words count up or down, which no three squares in a line of a tour do.
fn are_labels<'a>(words: impl Iterator<Item = &'a Word> + Clone) -> bool {
    let rise = |(a, b): (&Word, &Word)| match (a.kind, b.kind) {
        (Kind::Number(a), Kind::Number(b)) => b.saturating_sub(a),
        (Kind::Letter(a), Kind::Letter(b)) => i32::from(b) - i32::from(a),
        _ => 0,
    };
    let rises = || words.clone().zip(words.clone().skip(1)).map(rise);
    rises().nth(1).is_some() && [1, -1].iter().any(|&step| rises().all(|rise| rise == step))
}

/// Whether it is the labels of the columns, with or without a word for the corner.
fn is_heading(line: &Line) -> bool {
    let labels = line.words.iter().skip_while(|word| word.kind == Kind::Blank || word.is_foreign());
    let count = labels.clone().take_while(|word| word.kind != Kind::Blank).count();
    // A border or a corner may follow.
    let mut rest = labels.clone().skip(count);
    are_labels(labels.take(count))
        && rest.clone().count() <= 2
        && rest.all(|it| it.kind == Kind::Blank)
}

/// Whether it is words, and not a row of the usual `width` that has a slip in it.
fn is_title(line: &Line, width: Option<usize>) -> bool {
    let prose = line.filled().filter(|word| word.kind == Kind::Prose).count();
    match &line.words[..] {
        [word] => word.is_foreign(),
        words if Some(words.len()) == width => prose > 0 && 2 * prose >= line.filled().count(),
        _ => prose > 0,
    }
}

/// Markdown has a rule under the first line of a table, which is left empty if there is no heading.
fn drop_markdown_heading(text: &Text, lines: &mut Vec<Line>) {
    let bytes = |line: &Line| &text.bytes[line.range.clone()];
    let Some(top) = lines.iter().position(|line| bytes(line).contains(&b'|')) else { return };
    let [heading, rule, rest @ ..] = &mut lines[top..] else { return };
    let is_dashes = rule.filled().count() > 0 && bytes(rule).iter().all(|it| b"|-: ".contains(it));
    let has_dash = |line: &Line| bytes(line).contains(&b'-');
    if is_dashes
        && !has_dash(heading)
        && !rest.iter().any(|it| has_dash(it) && bytes(it).contains(&b'|'))
    {
        rule.is_rule = true;
        if heading.filled().next().is_none() {
            lines.remove(top);
        }
    }
}

/// Takes away what stands before a colon, such as `Row 1:`, if the lines of a table have that.
fn drop_names(text: &Text, lines: &mut [Line]) {
    let name = |line: &Line| {
        let length =
            1 + line.words.iter().position(|it| text.bytes[it.range.clone()].ends_with(b":"))?;
        let squares = &line.words[length..];
        (squares.len() > 2 && squares.iter().all(|it| it.kind != Kind::Prose)).then_some(length)
    };
    if lines.iter().filter(|line| !line.is_rule).filter_map(name).count() > 2 {
        lines.iter_mut().for_each(|line| _ = line.words.drain(..name(line).unwrap_or(0)));
    }
}

/// Whether the first line gives the number of rows that follow, as input for a program does.
fn is_size(rows: &[Line]) -> bool {
    let is_rows = |word: &Word| word.kind == Kind::Number(rows.len() as i32 - 1);
    let is_short = match &rows[0].words[..] {
        [_, Word { kind: Kind::Letter(b'x' | b'X') | Kind::Mark, .. }, _] => true,
        words => words.len() <= 2,
    };
    is_short
        && rows.get(1).is_some_and(|next| next.words.len() > rows[0].words.len())
        && rows[0].words.iter().any(is_rows)
}

/// Where empty squares have a mark and the rows are even without the blank fields, those only align them.
fn drop_padding(rows: &mut Vec<Line>) {
    let mut lengths = rows.iter().map(|row| row.filled().count()).filter(|&length| length > 0);
    let first = lengths.next();
    if lengths.all(|length| Some(length) == first) {
        rows.iter_mut().for_each(|row| row.words.retain(|word| word.kind != Kind::Blank));
        rows.retain(|row| !row.words.is_empty());
    }
}

/// Takes away the blanks outside a border. With bars on one side only, those are a column of empty squares.
fn drop_borders(text: &Text, rows: &mut [Line]) -> Result<(), Error> {
    let is_blank_beyond = |side: Side, sign: u8| {
        rows.iter().all(|row| {
            side.of(row).is_some_and(|Word { kind, range }| {
                let inner = if matches!(side, Side::Left) {
                    range.end
                } else {
                    range.start.wrapping_sub(1)
                };
                *kind == Kind::Blank && text.bytes.get(inner) == Some(&sign)
            })
        })
    };
    let is_labelled = |side: Side| are_labels(rows.iter().filter_map(|row| side.of(row)));
    let is_wide =
        |side: Side| rows.iter().filter_map(|row| side.of(row)).all(|it| !it.range.is_empty());
    let [left, right] = [Side::Left, Side::Right].map(|side| is_blank_beyond(side, b'|'));
    if let (true, Some(row)) =
        (left && right && is_wide(Side::Left) && is_wide(Side::Right), rows.first())
    {
        return Err(Error::BlankEdge { line: text.place(row.range.clone()).line });
    }
    let borders = [
        (Side::Left, left && (right || is_labelled(Side::Right))),
        (
            Side::Right,
            right && (left || is_labelled(Side::Left)) || is_blank_beyond(Side::Right, b']'),
        ),
    ];
    borders.into_iter().filter(|it| it.1).for_each(|(side, _)| side.remove(rows));
    Ok(())
}
