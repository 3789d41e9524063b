//! Maps each character of the text to one byte, so that the rest of the reader deals only with
//! ASCII, and blanks what has digits but is no part of a tour.

use super::{Place, Span, moves};
use crate::board::notation::{narrow, quote};
use std::borrow::Cow;
use std::ops::Range;

/// Stands for `…`.
pub const ELLIPSIS: u8 = 1;

/// A longer name or number is quoted only in part.
const LONGEST: usize = 255;

pub struct Text<'a> {
    pub source: &'a str,
    /// Bytes from 128 up are letters of other scripts. Ranges in the reader index these bytes.
    pub bytes: Cow<'a, [u8]>,
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte >= 128
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl<'a> Text<'a> {
    /// The text without its colour codes and HTML tags.
    pub fn plain(source: &'a str) -> Self {
        let mut bytes: Cow<[u8]> = match source.is_ascii() {
            true => source.as_bytes().into(),
            false => source.chars().map(fold).collect(),
        };
        if source.contains('\x1b') {
            blank_colours(bytes.to_mut());
        }
        if source.contains("</") && !source.contains("<svg") {
            blank_tags(bytes.to_mut());
        }
        Self { source, bytes }
    }

    /// As [`Self::plain`], and without the tables of move offsets that programs print.
    pub fn new(source: &'a str) -> Self {
        let mut bytes = Self::plain(source).bytes;
        // Our JSON and SVG have no such tables, and a picture's strokes are offsets themselves.
        if !source.contains("<svg") && !source.contains("\"knights-tour\"") {
            for table in moves::tables(&bytes) {
                let table = bytes.to_mut()[table].iter_mut();
                table.filter(|byte| !is_line_end(**byte)).for_each(|byte| *byte = b' ');
            }
        }
        Self { source, bytes }
    }

    /// The memory that the numbers in so many characters may take, so that all told a text needs
    /// six times its size and 50 MB.
    pub fn room(&self, characters: usize) -> usize {
        let length = self.bytes.len().max(1) as u64;
        let copy = if matches!(self.bytes, Cow::Owned(_)) { length } else { 0 };
        let spare = 6 * length - self.source.len() as u64 - copy;
        40_000_000 + (spare * characters as u64 / length) as usize
    }

    /// Where a slice of the bytes lies in them.
    pub fn range_of(&self, part: &[u8]) -> Range<usize> {
        let start = part.as_ptr().addr() - self.bytes.as_ptr().addr();
        start..start + part.len()
    }

    pub fn span(&self, range: Range<usize>) -> Span {
        let offset = |at: usize| match self.bytes.len() == self.source.len() {
            true => at,
            false => self.source.char_indices().nth(at).map_or(self.source.len(), |(at, _)| at),
        };
        Span { start: offset(range.start) as u32, end: offset(range.end) as u32 }
    }

    pub fn quote(&self, range: Range<usize>) -> String {
        let Span { start, end } = self.span(range);
        quote(&self.source[start as usize..end as usize])
    }

    pub fn place(&self, range: Range<usize>) -> Place {
        let line = 1 + self.line_ends(0, range.start as u32) as u32;
        Place { line, span: self.span(range.clone()), text: self.quote(range) }
    }

    /// The line that a position is on, without its end.
    pub fn line(&self, at: usize) -> Range<usize> {
        self.around(at, &|byte| !is_line_end(byte))
    }

    /// The word or number that a position is in.
    pub fn word(&self, at: usize) -> Range<usize> {
        self.around(at, &|byte| is_letter(byte) || byte.is_ascii_digit())
    }

    fn around(&self, at: usize, belongs: &dyn Fn(u8) -> bool) -> Range<usize> {
        let before = self.bytes[..at].iter().rev().take_while(|&&byte| belongs(byte)).count();
        at - before..at + self.bytes[at..].iter().take_while(|&&byte| belongs(byte)).count()
    }

    /// Where the number, name or mark that begins at a position ends.
    pub fn end_of(&self, at: u32) -> usize {
        let rest = &self.bytes[at as usize..self.bytes.len().min(at as usize + LONGEST)];
        let head = rest.iter().position(|byte| !byte.is_ascii_alphabetic()).unwrap_or(rest.len());
        let digits = rest.iter().skip(head.max(1)).position(|byte| !byte.is_ascii_digit());
        at as usize + digits.map_or(rest.len(), |digits| head.max(1) + digits)
    }

    pub fn line_ends(&self, from: u32, to: u32) -> usize {
        let between = &self.bytes[from as usize..to as usize];
        let doubles = between.windows(2).filter(|two| two == b"\r\n").count();
        between.iter().filter(|&&byte| is_line_end(byte)).count() - doubles
    }

    /// Whether anything like a prompt lies between two positions.
    pub fn has_words(&self, from: u32, to: u32) -> bool {
        let between = &self.bytes[self.end_of(from).min(to as usize)..to as usize];
        between.iter().any(|&byte| is_letter(byte) || b":?=)".contains(&byte))
    }

    pub fn has_letters(&self, range: Range<usize>) -> bool {
        // With no early exit within a chunk, its bytes are tested all at once.
        let has_letter = |chunk: &[u8]| chunk.iter().fold(false, |has, &it| has | is_letter(it));
        self.bytes[range].chunks(64).any(has_letter)
    }
}

fn fold(c: char) -> u8 {
    match narrow(c) {
        c if c.is_ascii() => c as u8,
        '…' | '⋯' | '⋮' | '⋱' => ELLIPSIS,
        '×' | '✕' => b'*',
        '−' | '–' | '—' => b'-',
        '·' | '•' | '∙' | '・' | '。' | '■'..='◿' => b'.',
        '│' | '┃' | '║' | '┆' | '┊' => b'|',
        '【' | '〔' | '「' | '〈' | '《' | '⟨' | '⎡' | '⎢' | '⎣' => b'[',
        '】' | '〕' | '」' | '〉' | '》' | '⟩' | '⎤' | '⎥' | '⎦' => b']',
        '‘'..='‟' => b'"',
        '\u{2000}'..='\u{200f}' | '\u{202f}' => b' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        // Arrows, box corners, chess pieces, emoji and other signs.
        '\u{80}'..='¿' | '\u{2010}'..='\u{303f}' | '\u{fe00}'..='\u{fe6f}' | '\u{1f000}'.. => b'~',
        letter => letter as u8 | 128,
    }
}

/// A terminal's colour codes have digits, which are no steps.
fn blank_colours(bytes: &mut [u8]) {
    let mut is_inside = false;
    for byte in bytes {
        is_inside = *byte == 0x1b || is_inside && !is_line_end(*byte);
        if is_inside {
            is_inside = !byte.is_ascii_alphabetic();
            *byte = b' ';
        }
    }
}

/// Leaves of an HTML table what Markdown would have: a line for each row, and bars between cells.
fn blank_tags(bytes: &mut [u8]) {
    let mut is_in_row = false;
    for at in 0..bytes.len() {
        let rest = &mut bytes[at..];
        if rest.starts_with(b"&nbsp;") {
            rest[..6].fill(b' ');
        } else if is_in_row && is_line_end(rest[0]) {
            rest[0] = b' ';
        } else if rest[0] == b'<'
            && let Some(end) = rest[1..].iter().position(|byte| b"<>".contains(byte))
            && let Some(name) = rest[1..=end].split(|&byte| byte == b' ').next()
            && name.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'/')
            && !name.is_empty()
        {
            let left: &[u8] = match &name.to_ascii_lowercase()[..] {
                b"td" | b"th" => b"|",
                b"/tr" => b"|\n",
                b"tr" | b"br" | b"br/" | b"/table" => b"\n",
                _ => b"",
            };
            is_in_row = left == b"|" || is_in_row && left.is_empty();
            rest[..=end + 1].fill(b' ');
            rest[..left.len()].copy_from_slice(left);
        }
    }
}
