//! Boards, squares and the knight's moves.

mod error;
pub(crate) mod existence;
pub(crate) mod notation;
mod shape;

pub use error::Error;
pub use shape::Shape;

use serde::{Deserialize, Serialize};
use std::fmt;

/// The knight's moves as (row, column) offsets, in the order that the classic program tries them.
pub(crate) const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-1, -2), (1, -2), (2, -1), (-2, 1), (-1, 2), (2, 1), (1, 2)];

/// Calls `each` with every place in [`MOVES`], in order. It is written out so that it is unrolled
/// whatever the compiler decides: as a loop, it makes the searches take over half as long again.
#[inline(always)]
pub(crate) fn for_each_move(mut each: impl FnMut(usize)) {
    each(0);
    each(1);
    each(2);
    each(3);
    each(4);
    each(5);
    each(6);
    each(7);
}

/// A square, counted from 0 at the top left. It prints as `row,col`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Square {
    row: u32,
    col: u32,
}

/// Two squares a knight's move apart.
pub(crate) type Edge = [Square; 2];

impl Square {
    /// The square in the given row and column.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Square::new(2, 3).to_string(), "2,3");
    /// ```
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The row, from 0 at the top.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Square::new(2, 3).row(), 2);
    /// ```
    pub const fn row(self) -> u32 {
        self.row
    }

    /// The column, from 0 at the left.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Square::new(2, 3).col(), 3);
    /// ```
    pub const fn col(self) -> u32 {
        self.col
    }

    /// This square of a part of the board, as the whole board names it.
    pub(crate) fn offset_by(self, origin: Self) -> Self {
        Self::new(self.row + origin.row, self.col + origin.col)
    }

    /// This square of the board, as the part at `origin` names it.
    pub(crate) fn relative_to(self, origin: Self) -> Self {
        Self::new(self.row - origin.row, self.col - origin.col)
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// Whether the square has the colour of the top left corner.
    pub(crate) fn has_corner_colour(self) -> bool {
        (self.row ^ self.col) & 1 == 0
    }

    /// The rows down and the columns right to another square, which is near.
    pub(crate) fn offset_to(self, other: Self) -> (i32, i32) {
        (other.row.wrapping_sub(self.row) as i32, other.col.wrapping_sub(self.col) as i32)
    }

    pub(crate) fn attacks(self, other: Self) -> bool {
        matches!((self.row.abs_diff(other.row), self.col.abs_diff(other.col)), (1, 2) | (2, 1))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// A rectangle of 1 to [`Board::MAX_SIDE`] squares a side. It prints as `8x8`, and parses from
/// `8x8`, `8X8`, `8×8`, `8*8` or `8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Board {
    rows: u32,
    cols: u32,
}

impl Board {
    /// The longest side. Its square, the number of steps, fits a `u64` with room to add two.
    pub const MAX_SIDE: u32 = 1_000_000_000;

    /// A board of `rows` × `cols`, or [`Error::BadSide`].
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Board::new(5, 6)?, "5x6".parse()?);
    /// assert!(Board::new(0, 6).is_err());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(rows: u32, cols: u32) -> Result<Self, Error> {
        match [rows, cols].into_iter().find(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            Some(side) => Err(Error::BadSide { text: side.to_string() }),
            None => Ok(Self { rows, cols }),
        }
    }

    /// A part of a valid board, whose sides need no second check.
    pub(crate) const fn part(rows: u32, cols: u32) -> Self {
        Self { rows, cols }
    }

    /// The number of rows.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Board::new(5, 6)?.rows(), 5);
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Board::new(5, 6)?.cols(), 6);
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn cols(self) -> u32 {
        self.cols
    }

    /// The number of squares.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Board::new(5, 6)?.area(), 30);
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether the square is on the board.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert!(!Board::new(5, 6)?.contains(Square::new(5, 0)));
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The square itself if it is on the board, else [`Error::OffBoard`].
    pub(crate) fn require(self, square: Square) -> Result<Square, Error> {
        if self.contains(square) {
            Ok(square)
        } else {
            Err(Error::OffBoard { text: square.to_string(), board: self })
        }
    }

    /// The square at an offset from another, if that is on the board.
    pub(crate) fn shifted(self, from: Square, (down, right): (i32, i32)) -> Option<Square> {
        let to =
            Square::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
        self.contains(to).then_some(to)
    }

    /// The squares that a knight reaches in one move, in the order of [`MOVES`].
    pub(crate) fn moves_from(self, from: Square) -> impl Iterator<Item = Square> {
        MOVES.into_iter().filter_map(move |offset| self.shifted(from, offset))
    }

    /// Every square, row by row.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        // Each use of nested ranges would make several times the code.
        let first = Square::default();
        std::iter::successors(self.contains(first).then_some(first), move |&Square { row, col }| {
            match col + 1 < self.cols {
                true => Some(Square::new(row, col + 1)),
                false => (row + 1 < self.rows).then_some(Square::new(row + 1, 0)),
            }
        })
    }

    /// The square's place in a row-by-row table. Only for boards that fit in memory.
    pub(crate) fn index(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    pub(crate) fn longer_side(self) -> u32 {
        self.rows.max(self.cols)
    }

    pub(crate) fn transposed(self) -> Self {
        Self::part(self.cols, self.rows)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
