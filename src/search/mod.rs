//! Searches for a tour, one placement at a time. They keep their own stacks, so they can be paused
//! anywhere and no board is too deep for them.

mod backtrack;
mod engine;
mod warnsdorff;

pub(crate) use engine::{Engine, Halt};
pub(crate) use warnsdorff::Warnsdorff;

use crate::route::Route;
use crate::{Board, Error, Goal, Method, Request, Square, Tour};
use backtrack::Backtrack;

/// How a [`Search`] chooses its next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Plain backtracking: depth first, moves in a fixed order, no pruning. Up to 100×100.
    Backtrack,
    /// Fewest onward moves first, ties to the square farthest from the centre, backing up as soon
    /// as a square is stranded. Up to 1000×1000.
    Warnsdorff,
}

impl Strategy {
    /// The longest side that the strategy takes.
    pub const fn max_side(self) -> u32 {
        self.method().max_side()
    }

    const fn method(self) -> Method {
        match self {
            Self::Backtrack => Method::Backtrack,
            Self::Warnsdorff => Method::Warnsdorff,
        }
    }
}

/// Where a [`Search`] stands.
#[derive(Clone, Debug)]
pub enum Progress {
    /// There is more to try.
    Unfinished,
    /// A tour. Running the search again looks for the next.
    Found(Tour),
    /// Everything has been tried.
    Exhausted,
}

/// A resumable search for a tour. It knows no theory: on a board without a tour it runs until it
/// has tried everything, so ask [`crate::solve`] first.
pub struct Search {
    board: Board,
    engine: Box<dyn Engine>,
    /// On 1×1 the start is already a tour, which no placement will announce.
    starts_complete: bool,
}

impl Search {
    /// A search with the knight on `start`. Fails if the start is off the board or the board is
    /// beyond [`Strategy::max_side`].
    pub fn new(strategy: Strategy, board: Board, start: Square, goal: Goal) -> Result<Self, Error> {
        let request =
            Request::on(board).start(start).goal(goal).method(strategy.method()).build()?;
        Ok(Self::of(&request).expect("every strategy is a search"))
    }

    /// The search that a request asks for, if its method is one.
    pub(crate) fn of(&Request { board, start, goal, method, .. }: &Request) -> Option<Self> {
        let engine: Box<dyn Engine> = match method {
            Method::Divide => return None,
            Method::Backtrack => Box::new(Backtrack::new(board, start, goal)),
            Method::Warnsdorff => Box::new(Warnsdorff::new(board, &[start], goal)),
        };
        Some(Self { board, engine, starts_complete: board.area() == 1 && goal == Goal::Any })
    }

    /// Goes on for at most `budget` more placements.
    pub fn run(&mut self, budget: u64) -> Progress {
        let is_complete = std::mem::take(&mut self.starts_complete);
        match if is_complete { Halt::Found } else { self.engine.run(budget) } {
            Halt::Paused => Progress::Unfinished,
            Halt::Found => Progress::Found(Tour::new(Route::listed(self.board, self.path()))),
            Halt::Exhausted => Progress::Exhausted,
        }
    }

    /// Makes a single move: one placement, or one step back from a dead end.
    pub fn step(&mut self) -> Progress {
        if self.engine.retreat() { Progress::Unfinished } else { self.run(1) }
    }

    /// How many times the knight has been placed, not counting the start.
    pub fn placements(&self) -> u64 {
        self.engine.placements()
    }

    /// How many placements have been taken back.
    pub fn backtracks(&self) -> u64 {
        self.placements() + 1 - self.depth()
    }

    /// The number of squares on the present path, the start included.
    pub fn depth(&self) -> u64 {
        self.engine.depth() as u64
    }

    /// The present path, from the start to the knight.
    pub fn path(&self) -> Vec<Square> {
        self.engine.path()
    }

    /// For the page's heat map. It is no part of the library's interface.
    #[doc(hidden)]
    pub fn effort(&self) -> Vec<u64> {
        self.engine.effort()
    }

    /// For the page's marks. It is no part of the library's interface.
    #[doc(hidden)]
    pub fn candidates(&self) -> Vec<(Square, Option<u8>)> {
        self.engine.candidates()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effort_adds_up_to_the_placements() {
        for strategy in [Strategy::Backtrack, Strategy::Warnsdorff] {
            let mut search =
                Search::new(strategy, Board::part(5, 7), Square::new(0, 1), Goal::Any).unwrap();
            search.run(5000);
            assert_eq!(search.effort().iter().sum::<u64>(), 5000);
        }
    }

    #[test]
    fn the_first_candidate_is_the_next_placement() {
        for (strategy, count) in [(Strategy::Backtrack, None), (Strategy::Warnsdorff, Some(3))] {
            let mut search =
                Search::new(strategy, Board::part(8, 8), Square::new(1, 1), Goal::Any).unwrap();
            let (first, onward) = search.candidates()[0];
            search.step();
            assert_eq!((search.path()[1], onward), (first, count));
        }
    }
}
