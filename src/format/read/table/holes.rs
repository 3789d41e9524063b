//! Decides which cells of a table are holes, and which are squares that the route did not reach.

use super::Table;
use super::rows::{BLANK, HOLE, MARGIN};
use crate::format::read::{Settings, text::Text};

/// The character that a cell without a step begins with: a space for a gap, `0`, `-`, `.` and so on.
fn sign(value: i32) -> Option<u8> {
    match value {
        MARGIN | BLANK => Some(b' '),
        1.. => None,
        0 => Some(b'0'),
        -1 => Some(b'-'),
        _ => Some(((BLANK - value) as u8).to_ascii_lowercase()),
    }
}

impl Table {
    /// The signs of the cells that are holes.
    pub(super) fn hole_signs(&self, text: &Text, settings: &Settings) -> Vec<u8> {
        match settings.holes.as_deref() {
            None if settings.size.is_none() && self.is_as_we_write(text) => vec![b'#'],
            None => Vec::new(),
            Some("") => vec![b' ', self.likeliest_sign()],
            Some(named) => Text::new(named).bytes.to_ascii_lowercase(),
        }
    }

    /// Whether each cell is a hole. Where the steps count from 0, a zero is a step.
    pub(super) fn holes(&self, signs: &[u8], base: u32) -> impl Iterator<Item = bool> {
        self.cells.iter().map(move |cell| {
            (cell.value != 0 || base > 0) && sign(cell.value).is_some_and(|it| signs.contains(&it))
        })
    }

    /// A table with two marks has holes and unvisited squares, so only one of them is taken.
    fn likeliest_sign(&self) -> u8 {
        let order = |sign: &u8| match sign {
            b'#' => 0,
            b'.' | b'_' | b'?' => 2,
            b' ' => 3,
            b'0' => 4,
            _ => 1,
        };
        self.cells.iter().filter_map(|cell| sign(cell.value)).min_by_key(order).unwrap_or(b' ')
    }

    /// A route that is stuck looks just like a tour round holes, so unless the user says more, `#` is
    /// a hole only in a table like ours: from 1, and with no labels, brackets or borders. A given
    /// size is a whole board.
    fn is_as_we_write(&self, text: &Text) -> bool {
        let has_borders = || text.bytes[self.range.clone()].iter().any(|it| b"[{(|&".contains(it));
        self.has(HOLE) && !self.has(0) && !self.has_labels && !has_borders()
    }
}
