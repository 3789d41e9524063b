//! Knight's tours on any rectangle up to a billion squares a side.

mod board;
mod check;
mod divide;
mod error;
mod existence;
mod notation;
mod route;
mod search;
mod tour;

pub use board::{Board, Square};
pub use check::{Fault, Verdict, check};
pub use divide::{Solution, solve};
pub use error::Error;
pub use existence::{NoClosedTour, NoTour};
pub use search::{Goal, Progress, Search, Strategy};
pub use tour::Tour;
