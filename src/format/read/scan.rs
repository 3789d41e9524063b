//! Finds the numbers and the chess names in a text.

use crate::board::notation::file_index;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Token {
    /// A number that is too large saturates.
    pub value: i32,
    pub at: u32,
}

/// The whole numbers in a range, each with where it ends. With `has_fractions` they may be printed
/// as `3.0` or `3.00e+00`; without, `3.1` is two numbers.
pub fn numbers(
    bytes: &[u8],
    range: Range<usize>,
    has_fractions: bool,
) -> impl Iterator<Item = (Token, usize)> {
    Numbers { bytes: &bytes[..range.end], end: range.start.min(range.end), has_fractions }
}

struct Numbers<'a> {
    bytes: &'a [u8],
    end: usize,
    has_fractions: bool,
}

impl Iterator for Numbers<'_> {
    type Item = (Token, usize);

    /// A call for each number would take a tenth of the time of a large text.
    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let bytes = self.bytes;
            let start = self.end + bytes[self.end..].iter().position(u8::is_ascii_digit)?;
            let (mut value, end) = digits(bytes, start);
            self.end = end;
            if matches!(bytes.get(end), Some(b'.' | b'(' | b'E' | b'a'..=b'z')) {
                let Some(whole) = self.with_ending(start, value) else { continue };
                value = whole;
            }
            // A dash that follows a number or a square joins it to the next.
            let joins = |byte: &u8| byte.is_ascii_alphanumeric() || b")]}-".contains(byte);
            let token = match &bytes[..start] {
                [before @ .., b'-'] if !before.last().is_some_and(joins) => {
                    Token { value: -value, at: start as u32 - 1 }
                }
                _ => Token { value, at: start as u32 },
            };
            return Some((token, self.end));
        }
    }
}

impl Numbers<'_> {
    /// Passes what belongs to some digits, and gives their value if it is a whole number.
    fn with_ending(&mut self, start: usize, value: i32) -> Option<i32> {
        let bytes = self.bytes;
        match bytes[self.end..] {
            [b'.' | b'e' | b'E', b'0'..=b'9' | b'+', ..] if self.has_fractions => {
                let is_part = |byte: &&u8| b"0123456789.eE+".contains(byte);
                self.end += bytes[self.end..].iter().take_while(is_part).count();
                let float: f64 = serde_json::from_slice(&bytes[start..self.end]).ok()?;
                return (float.fract() == 0.0).then_some(float as i32);
            }
            // `int64(3)` is one number, and so is `1st`.
            [b'(', ..] if bytes[..start].last_chunk().is_some_and(is_word) => return None,
            [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..] => self.end += 2,
            _ => {}
        }
        Some(value)
    }
}

fn is_word(bytes: &[u8; 3]) -> bool {
    bytes.iter().all(u8::is_ascii_alphabetic)
}

fn digits(bytes: &[u8], mut at: usize) -> (i32, usize) {
    let mut value = 0;
    while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
        value = (value * 10 + i64::from(digit - b'0')).min(i32::MAX.into());
        at += 1;
    }
    (value as i32, at)
}

/// Two numbers for each chess name: its rank and its file, both from 0.
pub fn names(bytes: &[u8], range: Range<usize>) -> impl Iterator<Item = (Token, usize)> {
    let name = move |(rank, end): (Token, usize)| {
        let before = &bytes[..rank.at as usize];
        let letters = before.iter().rev().take(6).take_while(|it| it.is_ascii_alphabetic()).count();
        // A capital before small letters is the piece, which may capture.
        let file = match &before[before.len() - letters..] {
            _ if letters > 5 => return None,
            [b'A'..=b'Z', b'x', file @ ..] if file.len() == 1 => file,
            [b'A'..=b'Z', file @ ..] if file.first().is_some_and(u8::is_ascii_lowercase) => file,
            file => file,
        };
        let file = file_index(file.iter().map(u8::to_ascii_lowercase))? as i32;
        let at = rank.at - letters as u32;
        Some([rank.value - 1, file].map(|value| (Token { value, at }, end)))
    };
    numbers(bytes, range, false).filter_map(name).flatten()
}
