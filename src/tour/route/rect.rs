//! Rectangles of squares.

use crate::board::{Board, Square};
use std::ops::Range;

/// A rectangle of squares, which may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub rows: Range<u32>,
    pub cols: Range<u32>,
}

impl Rect {
    pub fn at(origin: Square, size: Board) -> Self {
        Self {
            rows: origin.row()..origin.row() + size.rows(),
            cols: origin.col()..origin.col() + size.cols(),
        }
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let shared = |a: &Range<u32>, b: &Range<u32>| a.start.max(b.start)..a.end.min(b.end);
        Self { rows: shared(&self.rows, &other.rows), cols: shared(&self.cols, &other.cols) }
    }

    pub fn area(&self) -> u64 {
        self.rows.len() as u64 * self.cols.len() as u64
    }

    /// A square's place in a row-by-row table of the rectangle.
    pub fn index(&self, square: Square) -> usize {
        (square.row() - self.rows.start) as usize * self.cols.len()
            + (square.col() - self.cols.start) as usize
    }
}
