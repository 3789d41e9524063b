//! Makes a random tour from a given one. It flips random alternating cycles, which breaks the tour
//! into loops, and merges those again.
//!
//! Beginning with a tour means that no seed can fail. Where the loops will not merge, as on a narrow
//! board, moves of the first tour are put back until they do.

use super::cell::{Moves, each};
use super::cover::cover_evenly;
use super::grid::{Grid, Spent};
use super::join::{Joiner, PATIENCE};
use super::paths::alternating;
use super::random::Random;
use super::tour;
use super::turn::Turn;
use crate::board::{Edge, Shape, Square};
use crate::request::{Ends, Symmetry};

/// The random walks from each odd square. After so many, a large board has no more moves in common
/// with its first tour than chance gives.
const WALKS: usize = 4;
/// About the work of one walk.
const WORK_A_WALK: usize = 24;
/// On a wider board, a tour from loop merging may have regions of parallel moves that are too large
/// for the random walks to break up. Shuffling then begins with [`cover_evenly`].
const WIDEST_WITHOUT_STRIPES: u32 = 64;
/// How many times a free end is moved.
const ROTATIONS: usize = 32;
/// The rounds of putting back moves of the first tour, after which that tour is returned as it is.
const MOST_REVERTS: usize = 200;

/// What decides the new tour, and what it keeps of the old.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shuffle<'a> {
    pub seed: u64,
    /// Moves that the tour has, and must keep.
    pub kept: &'a [Edge],
    /// A symmetry that the tour has, and must keep.
    pub symmetry: Option<Symmetry>,
}

impl Shuffle<'_> {
    /// A tour with the same `ends` as the `first`, which covers the shape.
    pub fn of(self, shape: &Shape, ends: Ends, first: Vec<Square>) -> Vec<Square> {
        self.within(shape, ends, first, u64::MAX).expect("no work reaches this budget")
    }

    /// As [`Self::of`], unless that takes more work than the budget.
    pub fn within(
        self,
        shape: &Shape,
        ends: Ends,
        mut first: Vec<Square>,
        budget: u64,
    ) -> Option<Vec<Square>> {
        if first.len() <= 2 {
            return Some(first);
        }
        if let Ends::Open { .. } = ends {
            move_end(shape, &mut first, &mut Random(self.seed));
        }
        let mut grid = self.grid(shape, ends, &first, budget);
        let is_wide = shape.board().rows().min(shape.board().cols()) > WIDEST_WITHOUT_STRIPES;
        let is_merged = shape.has_holes() || matches!(ends, Ends::Between { .. });
        shuffle(&mut grid, is_wide && is_merged).ok()?;
        Some(tour(&grid, ends.start()))
    }

    /// A grid whose cover is the tour.
    pub fn grid(self, shape: &Shape, ends: Ends, tour: &[Square], budget: u64) -> Grid {
        let (start, end) = (tour[0], tour[tour.len() - 1]);
        let home = matches!(ends, Ends::Closed { .. }).then_some([end, start]);
        let ends = if home.is_some() { ends } else { Ends::Between { start, end } };
        let mut grid = Grid::new(shape, ends, self.seed, budget);
        let move_of = |grid: &Grid, edge: Edge| {
            let [from, to] = edge.map(|square| grid.number(square));
            (from, grid.direction(from, to).expect("an edge is a knight's move"))
        };
        for edge in tour.windows(2).map(|pair| [pair[0], pair[1]]).chain(home) {
            let (at, direction) = move_of(&grid, edge);
            grid.flip(at, direction);
        }
        for edge in self.kept.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
            let (at, direction) = move_of(&grid, edge);
            grid.cells[at].fixed |= 1 << direction;
        }
        grid.turn = self.symmetry.map(|symmetry| Turn::new(&grid, shape.board(), symmetry));
        grid
    }
}

/// Moves the end by Pósa rotations: the last square is linked to one of its neighbours, and the
/// part of the tour after that neighbour is reversed.
fn move_end(shape: &Shape, tour: &mut [Square], random: &mut Random) {
    for _ in 0..ROTATIONS {
        let neighbours = shape.board().moves_from(tour[tour.len() - 1]);
        let neighbours: Vec<_> = neighbours.filter(|&to| shape.contains(to)).collect();
        let neighbour = neighbours[random.below(neighbours.len())];
        let after = tour.iter().rposition(|&square| square == neighbour).map_or(0, |at| at + 1);
        tour[after..].reverse();
    }
}

/// Turns a cover that is one loop into another.
fn shuffle(grid: &mut Grid, is_striped: bool) -> Result<(), Spent> {
    let first: Vec<Moves> = grid.cells.iter().map(|cell| cell.chosen).collect();
    let mut joiner = Joiner::new(grid);
    if is_striped {
        cover_evenly(grid, &mut joiner.paths)?;
    }
    // A walk changes every copy of a symmetric tour.
    let walks = WALKS / grid.turn.as_ref().map_or(1, |turn| turn.copies);
    let mut walker = Walker { moves: Vec::new(), clock: 0, left_at: vec![0; grid.cells.len()] };
    grid.spend(walks * WORK_A_WALK * grid.cells.len() / 2)?;
    for _ in 0..walks {
        for at in (1..grid.cells.len()).step_by(2) {
            walker.flip_random_cycle(grid, at);
        }
    }
    if joiner.join(grid, PATIENCE, &mut |_, _| {})? {
        return Ok(());
    }
    for _ in 0..MOST_REVERTS {
        revert_moves(grid, &mut joiner, &first);
        if joiner.join(grid, 0, &mut |_, _| {})? {
            return Ok(());
        }
    }
    grid.cells.iter_mut().zip(first).for_each(|(cell, chosen)| cell.chosen = chosen);
    Ok(())
}

/// Puts back each move of the first tour that joins two loops. The two covers differ by alternating
/// cycles, so one of those has the move, and flipping it brings them closer.
fn revert_moves(grid: &mut Grid, joiner: &mut Joiner, first: &[Moves]) {
    let differing =
        |grid: &Grid, at| alternating(1)(grid, at) & (grid.cells[at].chosen ^ first[at]);
    for at in (1..grid.cells.len()).step_by(2) {
        for direction in each(differing(grid, at)) {
            if differing(grid, at) & 1 << direction != 0
                && joiner.loops.of(at) != joiner.loops.of(grid.step(at, direction))
            {
                joiner.flip_cycle(grid, at, direction, usize::MAX, differing);
            }
        }
    }
}

/// Buffers that successive random walks share.
struct Walker {
    moves: Vec<(usize, usize)>,
    /// The number of moves made in all walks, and what it was when each square was last left.
    clock: u32,
    left_at: Vec<u32>,
}

impl Walker {
    /// Walks at random, by spare and chosen moves in turn, until it comes to a square for the second
    /// time. A cycle is as likely to be flipped back as flipped, so no cover is favoured.
    fn flip_random_cycle(&mut self, grid: &mut Grid, mut at: usize) {
        self.moves.clear();
        let began = self.clock + 1;
        while self.left_at[at] < began {
            let Some(direction) = grid.random.one_of(alternating(1)(grid, at)) else { return };
            self.clock += 1;
            self.left_at[at] = self.clock;
            self.moves.push((at, direction));
            at = grid.step(at, direction);
        }
        grid.flip_cycle(&self.moves[(self.left_at[at] - began) as usize..]);
    }
}
