//! Divide and conquer: a tour wherever one exists, by construction.

mod block;
mod splice;
#[cfg(any(feature = "wasm", test))]
pub(crate) mod story;
mod strip;
#[cfg(test)]
mod tests;
mod wide;

use crate::existence::{no_closed_tour, no_tour};
use crate::route::Route;
use crate::{Board, Error, NoClosedTour, NoTour, Square, Tour};

/// The best that a board has from a start.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A closed tour.
    Closed(Tour),
    /// An open tour, and why the board has no closed one.
    Open(Tour, NoClosedTour),
    /// Why no tour of either kind begins on that square.
    Impossible(NoTour),
}

impl Solution {
    /// The tour, closed or open.
    pub fn into_tour(self) -> Option<Tour> {
        match self {
            Self::Closed(tour) | Self::Open(tour, _) => Some(tour),
            Self::Impossible(_) => None,
        }
    }
}

/// Finds a closed tour from `start` if the board has one, else an open tour if that start has one,
/// in O(log side) time and memory. The same request always gives the same tour.
///
/// The only error is a start that is not on the board.
pub fn solve(board: Board, start: Square) -> Result<Solution, Error> {
    if let Some(reason) = no_tour(board, board.require(start)?) {
        return Ok(Solution::Impossible(reason));
    }
    let not_closed = no_closed_tour(board);
    let path_start = not_closed.map(|_| start);
    let root = match board.rows().min(board.cols()) {
        1 => Route::listed(board, vec![start]).root().clone(),
        3 | 4 => strip::Strip::new(board).build(path_start),
        _ => wide::build(board, path_start),
    };
    let tour = Tour::new(Route::starting_at(root, start));
    Ok(match not_closed {
        None => Solution::Closed(tour),
        Some(reason) => Solution::Open(tour, reason),
    })
}
