//! Turns a cover into one loop.
//!
//! Two loops merge where they have parallel moves a knight's move apart, by a 2-opt exchange: those
//! two sides of a rhombus are replaced by the other two. A loop that has no such place is *shaken*.
//! That is, an alternating cycle through it is flipped, which gives another cover to try.

use super::cell::{KNIGHT, Moves, each};
use super::grid::{Grid, Spent};
use super::loops::Loops;
use super::paths::{Paths, alternating};

/// The rounds without progress after which shaking is unlikely to help.
pub(super) const PATIENCE: u32 = 6;
/// How many further shakes a round may make, for each loop that it began with.
const FOLLOW_UPS: usize = 12;
/// How many ways out of a loop a shake tries.
const TRIES: usize = 6;

/// A corner of a rhombus, and the directions of its sides in turn from there.
pub(crate) type Rhombus = (usize, [usize; 4]);

/// Is told of each rhombus that merges two loops, and with `None` of a new or shaken cover.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(&Grid, Option<Rhombus>);

pub(super) struct Joiner {
    pub loops: Loops,
    pub paths: Paths,
}

impl Joiner {
    pub fn new(grid: &Grid) -> Self {
        Self { loops: Loops::default(), paths: Paths::new(grid) }
    }

    /// Merges and shakes until one loop is left, or until `patience` rounds in a row have not
    /// lowered the least number of loops. Says whether one is left.
    pub fn join(&mut self, grid: &mut Grid, patience: u32, watch: Watcher) -> Result<bool, Spent> {
        let (mut fewest, mut idle) = (usize::MAX, 0);
        loop {
            grid.spend(grid.cells.len())?;
            self.loops.trace(grid);
            watch(grid, None);
            self.merge(grid, watch)?;
            idle = if self.loops.count < fewest { 0 } else { idle + 1 };
            fewest = fewest.min(self.loops.count);
            if fewest == 1 || idle >= patience {
                return Ok(fewest == 1);
            }
            // A round costs a pass over the board anyway, so the last few loops may search far.
            self.shake(grid, (200 + grid.cells.len() / 4 / self.loops.count) << idle.min(8))?;
        }
    }

    fn merge(&mut self, grid: &mut Grid, watch: Watcher) -> Result<(), Spent> {
        // Each rhombus has an odd corner on both loops, so the largest loop can be passed over.
        let largest = self.loops.largest();
        for number in (0..self.loops.traced()).filter(|&number| number != largest) {
            grid.spend(2 * self.loops.span(number).len())?;
            for place in self.loops.span(number) {
                if self.loops.count > 1 {
                    self.merge_at(grid, self.loops.order[place] as usize, watch);
                }
            }
        }
        Ok(())
    }

    /// Where a move of this square is parallel to one of another loop, a knight's move away, swaps
    /// the two for the other sides of their rhombus. Says whether it did.
    fn merge_at(&mut self, grid: &mut Grid, corner: usize, watch: Watcher) -> bool {
        let before = self.loops.count;
        for along in each(if corner % 2 == 1 { grid.cells[corner].loose() & KNIGHT } else { 0 }) {
            let next = grid.step(corner, along);
            for across in each(grid.cells[corner].spare() & grid.cells[next].spare()) {
                let facing = grid.step(corner, across);
                if grid.cells[facing].loose() & 1 << along == 0 {
                    continue;
                }
                let (one, other) = (self.loops.of(corner), self.loops.of(facing));
                if one != other {
                    self.loops.unite(one, other);
                    let sides = [along, across, along ^ 1, across ^ 1];
                    let corners = [corner, next, grid.step(next, across), facing];
                    grid.flip_cycle(&[0, 1, 2, 3].map(|nth| (corners[nth], sides[nth])));
                    watch(grid, Some((corner, sides)));
                    break;
                }
            }
        }
        self.loops.count < before
    }

    /// Shakes each loop but the largest. A shake often leaves another short loop behind, which is
    /// shaken in turn, since that is far cheaper than another round over the whole board.
    fn shake(&mut self, grid: &mut Grid, reach: usize) -> Result<(), Spent> {
        let first_new = self.loops.traced();
        let most = first_new + FOLLOW_UPS * (self.loops.count + 2) + grid.cells.len() / 500;
        let mut is_done = vec![false; most];
        is_done[self.loops.largest()] = true;
        let mut number = 0;
        while number < self.loops.traced().min(most) {
            let root = self.loops.root(number);
            let is_merged = number >= first_new
                && self
                    .loops
                    .members(number)
                    .iter()
                    .any(|&at| self.merge_at(grid, at, &mut |_, _| {}));
            if !is_merged
                && root < most
                && !is_done[root]
                && self.shake_loop(grid, number, reach)?
            {
                is_done[root] = true;
                self.loops.trace_short(grid, self.paths.path().map(|(at, _)| at));
            }
            number += 1;
        }
        Ok(())
    }

    /// Chooses a move that leaves a traced loop, by flipping a shortest alternating cycle through
    /// that move. Says whether one was found among the nearest `reach` squares.
    fn shake_loop(&mut self, grid: &mut Grid, number: usize, reach: usize) -> Result<bool, Spent> {
        let span = self.loops.span(number);
        let middle = span.start + grid.random.below(span.len());
        let mut tries = 0;
        for place in (middle..span.end).chain(span.start..middle) {
            grid.spend(2)?;
            let at = self.loops.order[place] as usize;
            let Some(direction) = self.way_out(grid, at) else { continue };
            if self.flip_cycle(grid, at, direction, reach, alternating(1)) {
                return Ok(true);
            }
            tries += 1;
            if tries == TRIES {
                break;
            }
        }
        Ok(false)
    }

    /// A random spare move from the square to another loop.
    fn way_out(&mut self, grid: &mut Grid, at: usize) -> Option<usize> {
        let own = self.loops.of(at);
        let ways = each(grid.cells[at].spare() & KNIGHT)
            .filter(|&direction| self.loops.of(grid.step(at, direction)) != own)
            .fold(0, |ways, direction| ways | 1 << direction);
        grid.random.one_of(ways)
    }

    /// Flips a shortest cycle of these `moves` that has the given one, if there is one within reach.
    pub fn flip_cycle(
        &mut self,
        grid: &mut Grid,
        at: usize,
        direction: usize,
        reach: usize,
        moves: impl Fn(&Grid, usize) -> Moves,
    ) -> bool {
        let to = grid.step(at, direction);
        let (odd, even) = if at % 2 == 1 { (at, to) } else { (to, at) };
        let found = self.paths.search(grid, &[even], reach, moves, |_, at| at == odd);
        if found.is_some() {
            let closing = (odd, if at == odd { direction } else { direction ^ 1 });
            grid.flip_cycle(&self.paths.path().chain([closing]).collect::<Vec<_>>());
        }
        found.is_some()
    }
}
