//! Splits the text of a puzzle into lines of words, and says what each word is.

use crate::format::read::scan::numbers;
use crate::format::read::text::{Text, is_letter, is_line_end};
use std::ops::Range;

/// What may stand between two squares, besides blanks.
const SEPARATORS: &[u8] = b"|,;\t&/";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A whole number, which saturates.
    Number(i32),
    /// A few of one sign, or a word such as `null`.
    Mark,
    /// One letter, which may be a label or a mark.
    Letter(u8),
    /// A field with nothing in it.
    Blank,
    /// Letters, as in a title.
    Prose,
    Other,
}

#[derive(Clone)]
pub struct Word {
    pub kind: Kind,
    pub range: Range<usize>,
}

impl Word {
    /// Whether it can be neither a square nor a label.
    pub fn is_foreign(&self) -> bool {
        matches!(self.kind, Kind::Prose | Kind::Other)
    }
}

pub struct Line {
    pub range: Range<usize>,
    pub words: Vec<Word>,
    /// Whether it is drawn across the table, like `+---+---+`.
    pub is_rule: bool,
}

impl Line {
    /// The words that are no blank fields.
    pub fn filled(&self) -> impl Iterator<Item = &Word> + Clone {
        self.words.iter().filter(|word| word.kind != Kind::Blank)
    }
}

/// The lines that have anything in them. Rows in brackets, as programs write them, count as lines.
pub fn lines(text: &Text) -> Vec<Line> {
    let bytes = &text.bytes[..];
    let closers = |line: &[u8]| line.iter().filter(|byte| b"]}".contains(byte)).count();
    let is_nested = bytes.windows(2).any(|two| matches!(two, b"[[" | b"{{"));
    // Otherwise each square may have brackets of its own.
    let has_boxes = !is_nested && bytes.split(|&it| is_line_end(it)).any(|line| closers(line) > 2);
    let has_rows = !has_boxes && closers(bytes) > 2;
    // With braces round the rows, square brackets hold the size of the array.
    let brackets =
        if bytes.iter().filter(|&&byte| byte == b'{').count() > 1 { b"{}" } else { b"[]" };
    let is_end = |&byte: &u8| is_line_end(byte) || has_rows && brackets.contains(&byte);
    let pieces: Vec<_> = bytes.split(is_end).collect();
    let lines_with = |sign: &&u8| pieces.iter().filter(|piece| piece.contains(sign)).count();
    let most_used = SEPARATORS.iter().rev().max_by_key(lines_with).filter(|it| lines_with(it) > 1);
    // One colon in a line ends a label.
    let has_colons = |piece: &&&[u8]| piece.iter().filter(|&&byte| byte == b':').count() > 1;
    let colon = (pieces.iter().filter(has_colons).count() > 2).then_some(b':');
    let separator = if has_boxes { Some(b']') } else { most_used.copied().or(colon) };
    let line = |piece: &[u8]| {
        let (range, is_rule) =
            (text.range_of(piece), separator != Some(b':') && is_rule(text, piece));
        // Between rows in brackets there are only commas.
        let is_inside = !has_rows || bytes.get(range.end) == Some(&brackets[1]);
        let words = words(text, piece, separator.filter(|_| is_inside));
        (!words.is_empty()).then_some(Line { range, words, is_rule })
    };
    pieces.into_iter().filter_map(line).collect()
}

fn is_rule(text: &Text, line: &[u8]) -> bool {
    let has = |part: &[u8]| line.windows(part.len()).any(|it| it == part);
    // Lines and corners of boxes, and any other sign that is not ASCII, have become `~`.
    let is_drawn = || text.quote(text.range_of(line)).contains(|c| matches!(c, '─'..='╿'));
    line.iter().all(|byte| b"-=+|:_~*` \t".contains(byte))
        && ([&b"---"[..], b"==", b"____", b"****", b"+", b":", b"``", b"~~~"].into_iter().any(has)
            || has(b"~") && is_drawn()
            || line.trim_ascii() == b"--")
}

fn words(text: &Text, line: &[u8], separator: Option<u8>) -> Vec<Word> {
    let mut words = Vec::new();
    for field in line.split(|&byte| Some(byte) == separator) {
        let before = words.len();
        let is_gap = |byte: &u8| b" \"'[]{}()\\".contains(byte) || SEPARATORS.contains(byte);
        for word in field.split(is_gap).filter(|word| !word.is_empty()) {
            words.push(Word { kind: kind(text, word), range: text.range_of(word) });
        }
        if words.len() == before && field.len() < line.len() {
            words.push(Word { kind: Kind::Blank, range: text.range_of(field) });
        }
    }
    words
}

fn kind(text: &Text, word: &[u8]) -> Kind {
    const EMPTY: [&[u8]; 6] = [b"nan", b"na", b"none", b"null", b"nil", b"xx"];
    let range = text.range_of(word);
    // A label may end in a colon or a full stop.
    let number = numbers(&text.bytes, range.clone(), true).next().filter(|&(number, end)| {
        number.at as usize == range.start
            && matches!(text.bytes[end..range.end], [] | [b':' | b'.'])
    });
    if let Some((number, _)) = number {
        return Kind::Number(number.value);
    }
    match *word {
        [letter] | [letter, b':'] if letter.is_ascii_alphabetic() => Kind::Letter(letter),
        _ if EMPTY.iter().any(|empty| empty.eq_ignore_ascii_case(word)) => Kind::Mark,
        [sign, ..] if word.len() <= 3 && word.iter().all(|&byte| byte == sign) => {
            if is_letter(sign) { Kind::Prose } else { Kind::Mark }
        }
        [b'0'..=b'9', b'x' | b'X' | b'*', b'0'..=b'9'] => Kind::Prose,
        // A short word with a digit is more likely a slip, such as `1O`.
        _ if word.len() <= 3 && word.is_ascii() && word.iter().any(u8::is_ascii_digit) => {
            Kind::Other
        }
        _ if word.iter().any(|&byte| is_letter(byte)) => Kind::Prose,
        _ => Kind::Other,
    }
}
