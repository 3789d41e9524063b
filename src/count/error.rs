//! Why tours could not be counted or listed.

use crate::board::Board;
use std::fmt;

/// Why tours could not be counted or listed. A board without a tour is no error: its count is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc covers its fields")]
pub enum CountError {
    /// A side of `board` is longer than `limit`.
    TooLongToCount { board: Board, limit: u32 },
    /// `board` has no holes, and both of its sides are longer than `limit`.
    TooWideToCount { board: Board, limit: u32 },
    /// The frontier of a board with holes has this many `squares`, which is more than `limit`.
    FrontierTooLarge { squares: u32, limit: u32 },
    /// The work needs more memory than its budget of `mebibytes`.
    OverBudget { mebibytes: u32 },
    /// The system had no more memory to give, though the budget was not used up.
    OutOfMemory,
    /// A symmetry was asked for.
    CannotCountSymmetric,
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLongToCount { board, limit } => {
                write!(f, "counting and listing take boards up to {limit} long, not {board}")
            }
            Self::TooWideToCount { board, limit } => write!(
                f,
                "counting and listing take rectangles whose shorter side is at most {limit}, not {board}"
            ),
            Self::FrontierTooLarge { squares, limit } => write!(
                f,
                "the board is too wide to count: a sweep across it has {squares} squares on its frontier, and the limit is {limit}"
            ),
            Self::OverBudget { mebibytes } => {
                write!(f, "this board needs more than the memory budget of {mebibytes} MiB")
            }
            Self::OutOfMemory => f.write_str("this board needs more memory than the system gives"),
            Self::CannotCountSymmetric => f.write_str(
                "symmetric tours cannot be counted or listed apart from the others; give no symmetry",
            ),
        }
    }
}

impl std::error::Error for CountError {}
