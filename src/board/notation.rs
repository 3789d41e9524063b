//! Sizes, squares and steps as people type them, and the chess names of squares.

use crate::board::{Board, Error, Square};
use std::str::FromStr;

/// The ASCII character that a full-width one stands for; any other character is unchanged.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' | '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{feff}' => ' ',
        '、' => ',',
        _ => c,
    }
}

fn tidy(text: &str) -> String {
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect::<String>().trim().to_owned()
}

/// The text as an error may quote it: short, and with nothing that could drive a terminal.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut quoted: String = chars.by_ref().take(LONGEST).collect();
    quoted.extend(chars.next().map(|_| '…'));
    quoted
}

/// Digits alone. A number too large for the type saturates, and so fails every range check.
fn digits(text: &str) -> Option<u64> {
    let text = text.trim();
    let is_number = !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u64::MAX))
}

/// A whole number in any way that the page shows one: `1000000`, `1,000,000`, `1 000 000` or `10⁶`.
fn whole_number(text: &str) -> Option<u64> {
    let text = tidy(text);
    let exponent = |mark| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == mark);
    if let Some(power) = text.strip_prefix("10").and_then(|it| exponent(it.parse::<char>().ok()?)) {
        return Some(10u64.pow(power as u32));
    }
    digits(&ungrouped(&text))
}

/// The text without the commas or blanks that set its digits in groups of three.
pub(crate) fn ungrouped(text: &str) -> String {
    let text = tidy(text);
    let separator = if text.contains(',') { ',' } else { ' ' };
    let mut groups = text.split(separator);
    let leading = groups.next().unwrap_or_default();
    let grouped = (1..=3).contains(&leading.len()) && groups.all(|group| group.len() == 3);
    if grouped { text.split(separator).collect() } else { text.clone() }
}

/// The length of one side of a board.
pub(crate) fn parse_side(text: &str) -> Result<u32, Error> {
    whole_number(text)
        .and_then(|side| u32::try_from(side).ok())
        .filter(|side| (1..=Board::MAX_SIDE).contains(side))
        .ok_or_else(|| Error::BadSide { text: quote(text) })
}

/// A step from 1 to `last`.
pub(crate) fn parse_step(text: &str, last: u64) -> Result<u64, Error> {
    whole_number(text)
        .filter(|step| (1..=last).contains(step))
        .ok_or_else(|| Error::BadStep { text: quote(text), last })
}

/// Appends the letters of a column: a to z, then aa, ab and so on.
pub(crate) fn push_file_name(out: &mut Vec<u8>, col: u32) {
    if col >= 26 {
        push_file_name(out, col / 26 - 1);
    }
    out.push(b'a' + (col % 26) as u8);
}

pub(crate) fn file_name(col: u32) -> String {
    let mut letters = Vec::new();
    push_file_name(&mut letters, col);
    letters.into_iter().map(char::from).collect()
}

/// The column that lower-case letters name. It saturates, like [`digits`].
pub(crate) fn file_index(mut letters: impl Iterator<Item = u8>) -> Option<u64> {
    let count = letters.try_fold(0u64, |count, letter| {
        letter
            .is_ascii_lowercase()
            .then(|| count.saturating_mul(26).saturating_add(u64::from(letter - b'a') + 1))
    })?;
    count.checked_sub(1)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tidied = tidy(text);
        let sides: Vec<_> = tidied.split(['x', '×', '*']).collect();
        let is_numeric = |side: &str| side.contains(|c: char| c.is_ascii_digit());
        match sides[..] {
            [side] if is_numeric(side) => Self::new(parse_side(side)?, parse_side(side)?),
            [rows, cols] if is_numeric(rows) && is_numeric(cols) => {
                Self::new(parse_side(rows)?, parse_side(cols)?)
            }
            _ => Err(Error::BadSize { text: quote(text) }),
        }
    }
}

impl Board {
    /// Reads a square of this board: `2,3`, `(2, 3)`, `2 3`, the chess name `d6`, or both as the
    /// page prints them, `d6 (2,3)`. Capitals and full-width characters are accepted.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Board::new(8, 8)?.parse_square("d6")?, Square::new(2, 3));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn parse_square(self, text: &str) -> Result<Square, Error> {
        let tidied = tidy(text);
        let coordinates = |text: &str| {
            let bare = text.trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
            self.chess_coordinates(bare).or_else(|| {
                let (row, col) = bare.split_once(',').or_else(|| bare.split_once(' '))?;
                let is_pair =
                    !col.contains(',') && (bare.contains(',') || !col.trim().contains(' '));
                whole_number(row).zip(whole_number(col)).filter(|_| is_pair)
            })
        };
        let found =
            match tidied.split_once('(').filter(|(name, _)| name.contains(char::is_alphabetic)) {
                Some((name, pair)) => match (coordinates(name), coordinates(pair)) {
                    (Some(named), Some(numbered)) if named != numbered => {
                        return Err(Error::TwoSquares { text: quote(text) });
                    }
                    (named, numbered) => named.and(numbered),
                },
                None => coordinates(&tidied),
            };
        let (row, col) = found.ok_or_else(|| Error::BadSquare { text: quote(text) })?;
        if row < self.rows().into() && col < self.cols().into() {
            Ok(Square::new(row as u32, col as u32))
        } else {
            Err(Error::OffBoard { text: quote(text), board: self })
        }
    }

    /// The row and column of a chess name. A rank above the board wraps to a row far below it.
    fn chess_coordinates(self, name: &str) -> Option<(u64, u64)> {
        let (file, rank) = name.split_at(name.find(|c: char| !c.is_ascii_lowercase())?);
        let row = u64::from(self.rows()).checked_sub(digits(rank)?).unwrap_or(u64::MAX);
        Some((row, file_index(file.bytes())?))
    }

    /// The chess name of a square, or `None` off the board. a1 is the bottom left, and the files
    /// after z are aa, ab and so on.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Board::new(8, 8)?.chess_name(Square::new(2, 3)).unwrap(), "d6");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn chess_name(self, square: Square) -> Option<String> {
        self.contains(square)
            .then(|| format!("{}{}", file_name(square.col()), self.rows() - square.row()))
    }
}
