//! Divide and conquer: a tour wherever one exists, by construction.

pub(crate) mod block;
mod splice;
mod strip;
mod symmetric;
#[cfg(test)]
mod tests;
mod vary;
mod wide;

use crate::board::existence::no_closed_tour;
use crate::board::{Board, Square};
use crate::request::Symmetry;
use crate::tour::Tour;
use crate::tour::route::Route;

/// A closed tour if the board has one, else an open one. Theory must allow a tour from the start,
/// and a symmetry must be one that is offered for the board. A seed varies the blocks.
pub(crate) fn tour(
    board: Board,
    start: Square,
    symmetry: Option<Symmetry>,
    seed: Option<u64>,
) -> Tour {
    let path_start = no_closed_tour(board).map(|_| start);
    let root = match (symmetry, board.rows().min(board.cols())) {
        (Some(symmetry), _) => symmetric::build(board, symmetry, seed),
        (_, 1) => Route::listed(board, vec![start]).root().clone(),
        (_, 3 | 4) => strip::Strip::new(board, seed).build(path_start),
        _ => wide::build(board, path_start, &block::seeded(seed)),
    };
    Tour::new(Route::starting_at(root, start))
}
