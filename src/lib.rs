#![doc = include_str!("../docs/rust.md")]

// The folders are layers, which docs/architecture.md lists in order and tests/layers.rs enforces.
mod board;
#[cfg(feature = "cli")]
mod cli;
mod count;
#[cfg(any(feature = "cli", feature = "wasm", test))]
mod diagnosis;
mod divide;
mod format;
#[cfg(any(feature = "wasm", test))]
mod game;
#[cfg(any(feature = "wasm", test))]
mod lesson;
mod merge;
#[cfg(any(feature = "wasm", test))]
mod paint;
mod pattern;
mod puzzle;
mod request;
mod search;
mod solve;
#[cfg(test)]
mod testing;
mod tour;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::existence::{NoClosedTour, NoTour};
pub use board::{Board, Error, Shape, Square};
/// The body of the command. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command;
pub use count::{Count, CountError, Tours};
pub use format::{
    BoardFile, Export, Format, Outcome, ReadError, Reading, check_text, check_text_with_holes,
};
pub use merge::Proof;
pub use num_bigint::BigUint;
pub use puzzle::{Conflict, Level, Puzzle, PuzzleAnswer};
pub use request::{Goal, Method, MoveOrder, Pattern, Request, RequestBuilder, Symmetry};
pub use search::{Progress, Search, Strategy};
pub use solve::{Answer, Solution, solve};
pub use tour::{Facts, Fault, Tour, Verdict, check};
