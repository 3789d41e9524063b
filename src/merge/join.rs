//! Turns a cover into one loop: merges loops where they run side by side, and shakes those that
//! are left until they do.

use super::grid::{Grid, KNIGHT, Spent, each};
use super::loops::Loops;
use super::paths::{Paths, alternating};

/// How many further shakes a round may make, for each loop that it began with.
const FOLLOW_UPS: usize = 12;
/// How many ways out of a loop a shake tries.
const TRIES: usize = 6;

/// What has just happened to the cover.
#[derive(Clone, Copy)]
pub(super) enum Event {
    /// It was changed in many places, or is new.
    Shaken,
    /// The sides of a rhombus were flipped: these directions, in turn, from its corner.
    Merged { corner: usize, sides: [usize; 4] },
}

/// Whoever wants to be told.
pub(super) type Watcher<'a> = &'a mut dyn FnMut(&Grid, Event);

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
            watch(grid, Event::Shaken);
            self.merge(grid, watch)?;
            idle = if self.loops.count < fewest { 0 } else { idle + 1 };
            fewest = fewest.min(self.loops.count);
            if fewest == 1 || idle >= patience {
                return Ok(fewest == 1);
            }
            self.shake(grid, 200 << idle.min(12))?;
        }
    }

    /// Where two loops have parallel moves a knight's move apart, swaps those for the other two
    /// sides of their rhombus.
    fn merge(&mut self, grid: &mut Grid, watch: Watcher) -> Result<(), Spent> {
        let loops = &mut self.loops;
        // Each rhombus has an odd corner on both loops, so the largest loop can be passed over.
        let largest = loops.largest();
        for number in (0..loops.traced()).filter(|&number| number != largest) {
            grid.spend(2 * loops.span(number).len())?;
            for place in loops.span(number) {
                let corner = loops.order[place] as usize;
                if corner % 2 == 0 {
                    continue;
                }
                for along in each(grid.cells[corner].loose() & KNIGHT) {
                    let next = grid.step(corner, along);
                    for across in each(grid.cells[corner].spare() & grid.cells[next].spare()) {
                        let facing = grid.step(corner, across);
                        if grid.cells[facing].loose() & 1 << along == 0 {
                            continue;
                        }
                        let (one, other) = (loops.root(number), loops.of(facing));
                        if one != other {
                            loops.unite(one, other);
                            let sides = [along, across, along ^ 1, across ^ 1];
                            sides.into_iter().fold(corner, |at, side| grid.flip(at, side));
                            watch(grid, Event::Merged { corner, sides });
                            break;
                        }
                    }
                }
                if loops.count == 1 {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Shakes each loop but the largest. A shake often leaves another short loop behind, which is
    /// shaken in turn, since that is far cheaper than another round over the whole board.
    fn shake(&mut self, grid: &mut Grid, reach: usize) -> Result<(), Spent> {
        let most = self.loops.traced() + FOLLOW_UPS * (self.loops.count + 2);
        let mut is_shaken = vec![false; most];
        is_shaken[self.loops.largest()] = true;
        let mut number = 0;
        while number < self.loops.traced().min(most) {
            let root = self.loops.root(number);
            if !is_shaken[root] && self.shake_loop(grid, number, reach)? {
                is_shaken[root] = true;
                self.loops.trace_short(grid, self.paths.path().map(|(at, _)| at));
            }
            number += 1;
        }
        Ok(())
    }

    /// Takes up a move that leaves a traced loop, by flipping a shortest alternating cycle through
    /// that move. Says whether one was found among the nearest `reach` squares.
    fn shake_loop(&mut self, grid: &mut Grid, number: usize, reach: usize) -> Result<bool, Spent> {
        let span = self.loops.span(number);
        let middle = span.start + grid.random.below(span.len());
        let mut tries = 0;
        for place in (middle..span.end).chain(span.start..middle) {
            grid.spend(2)?;
            let at = self.loops.order[place] as usize;
            let Some(direction) = self.way_out(grid, at) else { continue };
            if self.flip_cycle(grid, at, direction, reach) {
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
        each(ways).nth(grid.random.below(ways.count_ones() as usize))
    }

    fn flip_cycle(&mut self, grid: &mut Grid, at: usize, direction: usize, reach: usize) -> bool {
        let to = grid.step(at, direction);
        let (odd, even) = if at % 2 == 1 { (at, to) } else { (to, at) };
        let found = self.paths.search(grid, &[even], reach, alternating(1), |_, at| at == odd);
        if found.is_some() {
            self.paths.flip(grid);
            grid.flip(at, direction);
        }
        found.is_some()
    }
}
