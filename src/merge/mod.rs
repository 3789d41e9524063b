//! Loop merging: a tour of any shape between any ends, or a proof that there is none.
//!
//! [`cover`] gives every square two moves. That is a 2-factor of the knight's graph, which this
//! module calls a cover: a set of loops that visit every square once. [`join`] merges the loops
//! into one. If there is no cover, [`proof`] says why, and if the loops will not merge, the exact
//! [`search`] decides. [`shuffle`] turns a tour into another for a seed, and [`trim`] changes a
//! shape that has none. `docs/merging.md` describes the whole method.

mod bridge;
pub(crate) mod cell;
mod cover;
mod decisions;
pub(crate) mod grid;
pub(crate) mod join;
pub(crate) mod loops;
mod outline;
mod paths;
mod proof;
mod prune;
pub(crate) mod random;
mod search;
mod shuffle;
mod start;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod trim;
pub(crate) mod turn;

pub use proof::Proof;
pub(crate) use shuffle::Shuffle;

use crate::board::{Shape, Square};
use crate::request::Ends;
use grid::Grid;
use join::{Joiner, PATIENCE, Watcher};
use loops::Loops;

/// Every random choice on the way to the first tour follows from this.
pub(crate) const SEED: u64 = 0;

/// What loop merging finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MergeResult {
    /// Every square, from the start.
    Tour(Vec<Square>),
    Proof(Proof),
    /// The budget was spent before either was found.
    GaveUp,
}

/// A tour of the shape. The ends must be distinct squares of it, and its sides at most
/// [`Shape::MAX_SIDE`]. A closed tour is the same loop from every start. The budget counts work,
/// and a smaller one can only turn the result into [`MergeResult::GaveUp`].
pub(crate) fn solve(shape: &Shape, ends: Ends, mut budget: u64) -> MergeResult {
    match find(shape, ends, &mut budget, &mut |_, _| {}) {
        Ok(grid) => MergeResult::Tour(tour(&grid, ends.start())),
        Err(result) => result,
    }
}

/// The squares of a cover that is one loop.
pub(crate) fn tour(grid: &Grid, start: Square) -> Vec<Square> {
    let mut loops = Loops::default();
    loops.trace(grid);
    loops.squares(grid, 0, start)
}

/// Merges the loops of a complete cover, and says whether that left one.
pub(crate) fn join_loops(grid: &mut Grid) -> bool {
    Joiner::new(grid).join(grid, PATIENCE, &mut |_, _| {}).unwrap_or(false)
}

/// A grid whose cover is the tour, or else the reason that there is none. The work is taken from
/// the budget.
pub(crate) fn find(
    shape: &Shape,
    ends: Ends,
    budget: &mut u64,
    watch: Watcher,
) -> Result<Grid, MergeResult> {
    // The cover alone would cost about this much.
    if shape.board().area() > *budget / 8 {
        return Err(MergeResult::GaveUp);
    }
    if let Some(proof) = proof::colours(shape, ends) {
        return Err(MergeResult::Proof(proof));
    }
    let mut grid = Grid::new(shape, ends, SEED, *budget);
    let found = choose_moves(&mut grid, shape.length(), watch);
    *budget = budget.saturating_sub(grid.work);
    found.map(|()| grid)
}

/// Makes the chosen moves of an empty grid a tour of its `length` squares.
fn choose_moves(grid: &mut Grid, length: u64, watch: Watcher) -> Result<(), MergeResult> {
    let mut joiner = Joiner::new(grid);
    cover::cover(grid, &mut joiner.paths)?;
    let is_covered = cover::finish(grid, &mut joiner.paths);
    if is_covered && joiner.join(grid, PATIENCE, watch)? {
        return Ok(());
    }
    if let Some(proof) = proof::parts(grid, &mut joiner.paths)? {
        return Err(MergeResult::Proof(proof));
    }
    // One or two squares have no room for two moves each, but being one part is all they need.
    if length <= 2 {
        return Ok(());
    }
    if !is_covered {
        return Err(MergeResult::Proof(proof::too_few_moves(grid, &mut joiner.paths)?));
    }
    if search::search(grid, &mut joiner, &search::ORDERS)? {
        Ok(())
    } else {
        Err(MergeResult::Proof(Proof::Searched))
    }
}
