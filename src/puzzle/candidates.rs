//! What the solver knows: the steps that each square may have, and its possible and forced moves.
//!
//! Three kinds of rule narrow them until nothing changes:
//! - Singles: a placed step leaves all other squares, and a step with only one square is placed.
//! - Reach: a square keeps a step only if one neighbour may have the step before, and another the
//!   step after.
//! - Links: a move needs successive steps on its two squares. A square with only two moves has both,
//!   and one with two forced moves has no others.
//!
//! The squares of one colour have the odd steps, and the others the even ones. So 64 bits hold the
//! steps of a square: bit i stands for step 2i + 1 or for step 2i + 2.

use super::graph::{Graph, MOST, Set, members};
use super::position::Position;
use crate::merge::cell::each;

/// No tour is left. It names the square on which that showed, if there is one.
pub struct Contradiction(pub Option<usize>);

#[derive(Clone)]
pub struct Candidates<'a> {
    graph: &'a Graph,
    /// The squares with the odd steps.
    odd: Set,
    pub steps: [u64; MOST],
    possible: [u8; MOST],
    forced: [u8; MOST],
    /// The squares that must be looked at again.
    pending: Set,
    /// The squares whose step has yet to be taken from all others.
    pub unplaced: Set,
}

fn directions(moves: u8) -> impl Iterator<Item = usize> {
    each(moves.into()).map(|direction| direction & 7)
}

fn has_two(moves: u8) -> bool {
    moves & moves.wrapping_sub(1) != 0
}

impl<'a> Candidates<'a> {
    /// The written numbers must be on squares of their colours, and `odd` has a square for each odd step.
    pub fn new(position: &Position<'a>, odd: Set) -> Self {
        let graph = position.graph;
        let mut steps = [0; MOST];
        for (at, steps) in steps.iter_mut().enumerate().take(graph.len()) {
            let count = (graph.len() + (odd >> at & 1) as usize) / 2;
            *steps =
                position.step_on(at).map_or(u64::MAX >> (64 - count), |it| 1 << ((it - 1) / 2));
        }
        let (all, possible) = (graph.all(), graph.moves);
        Self { graph, odd, steps, possible, forced: [0; MOST], pending: all, unplaced: all }
    }

    /// The step of a square that is placed.
    pub fn step_on(&self, at: usize) -> usize {
        2 * self.steps[at].trailing_zeros() as usize + 2 - usize::from(self.is_odd(at))
    }

    fn is_odd(&self, at: usize) -> bool {
        self.odd >> at & 1 == 1
    }

    /// The moves of a square that are neither forced nor forbidden.
    pub fn undecided(&self, at: usize) -> u8 {
        self.possible[at] & !self.forced[at]
    }

    pub fn target(&self, at: usize, direction: usize) -> usize {
        usize::from(self.graph.targets[at][direction]) % MOST
    }

    pub fn force(&mut self, at: usize, direction: usize) {
        let to = self.target(at, direction);
        self.forced[at] |= 1 << direction;
        self.forced[to] |= 1 << (direction ^ 1);
        self.pending |= 1 << at | 1 << to;
    }

    pub fn forbid(&mut self, at: usize, direction: usize) {
        let to = self.target(at, direction);
        self.possible[at] &= !(1 << direction);
        self.possible[to] &= !(1 << (direction ^ 1));
        self.pending |= 1 << at | 1 << to;
    }

    /// Leaves a square only these of its steps.
    pub fn narrow(&mut self, at: usize, steps: u64) {
        if self.steps[at] & !steps != 0 {
            self.steps[at] &= steps;
            self.pending |= self.graph.neighbours[at] | 1 << at;
        }
    }

    /// Applies the rules until nothing changes, and adds the squares that it looked at to `work`.
    pub fn settle(&mut self, work: &mut u64) -> Result<(), Contradiction> {
        loop {
            self.singles(self.odd)?;
            self.singles(self.graph.all() & !self.odd)?;
            if self.pending == 0 {
                return Ok(());
            }
            for at in members(self.pending) {
                self.pending &= !(1 << at);
                *work += 1;
                self.reach(at)?;
                self.links(at);
            }
        }
    }

    /// Looks at the squares of one colour.
    fn singles(&mut self, colour: Set) -> Result<(), Contradiction> {
        let (mut once, mut twice, mut placed) = (0_u64, 0, 0);
        let squares = colour & self.unplaced;
        for at in members(squares) {
            let steps = self.steps[at];
            (once, twice) = (once | steps, twice | once & steps);
            if steps & steps.wrapping_sub(1) == 0 {
                if placed & steps != 0 || steps == 0 {
                    return Err(Contradiction(Some(at)));
                }
                placed |= steps;
                self.unplaced ^= 1 << at;
            }
        }
        if once.count_ones() < squares.count_ones() {
            return Err(Contradiction(None));
        }
        let alone = once & !twice & !placed;
        if placed | alone != 0 {
            for at in members(colour & self.unplaced) {
                self.narrow(at, if self.steps[at] & alone != 0 { alone } else { !placed });
            }
        }
        Ok(())
    }

    /// The steps of a square that may come after one of a neighbour's, and those that may come before.
    fn after_and_before(&self, at: usize, direction: usize, is_odd: bool) -> (u64, u64) {
        let theirs = self.steps[self.target(at, direction)];
        (theirs << u32::from(is_odd), theirs >> u32::from(!is_odd))
    }

    /// The first step and the last, if they are among those of the square's colour.
    fn ends(&self, is_odd: bool) -> (u64, u64) {
        let last = self.graph.len() - 1;
        (is_odd.into(), u64::from(last.is_multiple_of(2) == is_odd) << (last / 2))
    }

    fn reach(&mut self, at: usize) -> Result<(), Contradiction> {
        let (is_odd, forced) = (self.is_odd(at), self.forced[at]);
        // The first step needs none before it, and the last none after it.
        let (mut after, mut before) = self.ends(is_odd);
        let mut kept = after & before;
        for direction in directions(self.undecided(at)) {
            let (follows, precedes) = self.after_and_before(at, direction, is_odd);
            kept |= after & precedes | before & follows;
            (after, before) = (after | follows, before | precedes);
        }
        // A forced move must be one of the two, and a second one must be the other.
        for direction in directions(forced) {
            let (follows, precedes) = self.after_and_before(at, direction, is_odd);
            kept = after & precedes | before & follows;
            (after, before) = (follows, precedes);
        }
        let is_broken =
            forced & !self.possible[at] != 0 || has_two(forced & forced.wrapping_sub(1));
        if self.steps[at] & kept == 0 || is_broken {
            return Err(Contradiction(Some(at)));
        }
        if self.steps[at] & !kept != 0 {
            self.steps[at] &= kept;
            self.pending |= self.graph.neighbours[at];
        }
        Ok(())
    }

    fn links(&mut self, at: usize) {
        if self.undecided(at) == 0 {
            return;
        }
        let (is_odd, steps, forced) = (self.is_odd(at), self.steps[at], self.forced[at]);
        let (first, last) = self.ends(is_odd);
        // What an undecided move must supply: the step before, the step after, or either.
        let (lacks_before, lacks_after) = match directions(forced).next() {
            _ if has_two(forced) => (0, 0),
            Some(direction) => {
                let (follows, precedes) = self.after_and_before(at, direction, is_odd);
                (steps & precedes, steps & follows)
            }
            None => (steps, steps),
        };
        for direction in directions(self.undecided(at)) {
            let (follows, precedes) = self.after_and_before(at, direction, is_odd);
            if follows & lacks_before | precedes & lacks_after == 0 {
                self.forbid(at, direction);
            }
        }
        let needed = if steps & (first | last) == 0 { 2 } else { 1 };
        if self.possible[at].count_ones() <= needed {
            directions(self.undecided(at)).for_each(|direction| self.force(at, direction));
        }
    }
}
