//! The row and column of each mark in a board file, whether the marks touch, are spaced out, or lie
//! between a spreadsheet's separators. Blank rows and columns round the picture are no part of it.

use crate::board::notation::{narrow, quote};
use crate::board::{Board, Error, Shape, Square};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The scripts and symbols from here on are mostly shown two columns wide.
const FIRST_WIDE: char = '\u{2b00}';

pub(super) struct Layout {
    pub board: Board,
    /// The line of the top row, from 1.
    pub first_line: u32,
    rows: Vec<Vec<char>>,
    /// The blank columns on the left.
    margin: usize,
}

impl Layout {
    /// Editors trim blanks from the ends of lines, so a short row goes on in blanks.
    pub fn mark(&self, square: Square) -> char {
        let row = &self.rows[square.row() as usize];
        row.get(self.margin + square.col() as usize).copied().unwrap_or(' ')
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: u32,
    text: &'a str,
}

impl Line<'_> {
    /// Without byte-order marks, and without what only chooses the style of an emoji.
    fn chars(self) -> impl Iterator<Item = char> {
        self.text
            .chars()
            .filter(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}'))
    }

    /// Each character that is not white space, with its place.
    fn marks(self) -> impl Iterator<Item = (usize, char)> {
        self.chars().map(narrow).enumerate().filter(|(_, c)| !c.is_whitespace())
    }
}

/// `named` are the marks for holes, which are therefore neither separators nor words.
pub(super) fn read(text: &str, named: &[char]) -> Result<Layout, Error> {
    if text.contains(|c: char| c.is_control() && !c.is_whitespace() || c == '\u{fffd}') {
        return Err(Error::NotText);
    }
    let is_separator = |c: char| SEPARATORS.contains(&c) && !named.contains(&c);
    let lines = lines(text, &is_separator)?;
    refuse_words(
        &lines,
        &|c| !is_separator(c) && !matches!(c, 'S' | 'E' | 's' | 'e' | '"'),
        named,
    )?;
    if let Some(pair) = lines.windows(2).find(|pair| pair[0].number + 1 < pair[1].number) {
        return Err(Error::EmptyRow { line: pair[0].number + 1 });
    }
    let is_used = |c| lines.iter().any(|line| line.chars().any(|other| narrow(other) == c));
    let rows = match SEPARATORS.into_iter().find(|&c| is_separator(c) && is_used(c)) {
        Some(separator) => lines.iter().map(|&line| fields(line, separator)).collect(),
        None => columns(&lines),
    }?;
    let (mut margin, mut right) = (usize::MAX, 0);
    for row in &rows {
        margin = margin.min(row.iter().position(|&mark| mark != ' ').unwrap_or(margin));
        right = right.max(row.iter().rposition(|&mark| mark != ' ').map_or(0, |last| last + 1));
    }
    let board = within_limit(rows.len(), right.checked_sub(margin).ok_or(Error::NoSquares)?)?;
    Ok(Layout { board, first_line: lines[0].number, rows, margin })
}

fn within_limit(rows: usize, cols: usize) -> Result<Board, Error> {
    let (board, limit) = (Board::part(rows as u32, cols as u32), Shape::MAX_SIDE);
    if rows.max(cols) > limit as usize {
        Err(Error::TooLargeToDraw { board, limit })
    } else {
        Ok(board)
    }
}

/// The lines that have marks, without the indentation that they share. There is at least one.
fn lines<'a>(text: &'a str, is_separator: &dyn Fn(char) -> bool) -> Result<Vec<Line<'a>>, Error> {
    let (mut lines, mut count, mut longest) = (Vec::new(), 0, 0);
    let texts = text.trim_start_matches('\u{feff}').lines();
    for (text, number) in texts.flat_map(|text| text.trim_end().split('\r')).zip(1..) {
        let line = Line { number, text: text.trim_end() };
        let marks = line.marks().filter(|&(_, c)| !is_separator(c) && c != '"').count();
        (count, longest) = (count + usize::from(marks > 0), longest.max(marks));
        if marks > 0 && count <= Shape::MAX_SIDE as usize {
            lines.push(line);
        }
    }
    within_limit(count, longest)?;
    while let Some(blank) = lines.first().ok_or(Error::NoSquares)?.text.chars().next()
        && blank.is_whitespace()
        && lines.iter().all(|line| line.text.starts_with(blank))
    {
        lines.iter_mut().for_each(|line| line.text = &line.text[blank.len_utf8()..]);
    }
    Ok(lines)
}

/// No row has three different letters or digits. Nor is the top row made of letters or digits that
/// no other row has, such as `8x8` or `5 5`.
fn refuse_words(
    lines: &[Line],
    counts: &dyn Fn(char) -> bool,
    named: &[char],
) -> Result<(), Error> {
    for (index, &line) in lines.iter().enumerate() {
        let marks = || line.marks().map(|(_, c)| c).filter(|&c| counts(c));
        let mut letters = Vec::new();
        for c in marks().filter(|c| c.is_alphanumeric() && !named.contains(c)) {
            if letters.len() < 3 && !letters.contains(&c) {
                letters.push(c);
            }
        }
        let is_used_below = |c| lines[1..].iter().any(|line| line.marks().any(|(_, d)| d == c));
        let is_title = index == 0
            && lines.len() > 1
            && (letters.len() > 1 || marks().count() > 1 && marks().all(|c| letters.contains(&c)))
            && !letters.iter().any(|&c| is_used_below(c));
        if letters.len() == 3 || is_title {
            return Err(Error::NotARow { line: line.number, text: quote(line.text) });
        }
    }
    Ok(())
}

/// A row from a spreadsheet, which may quote its fields.
fn fields(line: Line, separator: char) -> Result<Vec<char>, Error> {
    let text: String = line.chars().map(narrow).collect();
    let mark = |field: &str| {
        let mut marks = field.trim().trim_matches('"').trim().chars();
        match (marks.next(), marks.next()) {
            (mark, None) => Ok(mark.unwrap_or(' ')),
            _ => Err(Error::LongField { line: line.number, text: quote(field) }),
        }
    };
    text.split(separator).map(mark).collect()
}

/// The rows of a picture. If most marks have blanks before the next, the squares are spaced out.
fn columns(lines: &[Line]) -> Result<Vec<Vec<char>>, Error> {
    let (mut touching, mut apart, mut least_apart, mut left) = (0, 0, usize::MAX, usize::MAX);
    for line in lines {
        let places = || line.marks().map(|(place, _)| place);
        left = left.min(places().next().unwrap_or(left));
        for (place, next) in places().zip(places().skip(1)) {
            if next == place + 1 {
                touching += 1;
            } else {
                (apart, least_apart) = (apart + 1, least_apart.min(next - place));
            }
        }
    }
    let pitch = if apart > touching { least_apart } else { 1 };
    // Beside wide marks, a hole may have been typed as one narrow blank or as two.
    let is_wide = lines.iter().any(|line| line.chars().any(|c| c >= FIRST_WIDE && c != '\u{3000}'));
    let row = |line: &Line| {
        let marks = || line.chars().skip(left).step_by(pitch);
        if line.marks().any(|(place, _)| (place - left) % pitch != 0)
            || is_wide && marks().any(|c| c == ' ')
        {
            return Err(Error::UnevenSpacing { line: line.number });
        }
        Ok(marks().map(|c| if c.is_whitespace() { ' ' } else { narrow(c) }).collect())
    };
    lines.iter().map(row).collect()
}
