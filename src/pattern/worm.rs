//! Changes a cover at random, by the worm algorithm of statistical physics.
//!
//! One move is removed, which leaves two loose ends: the tail, which stays, and the head. The head
//! takes up a spare move, and the square that it reaches drops one of its other two, which makes a
//! new head. When the head reaches the tail, every square has two moves again. A worm that takes
//! too long is undone.
//!
//! Metropolis's rule would reject most steps. So the worm weighs all the steps that it has by their
//! chances under that rule, and draws one.

use super::cost::{Cost, UNIT};
use crate::merge::cell::{KNIGHT, Moves, each};
use crate::merge::grid::Grid;

/// A rise in cost by this much or more is never accepted.
const STEEPEST: usize = 16 * UNIT as usize;
/// The chance of a step that does not raise the cost. Sixteen of them fit a `u32`.
const CERTAIN: u32 = 1 << 27;
/// The steps after which a worm is undone.
const MOST_STEPS: usize = 2000;

/// Metropolis's rule: a rise in cost is accepted with a chance that falls exponentially.
pub struct Chances([u32; STEEPEST]);

impl Chances {
    /// The temperature is in thousandths of [`UNIT`]. The arithmetic is whole, because `exp` differs
    /// between platforms.
    pub fn at(temperature: i32) -> Self {
        let (mut chance, scale) = (u64::from(CERTAIN), (UNIT * temperature) as u64);
        Self(std::array::from_fn(|_| {
            let this = chance as u32;
            chance = chance * (scale - 500) / (scale + 500);
            this
        }))
    }

    pub fn accepts(&self, rise: i32, bits: u32) -> bool {
        bits % CERTAIN < self.of(rise)
    }

    fn of(&self, rise: i32) -> u32 {
        self.0[rise.clamp(0, STEEPEST as i32 - 1) as usize]
    }
}

pub struct Worm {
    pub grid: Grid,
    pub cost: Cost,
    /// A weight on each direction that steers the worm, but is no part of the cost.
    pub grain: [i32; 8],
    /// The moves that the last worm flipped, each as a square and a direction.
    pub trail: Vec<(usize, usize)>,
    /// The steps that all worms have made.
    pub work: u64,
}

/// Where a worm's loose ends are.
struct Ends {
    tail: usize,
    head: usize,
    /// The direction in which the head has just lost a move.
    back: usize,
    /// What removing the first move saved. Closing may cost as much for nothing.
    saved: i32,
}

impl Worm {
    pub fn new(mut grid: Grid, cost: Cost) -> Self {
        // Near the centre, a quarter turn takes some moves to the next one on. A step that flipped
        // all four would change each square twice, so they stay as they are.
        for at in Vec::from_iter(grid.squares()) {
            for direction in each(grid.cells[at].possible) {
                if is_copy(&grid, at, grid.step(at, direction)) {
                    let cell = &mut grid.cells[at];
                    cell.fixed |= cell.chosen & 1 << direction;
                    cell.possible &= cell.chosen | !(1 << direction);
                }
            }
        }
        Self { grid, cost, grain: [0; 8], trail: Vec::new(), work: 0 }
    }

    /// Lets a worm loose from a square, and says whether it changed the cover.
    pub fn crawl(&mut self, tail: usize, chances: &Chances) -> bool {
        self.trail.clear();
        self.work += 1;
        let Some(first) = self.grid.random.one_of(self.grid.cells[tail].loose()) else {
            return false;
        };
        let before = self.cost.total;
        self.extend(tail, first);
        let saved = (before - self.cost.total) / self.copies();
        let mut ends = Ends { tail, head: self.grid.step(tail, first), back: first ^ 1, saved };
        for _ in 0..MOST_STEPS {
            self.work += 1;
            let Some((taken, nth)) = self.draw_step(&ends, chances) else { break };
            let (head, to) = (ends.head, self.grid.step(ends.head, taken));
            if to == tail {
                self.extend(head, taken);
                return !self.trail.is_empty();
            }
            let dropped = both(self.grid.cells[to].loose())[nth];
            let next = self.grid.step(to, dropped);
            // The worm must keep clear of the turned copies of its own ends.
            let pairs = [(tail, to), (tail, next), (head, next)];
            if self.grid.turn.is_none() || !pairs.iter().any(|&(a, b)| is_copy(&self.grid, a, b)) {
                self.extend(head, taken);
                self.extend(to, dropped);
                (ends.head, ends.back) = (next, dropped ^ 1);
            }
        }
        self.undo();
        false
    }

    /// The direction of the move that the head takes up, and which of [`both`] moves is dropped for it.
    fn draw_step(&mut self, ends: &Ends, chances: &Chances) -> Option<(usize, usize)> {
        let (cells, cost) = (&self.grid.cells[..], &self.cost);
        let (here, mut sum, mut sums) = (cells[ends.head], 0, [[0_u32; 2]; 8]);
        for taken in each(here.spare() & KNIGHT).map(|direction| direction & 7) {
            let to = self.grid.step(ends.head, taken);
            let (there, with_taken) = (cells[to], cells[to].chosen | 1 << (taken ^ 1));
            let rise = cost.of_move(ends.head, taken)
                + self.grain[taken]
                + cost.of_square(here.chosen | 1 << taken);
            // Going back is only half as likely, so that the worm gets further.
            let halving = u32::from(taken == ends.back);
            if to == ends.tail {
                sum += chances.of(rise + cost.of_square(with_taken) - ends.saved) >> halving;
                sums[taken][0] = sum;
            } else if there.loose() != 0 {
                for (nth, dropped) in both(there.loose()).into_iter().enumerate() {
                    let fall = cost.of_move(to, dropped)
                        + self.grain[dropped & 7]
                        + cost.of_square(there.chosen)
                        + cost.of_square(cells[self.grid.step(to, dropped)].chosen);
                    let rise = rise + cost.of_square(with_taken ^ 1 << dropped) - fall;
                    sum += chances.of(rise) >> halving;
                    sums[taken][nth] = sum;
                }
            }
        }
        // With no early exit, all sixteen are compared at once.
        let drawn = self.grid.random.below(sum as usize) as u32;
        let passed =
            sums.as_flattened().iter().zip(0..).map(|(&sum, nth)| u32::from(sum > drawn) << nth);
        let nth = passed.sum::<u32>().trailing_zeros() as usize;
        (sum > 0).then_some((nth / 2, nth % 2))
    }

    /// Flips a move and adds it to the trail, or takes it off if the worm is going back.
    #[inline]
    fn extend(&mut self, at: usize, direction: usize) {
        self.flip(at, direction);
        if self.trail.last() == Some(&(self.grid.step(at, direction), direction ^ 1)) {
            self.trail.pop();
        } else {
            self.trail.push((at, direction));
        }
    }

    /// Takes back what the last worm did.
    pub fn undo(&mut self) {
        while let Some((at, direction)) = self.trail.pop() {
            self.flip(at, direction);
        }
    }

    /// Flips a move in every copy of a symmetric cover.
    #[inline]
    fn flip(&mut self, at: usize, direction: usize) {
        self.cost.flip(&mut self.grid, at, direction);
        if self.grid.turn.is_some() {
            let turn = self.grid.turn.take();
            for (at, direction) in turn.iter().flat_map(|turn| turn.copies_of(at, direction)) {
                self.cost.flip(&mut self.grid, at, direction);
            }
            self.grid.turn = turn;
        }
    }

    /// The number of turned copies in which each flip is made.
    pub fn copies(&self) -> i32 {
        self.grid.turn.as_ref().map_or(1, |turn| turn.copies as i32)
    }
}

/// The directions of two moves, or of one move twice.
fn both(moves: Moves) -> [usize; 2] {
    [moves.trailing_zeros() as usize, (moves | 1).ilog2() as usize]
}

fn is_copy(grid: &Grid, at: usize, other: usize) -> bool {
    grid.turn.as_ref().is_some_and(|turn| turn.copies_of(at, 0).any(|(copy, _)| copy == other))
}
