//! The symmetries that a request may ask for.

use crate::board::{Board, Error, Square};

/// A turn of the board that leaves a closed tour looking the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn, on even square boards from 6×6.
    Half,
    /// A quarter turn, on square boards with a side of 6, 10, 14 and so on.
    Quarter,
}

impl Symmetry {
    /// The number of copies that make up the tour.
    pub(crate) fn copies(self) -> usize {
        match self {
            Self::Half => 2,
            Self::Quarter => 4,
        }
    }

    /// Where the turn takes a square of a square board.
    pub(crate) fn turned(self, board: Board, square: Square) -> Square {
        (0..4 / self.copies()).fold(square, |square, _| board.turned(square))
    }

    /// Fails unless tours of the board with this symmetry are offered.
    pub(super) fn require_offered(self, board: Board) -> Result<(), Error> {
        match board.rows() {
            side if side != board.cols() => Err(Error::SymmetryNotOffered),
            side if side % 4 == 0 && self == Self::Quarter => Err(Error::NoQuarterTurn { board }),
            side if side % 2 == 1 || side < 6 => Err(Error::SymmetryNotOffered),
            _ => Ok(()),
        }
    }
}
