//! The test for "a move from the start" without its bounds check, simulated safely.
//!
//! C++ lays the rows of `int board[100][width]` end to end, and `board[r][c]` is the cell at
//! `r * width + c` whether or not `c` is a column. So a move off the side of the board reads a cell
//! that is unused or, if the rows are narrow, a square of the row before or after.

use crate::board::{MOVES, Square};
use crate::request::{Goal, Method, Request};
use serde::Serialize;

/// The rows of the program's array, and its usual width.
pub(super) const SIDE: u32 = Method::Backtrack.max_side();

/// The cell that is read for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Cell {
    /// It is a square of the board, though perhaps not the one that was meant.
    Square {
        square: Square,
    },
    /// It is in the array, and holds 0 for good.
    Unused {
        square: Square,
    },
    /// It is outside the array, and is taken to hold anything but 1.
    Before,
    After,
}

#[derive(Clone, Copy)]
pub(super) struct Array {
    pub width: u32,
}

impl Array {
    /// Only the plain program for a closed tour has the test, and its rows must hold the board.
    pub fn of(request: &Request, width: u32) -> Option<Self> {
        let has_test = request.method == Method::Backtrack && request.goal == Goal::Closed;
        let fits = (request.shape.board().cols()..=SIDE).contains(&width);
        (has_test && !request.prune && fits).then_some(Self { width })
    }

    /// The row and column in the array of `board[row][col]`, if that is within it.
    fn locate(self, row: i32, col: i32) -> Result<Square, Cell> {
        match u32::try_from(row * self.width as i32 + col) {
            Err(_) => Err(Cell::Before),
            Ok(index) if index >= SIDE * self.width => Err(Cell::After),
            Ok(index) => Ok(Square::new(index / self.width, index % self.width)),
        }
    }

    pub fn cell(self, request: &Request, row: i32, col: i32) -> Cell {
        match self.locate(row, col) {
            Ok(square) if request.shape.board().contains(square) => Cell::Square { square },
            Ok(square) => Cell::Unused { square },
            Err(outside) => outside,
        }
    }

    /// Whether any of the eight cells that are read round the knight is the start's.
    pub fn finds(self, start: Square, knight: Square) -> bool {
        let (row, col) = (knight.row() as i32, knight.col() as i32);
        MOVES.iter().any(|(down, right)| self.locate(row + down, col + right) == Ok(start))
    }
}
