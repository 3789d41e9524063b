//! Searches for a tour, one placement at a time. They keep their own stacks, so they can be paused
//! anywhere and no board is too deep for them.

pub(crate) mod backtrack;
pub(crate) mod engine;
pub(crate) mod pruned;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod trail;

use crate::board::{Board, Error, Shape, Square};
use crate::request::{Goal, Method, Request};
use crate::tour::Tour;
use crate::tour::route::Route;
use backtrack::Backtrack;
use engine::{Engine, Halt};
use pruned::Pruned;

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
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Strategy::Backtrack.max_side(), 100);
    /// ```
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
    shape: Shape,
    engine: Box<dyn Engine>,
    starts_complete: bool,
}

/// On a single square the start is already a tour, which no placement will announce.
pub(crate) fn starts_complete(request: &Request) -> bool {
    request.shape.length() == 1 && request.goal == Goal::Any
}

/// Whether the search backs up as soon as a square is stranded or the start is cut off.
pub(crate) fn prunes(request: &Request) -> bool {
    request.prune || request.method == Method::Warnsdorff
}

impl Search {
    /// A search with the knight on `start`. Fails if the start is off the board or the board is
    /// beyond [`Strategy::max_side`].
    ///
    /// ```
    /// # use knights_tour::*;
    /// let search = Search::new(Strategy::Warnsdorff, "8x8".parse()?, Square::new(0, 2), Goal::Any)?;
    /// assert_eq!(search.path(), [Square::new(0, 2)]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(strategy: Strategy, board: Board, start: Square, goal: Goal) -> Result<Self, Error> {
        let request =
            Request::on(board).start(start).goal(goal).method(strategy.method()).build()?;
        Ok(Self::of(&request).expect("every strategy is a search"))
    }

    /// The search that a request asks for, if its method is one. Unlike [`Search::new`], this takes
    /// holes, an end, an order of the moves and pruning. The request's budget is not applied.
    ///
    /// ```
    /// use knights_tour::{Board, Goal, Method, MoveOrder, Progress, Request, Search};
    ///
    /// let request = Request::on(Board::new(8, 8)?).method(Method::Backtrack).goal(Goal::Any);
    /// let request = request.order("78651234".parse::<MoveOrder>()?).build()?;
    /// let mut search = Search::of(&request).unwrap();
    /// assert!(matches!(search.run(u64::MAX), Progress::Found(_)));
    /// assert_eq!(search.placements(), 8_250_732);
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn of(request: &Request) -> Option<Self> {
        let request = &request.method.is_search().then(|| request.with_any_start())?;
        let engine: Box<dyn Engine> = match prunes(request) {
            true => Box::new(Pruned::new(request)),
            false => Box::new(Backtrack::new(request)),
        };
        let starts_complete = starts_complete(request);
        Some(Self { shape: request.shape.clone(), engine, starts_complete })
    }

    /// Goes on for at most `budget` more placements.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let mut search = Search::new(Strategy::Backtrack, "6x6".parse()?, Square::new(0, 2), Goal::Closed)?;
    /// assert!(matches!(search.run(30_000), Progress::Unfinished));
    /// assert!(matches!(search.run(30_000), Progress::Found(_)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn run(&mut self, budget: u64) -> Progress {
        let is_complete = std::mem::take(&mut self.starts_complete);
        match if is_complete { Halt::Found } else { self.engine.run(budget) } {
            Halt::Paused => Progress::Unfinished,
            Halt::Found => {
                Progress::Found(Tour::new(Route::listed(self.shape.clone(), self.path())))
            }
            Halt::Exhausted => Progress::Exhausted,
        }
    }

    /// Makes a single move: one placement, or one step back from a dead end.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let mut search = Search::new(Strategy::Backtrack, "6x6".parse()?, Square::new(0, 2), Goal::Closed)?;
    /// while search.backtracks() == 0 {
    ///     search.step();
    /// }
    /// assert_eq!(search.depth(), search.placements());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn step(&mut self) -> Progress {
        if self.engine.retreat() { Progress::Unfinished } else { self.run(1) }
    }

    /// How many times the knight has been placed, not counting the start.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let mut search = Search::new(Strategy::Backtrack, "6x6".parse()?, Square::new(0, 2), Goal::Closed)?;
    /// search.run(1000);
    /// assert_eq!(search.placements(), 1000);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn placements(&self) -> u64 {
        self.engine.placements()
    }

    /// How many placements have been taken back.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let mut search = Search::new(Strategy::Backtrack, "6x6".parse()?, Square::new(0, 2), Goal::Closed)?;
    /// search.run(1000);
    /// assert_eq!(search.backtracks(), 1001 - search.depth());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn backtracks(&self) -> u64 {
        self.placements() + 1 - self.depth()
    }

    /// The number of squares on the present path, the start included.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let mut search = Search::new(Strategy::Backtrack, "6x6".parse()?, Square::new(0, 2), Goal::Closed)?;
    /// search.run(3);
    /// assert_eq!(search.depth(), 4);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn depth(&self) -> u64 {
        self.engine.depth() as u64
    }

    /// The present path, from the start to the knight.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let mut search = Search::new(Strategy::Backtrack, "6x6".parse()?, Square::new(0, 2), Goal::Closed)?;
    /// search.run(1000);
    /// assert_eq!(check("6x6".parse()?, &search.path()), Verdict::Partial);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn path(&self) -> Vec<Square> {
        self.engine.path()
    }
}
