//! Divide and conquer: a tour wherever one exists, by construction.

mod block;
mod splice;
pub(crate) mod story;
mod strip;
#[cfg(test)]
mod tests;
mod wide;

use crate::existence::no_closed_tour;
use crate::route::Route;
use crate::{Board, Square, Tour};

/// A closed tour if the board has one, else an open one. Theory must allow a tour from the start.
pub(crate) fn tour(board: Board, start: Square) -> Tour {
    let path_start = no_closed_tour(board).map(|_| start);
    let root = match board.rows().min(board.cols()) {
        1 => Route::listed(board, vec![start]).root().clone(),
        3 | 4 => strip::Strip::new(board).build(path_start),
        _ => wide::build(board, path_start),
    };
    Tour::new(Route::starting_at(root, start))
}
