//! Searches for a tour, one placement at a time. They keep their own stacks, so they can be paused
//! anywhere and no board is too deep for them.

mod backtrack;
mod engine;
mod warnsdorff;

pub(crate) use engine::{Engine, Halt};
pub(crate) use warnsdorff::Warnsdorff;

use crate::route::Route;
use crate::{Board, Error, Square, Tour};
use backtrack::Backtrack;

/// How a [`Search`] chooses its next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Strategy {
    /// The classic program: depth first, moves in a fixed order, no pruning. Up to 100×100.
    Backtrack,
    /// Fewest onward moves first, ties to the square farthest from the centre, backing up as soon
    /// as a square is stranded. Up to 1000×1000.
    Warnsdorff,
}

impl Strategy {
    /// The longest side that the strategy takes.
    pub const fn max_side(self) -> u32 {
        match self {
            Self::Backtrack => backtrack::MAX_SIDE,
            Self::Warnsdorff => 1000,
        }
    }

    /// The placements after which the page and the command give up unless told otherwise: some
    /// seconds of work.
    #[cfg(any(feature = "cli", feature = "wasm"))]
    pub(crate) const fn default_budget(self) -> u64 {
        match self {
            Self::Backtrack => 1_000_000_000,
            Self::Warnsdorff => 100_000_000,
        }
    }
}

/// The tours that a [`Search`] accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only a tour whose last square is a knight's move from the start.
    Closed,
    /// Any tour, whether it closes or not.
    Any,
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
        board.require(start)?;
        if board.rows().max(board.cols()) > strategy.max_side() {
            return Err(Error::TooLargeToSearch { board, limit: strategy.max_side() });
        }
        let engine: Box<dyn Engine> = match strategy {
            Strategy::Backtrack => Box::new(Backtrack::new(board, start, goal)),
            Strategy::Warnsdorff => Box::new(Warnsdorff::new(board, &[start], goal)),
        };
        Ok(Self { board, engine, starts_complete: board.area() == 1 && goal == Goal::Any })
    }

    /// Goes on for at most `budget` more placements.
    pub fn run(&mut self, budget: u64) -> Progress {
        let is_complete = std::mem::take(&mut self.starts_complete);
        match if is_complete { Halt::Found } else { self.engine.run(budget) } {
            Halt::Paused => Progress::Unfinished,
            Halt::Found => Progress::Found(Tour::new(self.route())),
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

    /// The present path.
    pub(crate) fn route(&self) -> Route {
        Route::listed(self.board, self.engine.path())
    }

    #[cfg(any(feature = "wasm", test))]
    pub(crate) fn effort(&self) -> Vec<u64> {
        self.engine.effort()
    }

    #[cfg(any(feature = "wasm", test))]
    pub(crate) fn candidates(&self) -> Vec<(Square, Option<u8>)> {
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
            assert_eq!((search.route().square_at(1), onward), (Some(first), count));
        }
    }
}
