#![doc = include_str!("../docs/rust.md")]
#![cfg_attr(
    all(feature = "wasm", not(feature = "wasm-full")),
    allow(dead_code, unused_imports, reason = "the start-up build exports only a part")
)]

mod board;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod colour;
mod divide;
mod error;
mod existence;
mod format;
#[cfg(any(feature = "wasm", test))]
mod game;
mod merge;
mod notation;
mod route;
mod search;
mod shape;
mod tour;
#[cfg(any(feature = "wasm", test))]
mod view;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Board, Square};
pub use check::{Fault, Verdict, check};
/// The body of the command. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command;
pub use divide::{Solution, solve};
pub use error::Error;
pub use existence::{NoClosedTour, NoTour};
pub use format::{Export, Format};
pub use merge::Proof;
pub use search::{Goal, Progress, Search, Strategy};
pub use shape::Shape;
pub use tour::Tour;
