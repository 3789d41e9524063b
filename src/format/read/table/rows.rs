//! The ways in which a text may be split into rows of cells.

use crate::format::read::scan::{Token, numbers};
use crate::format::read::text::{ELLIPSIS, Text, is_letter};
use std::collections::BTreeSet;
use std::ops::Range;

pub type Rows<'a> = &'a [&'a [Token]];

/// The values of cells that hold no number. Each other mark has its own below `BLANK`, and every
/// negative number counts as -1.
pub const BLANK: i32 = -2;
pub const HOLE: i32 = BLANK - b'#' as i32;
/// A blank that may lie outside the table.
pub const MARGIN: i32 = i32::MIN;

/// The signs that may end a row.
pub const LINES: &[u8] = b"\r\n";
pub const BRACKETS: [&[u8]; 2] = [b"[]{};\\", b"()"];

const SAMPLE: usize = 100;

/// How a row is split into cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Cells {
    /// Its numbers, whatever lies between them.
    Numbers,
    /// Its numbers and its marks for unvisited squares.
    Marks,
    /// What lies between these separators, which may be nothing.
    Fields(u8),
    /// Columns of so many characters, which may be empty, or so full that they run together.
    Columns(usize),
}

/// The cells of a text and the lengths of its rows, or `None` if they would take too much memory.
pub fn split(text: &Text, ends: &[u8], how: Cells) -> Option<(Vec<Token>, Vec<u32>)> {
    let (mut cells, mut lengths, room) = (Vec::new(), Vec::new(), text.room(text.bytes.len()));
    // Beside the cells we hold the best table so far, the one that is tried, and their counts.
    let bytes = |cells: usize, rows: usize| 28 * cells + 40 * rows;
    let is_end: [bool; 256] = std::array::from_fn(|byte| ends.contains(&(byte as u8)));
    for row in pieces(text, 0..text.bytes.len(), |byte| is_end[usize::from(byte)])
        .filter(|it| !it.is_empty())
    {
        let before = cells.len();
        let most = room.checked_sub(bytes(before, lengths.len()))? / bytes(1, 0) + 1;
        let most = if row.len() > 1000 && is_list(text, row.clone()) { SAMPLE } else { most };
        match how {
            Cells::Numbers => cells.extend(steps(text, row).take(most)),
            Cells::Marks => {
                let words = pieces(text, row, |byte| b" \t\r\n,;|&[]{}()".contains(&byte));
                cells.extend(words.flat_map(|word| cells_in(text, word)).take(most));
            }
            Cells::Fields(separator) => cells.extend(fields(text, row, separator).take(most)),
            Cells::Columns(width) => cells.extend(columns(text, row, width).unwrap_or_default()),
        }
        lengths.extend(Some((cells.len() - before) as u32).filter(|&length| length > 0));
    }
    (bytes(cells.len(), lengths.len()) <= room).then_some((cells, lengths))
}

/// Whether the first numbers of a row repeat, as coordinates do. The rest of the row is then
/// skipped, which is half of an answer file.
fn is_list(text: &Text, row: Range<usize>) -> bool {
    let sample: Vec<_> =
        steps(text, row).map(|it| it.value).filter(|&it| it > 0).take(SAMPLE).collect();
    2 * BTreeSet::from_iter(&sample).len() < sample.len()
}

fn pieces(
    text: &Text,
    range: Range<usize>,
    is_end: impl Fn(u8) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    text.bytes[range].split(move |&byte| is_end(byte)).map(|piece| text.range_of(piece))
}

/// `V1`, `1l` and `12ms` are no steps, but a sentence may follow the last one without a line end.
fn steps(text: &Text, range: Range<usize>) -> impl Iterator<Item = Token> {
    numbers(&text.bytes, range, true).filter_map(|(number, end)| {
        let number = Token { value: number.value.max(-1), ..number };
        match (&text.bytes[..number.at as usize], &text.bytes[end..]) {
            ([.., before], _) if before.is_ascii_alphabetic() => None,
            (_, [b'A'..=b'Z', b'a'..=b'z', ..]) => Some(number),
            (_, [after, ..]) if after.is_ascii_alphabetic() => None,
            _ => Some(number),
        }
    })
}

/// The numbers in a piece of a row or, if it has none, the mark that it is.
fn cells_in(text: &Text, piece: Range<usize>) -> impl Iterator<Item = Token> {
    let mut steps = steps(text, piece.clone()).peekable();
    let mark = if steps.peek().is_none() { mark(text, piece) } else { None };
    steps.chain(mark)
}

fn mark(text: &Text, piece: Range<usize>) -> Option<Token> {
    const WORDS: [&[u8]; 9] = [b"x", b"xx", b"o", b"nan", b"na", b"#n/a", b"none", b"null", b"nil"];
    let mark = match text.bytes[piece].trim_ascii() {
        [b'"' | b'\'', mark @ .., b'"' | b'\''] if !mark.is_empty() => mark,
        mark => mark,
    };
    let &sign = mark.first()?;
    let is_sign = sign == ELLIPSIS || b"-._*?#+\"'".contains(&sign);
    let is_mark = is_sign && mark.len() <= 3 && mark.iter().all(|&byte| byte == sign)
        || WORDS.iter().any(|word| word.eq_ignore_ascii_case(mark));
    let value = BLANK - i32::from(sign) - 256 * (mark.len() as i32 - 1);
    is_mark.then(|| Token { value, at: text.range_of(mark).start as u32 })
}

fn fields(text: &Text, row: Range<usize>, separator: u8) -> impl Iterator<Item = Token> {
    pieces(text, row.clone(), move |byte| byte == separator).flat_map(move |field| {
        let is_outside = field.end == row.end || field.start == row.start && separator == b'|';
        let after_prompt =
            text.bytes[field.clone()].rsplit(|&byte| byte == b':').next().unwrap_or_default();
        let is_blank = after_prompt
            .iter()
            .take_while(|&&it| it != b'\\')
            .all(|it| b" \t\r\n[]{}".contains(it));
        let blank = Token { value: if is_outside { MARGIN } else { BLANK }, at: field.end as u32 };
        cells_in(text, field.clone()).chain(Some(blank).filter(|_| is_blank && field != row))
    })
}

/// The longest piece of a line that has no words. `None` if it has two numbers in one column.
fn columns(text: &Text, line: Range<usize>, width: usize) -> Option<Vec<Token>> {
    let has_words = text.has_letters(line.clone());
    let line = pieces(text, line, |byte| is_letter(byte) || b":?".contains(&byte))
        .max_by_key(Range::len)?;
    let (mut cells, start) = (Vec::new(), line.start);
    for run in text.bytes[line].split(|&byte| !byte.is_ascii_digit() && byte != b'-') {
        for number in run.rchunks(width).rev() {
            let (value, range) =
                (str::from_utf8(number).ok()?.parse().ok()?, text.range_of(number));
            let (column, at) = ((range.end - start) / width, range.start as u32);
            let gaps = column.checked_sub(cells.len())?;
            cells.extend(std::iter::repeat_n(Token { value: MARGIN, at }, gaps));
            cells.push(Token { value: i32::max(value, -1), at });
        }
    }
    Some(cells)
        .filter(|cells| !has_words || cells.iter().filter(|it| it.value != MARGIN).count() > 4)
}

/// The rows of some cells, without rules, and without the words that share a table's first or last line.
pub fn rows<'a>(text: &Text, mut cells: &'a [Token], lengths: Vec<u32>) -> Vec<&'a [Token]> {
    let rows = lengths.into_iter().filter_map(|length| cells.split_off(..length as usize));
    let mut rows: Vec<_> = rows.collect();
    // A spreadsheet pads its title, and the empty rows under it, to the width of the table.
    let is_blank = |row: &&&[Token]| row.iter().all(|cell| matches!(cell.value, BLANK | MARGIN));
    if rows.get(1).is_some_and(|second| second.len() > rows[0].len()) {
        rows.drain(..rows.iter().take_while(is_blank).count());
    }
    // A row of marks is a rule or a border, unless its mark also stands among steps.
    let has_number = |row: &[Token]| row.iter().any(|cell| cell.value > BLANK);
    let mut marks = BTreeSet::from([HOLE]);
    for row in rows.iter().filter(|row| row.len() > 2 && has_number(row)) {
        marks.extend(row.iter().map(|cell| cell.value).filter(|&value| value <= BLANK));
    }
    rows.retain(|row| {
        has_number(row) || row.len() > 2 && marks.contains(&row[row.len() / 2].value)
    });
    let has_words_before = |row: &[Token], i: usize| {
        (1..row.len()).contains(&i) && text.has_words(row[i - 1].at, row[i].at)
    };
    for i in 2..rows.len() {
        let [first, middle, last] = [rows[i - 2], rows[i - 1], rows[i]];
        let (width, extra) = (middle.len(), first.len().saturating_sub(middle.len()));
        let starts_alike = has_words_before(first, extra + 1) == has_words_before(middle, 1);
        if width < 3 || has_words_before(middle, width / 2 + 1) {
            continue;
        } else if width == last.len() && has_words_before(first, extra) && starts_alike {
            rows[i - 2] = &first[extra..];
        } else if width == first.len() && has_words_before(last, width) {
            rows[i] = &last[..width];
        }
    }
    rows
}
