//! Finds up to two tours through the written steps, by backtracking with constraint propagation.
//!
//! Each choice forces or forbids a move, which says much more than placing a step where few are
//! given. It is made on the square with the fewest undecided moves for its number of failures, and the
//! search restarts with more and more failures allowed, so that early choices are made afresh.

use super::candidates::{Candidates, Contradiction};
use super::graph::{MOST, Set, members};
use super::position::Position;
use crate::merge::cell::each;

/// The failures that the first run may have.
const FIRST_ALLOWANCE: u64 = 30;

/// Why a run ends before it has seen everything.
enum Stop {
    Restart,
    FoundTwo,
    Spent,
}

struct Search {
    /// Each as the step on every square.
    tours: Vec<Vec<usize>>,
    failures: [u32; MOST],
    allowance: u64,
    length: usize,
    work: u64,
    budget: u64,
}

/// The tours that were found, at most two, and whether the search got to its end within the budget.
pub fn search(position: &Position, budget: u64) -> (Vec<Vec<usize>>, bool) {
    let (length, failures) = (position.graph.len(), [1; MOST]);
    let mut search = Search { tours: Vec::new(), failures, allowance: 0, length, work: 0, budget };
    for odd in odd_squares(position) {
        let (mut root, mut allowance) = (Candidates::new(position, odd), FIRST_ALLOWANCE);
        loop {
            search.allowance = allowance;
            match search.explore(&mut root, 0) {
                Ok(()) => break,
                Err(Stop::Restart) => allowance += allowance * 3 / 10,
                Err(stop) => return (search.tours, matches!(stop, Stop::FoundTwo)),
            }
        }
    }
    (search.tours, true)
}

/// The colours that may have the odd steps: they have enough squares, and agree with what is written.
pub fn odd_squares(position: &Position) -> impl Iterator<Item = Set> {
    let (graph, first) = (position.graph, position.graph.coloured_like(0));
    [first, graph.all() & !first].into_iter().filter(move |&odd| {
        odd.count_ones() as usize == graph.len().div_ceil(2)
            && position.written().all(|(step, at)| (odd >> at & 1) as usize == step % 2)
    })
}

impl Search {
    /// Looks at every tour that the candidates allow, and rules out each choice that it has finished.
    fn explore(&mut self, state: &mut Candidates, mut chosen: usize) -> Result<(), Stop> {
        loop {
            if self.work > self.budget {
                return Err(Stop::Spent);
            } else if let Err(Contradiction(at)) = state.settle(&mut self.work) {
                self.failures[at.unwrap_or(chosen)] += 1;
                self.allowance = self.allowance.saturating_sub(1);
                return Ok(());
            } else if state.unplaced == 0 {
                return self.found((0..self.length).map(|at| state.step_on(at)).collect());
            } else if self.allowance == 0 {
                return Err(Stop::Restart);
            }
            let mut branch = state.clone();
            if let Some((at, direction)) = self.next_move(state) {
                chosen = at;
                branch.force(at, direction);
                self.explore(&mut branch, at)?;
                state.forbid(at, direction);
            } else {
                // The moves make one path, which may be numbered from either end.
                chosen = state.unplaced.trailing_zeros() as usize;
                let step = 1 << state.steps[chosen].trailing_zeros();
                branch.narrow(chosen, step);
                self.explore(&mut branch, chosen)?;
                state.narrow(chosen, !step);
            }
        }
    }

    /// A restart may come upon the same tour again.
    fn found(&mut self, tour: Vec<usize>) -> Result<(), Stop> {
        if !self.tours.contains(&tour) {
            self.tours.push(tour);
        }
        if self.tours.len() == 2 { Err(Stop::FoundTwo) } else { Ok(()) }
    }

    fn next_move(&self, state: &Candidates) -> Option<(usize, usize)> {
        let urgency = |at: usize| {
            64 * u64::from(self.failures[at]) / u64::from(state.undecided(at).count_ones())
        };
        let open = members(Set::MAX >> (MOST - self.length)).filter(|&at| state.undecided(at) != 0);
        let at = open.max_by_key(|&at| urgency(at))?;
        let ways = each(state.undecided(at).into());
        Some((at, ways.max_by_key(|&direction| urgency(state.target(at, direction)))?))
    }
}
