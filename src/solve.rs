//! A request in, an answer out: asks theory first, then the chosen method.

use crate::board::existence::{NoClosedTour, NoTour, no_closed_tour, no_tour};
use crate::board::{Board, Error, Shape, Square};
use crate::merge::trim::{Untrimmed, trim};
use crate::merge::{self, MergeResult, Proof, Shuffle};
use crate::pattern::Comb;
use crate::request::{DEFAULT_BUDGET, Ends, Goal, Method, Request};
use crate::search::{Progress, Search};
use crate::tour::Tour;
use crate::tour::route::Route;

/// The placements between two reports on a search.
const STRIDE: u64 = 1 << 20;

/// What comes of a [`Request`], whatever its method.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Answer {
    /// A tour as it was asked for.
    Tour(Tour),
    /// A closed tour was asked for, and the rectangle has only open ones.
    NoClosedTour(NoClosedTour),
    /// No tour of either kind begins on that start of the rectangle.
    NoTour(NoTour),
    /// With holes or a given end, why there is no such tour.
    Proof(Proof),
    /// The budget ran out, which proves nothing.
    GaveUp,
}

impl Answer {
    /// The tour, if there is one.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert!(Request::on(Board::new(4, 4)?).build()?.solve().into_tour().is_none());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn into_tour(self) -> Option<Tour> {
        if let Self::Tour(tour) = self { Some(tour) } else { None }
    }
}

impl Request {
    /// Finds the tour, or says why there is none.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let answer = Request::on(Board::new(5, 5)?).build()?.solve();
    /// assert!(matches!(answer, Answer::NoClosedTour(NoClosedTour::OddArea)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn solve(&self) -> Answer {
        self.solve_watched(|_| {})
    }

    /// As [`Self::solve`]. A search is shown to `watch` from time to time, and when it ends.
    pub(crate) fn solve_watched(&self, watch: impl FnMut(&Search)) -> Answer {
        match self.solve_uncombed(watch) {
            Answer::Tour(tour) => Answer::Tour(Comb::new(self, &tour).map_or(tour, Comb::finish)),
            no_tour => no_tour,
        }
    }

    /// The answer as if no pattern were asked for.
    pub(crate) fn solve_uncombed(&self, watch: impl FnMut(&Search)) -> Answer {
        match self.with_start() {
            Ok(request) => request.solve_from_start(watch),
            Err(result) => self.answer(result),
        }
    }

    fn answer(&self, result: MergeResult) -> Answer {
        match result {
            MergeResult::Tour(squares) => {
                Answer::Tour(Tour::new(Route::listed(self.shape.clone(), squares)))
            }
            MergeResult::Proof(proof) => Answer::Proof(proof),
            MergeResult::GaveUp => Answer::GaveUp,
        }
    }

    fn solve_from_start(&self, mut watch: impl FnMut(&Search)) -> Answer {
        // Theory, or else merging, answers at once what a search might take years to find out.
        if self.is_plain() {
            if let Some(answer) = self.ruled_out() {
                return answer;
            }
        } else if self.method != Method::Merge
            && let MergeResult::Proof(proof) =
                merge::solve(&self.shape, self.ends(), DEFAULT_BUDGET)
        {
            return Answer::Proof(proof);
        }
        if self.method == Method::Merge {
            return self.answer(self.merge(self.budget()));
        }
        let Some(mut search) = Search::of(self) else {
            return Answer::Tour(self.divide(self.seed));
        };
        loop {
            let progress = search.run(STRIDE.min(self.budget() - search.placements()));
            watch(&search);
            match progress {
                Progress::Found(tour) => return Answer::Tour(tour),
                Progress::Exhausted => return Answer::Proof(Proof::Searched),
                Progress::Unfinished if search.placements() == self.budget() => {
                    return Answer::GaveUp;
                }
                Progress::Unfinished => {}
            }
        }
    }

    /// Why theory allows no such tour of the rectangle, if it does not.
    fn ruled_out(&self) -> Option<Answer> {
        let board = self.shape.board();
        let not_closed = no_closed_tour(board).filter(|_| self.goal == Goal::Closed);
        no_tour(board, self.start()).map(Answer::NoTour).or(not_closed.map(Answer::NoClosedTour))
    }

    fn divide(&self, seed: Option<u64>) -> Tour {
        crate::divide::tour(self.shape.board(), self.start(), self.symmetry, seed)
    }

    /// What loop merging makes of the request, whatever its method. No side may be longer than
    /// [`Shape::MAX_SIDE`]. The budget is for the first tour, so a seed never spends it.
    pub(crate) fn merge(&self, budget: u64) -> MergeResult {
        self.merge_within(budget, u64::MAX)
    }

    /// As [`Self::merge`], with a second budget for shuffling.
    pub(crate) fn merge_within(&self, budget: u64, shuffle_budget: u64) -> MergeResult {
        if self.start.is_none() {
            return self
                .with_start()
                .map_or_else(|it| it, |it| it.merge_within(budget, shuffle_budget));
        }
        if self.seed.is_none() && self.symmetry.is_none() {
            return self.merge_unshuffled(budget);
        }
        // On a rectangle divide and conquer is quicker, never gives up, and has the symmetry.
        let first = if self.is_plain() && self.ruled_out().is_none() {
            self.divide(None).route().squares(0, self.shape.length() as usize)
        } else {
            match self.merge_unshuffled(budget) {
                MergeResult::Tour(squares) => squares,
                no_tour => return no_tour,
            }
        };
        let closes = self.end.is_none() && first[first.len() - 1].attacks(self.start());
        let ends = if closes { Ends::Closed { start: self.start() } } else { self.ends() };
        let shuffle = Shuffle { seed: self.seed.unwrap_or(0), kept: &[], symmetry: self.symmetry };
        shuffle
            .within(&self.shape, ends, first, shuffle_budget)
            .map_or(MergeResult::GaveUp, MergeResult::Tour)
    }

    fn merge_unshuffled(&self, budget: u64) -> MergeResult {
        // Every budget must lead to the same tour or to none, so an open tour is settled for only
        // once a closed one has had exactly the default budget.
        let solve = |ends| merge::solve(&self.shape, ends, budget.min(DEFAULT_BUDGET));
        match self.preferred_ends().map(solve) {
            Some(MergeResult::Tour(squares)) => MergeResult::Tour(squares),
            Some(MergeResult::GaveUp) if budget < DEFAULT_BUDGET => MergeResult::GaveUp,
            _ => merge::solve(&self.shape, self.ends(), budget),
        }
    }

    /// The same request on a shape that has such a tour: this one if it has, else one with a few
    /// squares removed or added on its outline, and its parts joined. A given start and end and
    /// all settings are kept, but divide and conquer gives way to loop merging. `None` if no such
    /// shape was found within the budget.
    ///
    /// ```
    /// use knights_tour::{Board, Request};
    ///
    /// let request = Request::on(Board::new(9, 9)?).build()?.trimmed().unwrap();
    /// assert_eq!(request.shape().length(), 80);
    /// assert!(request.solve().into_tour().unwrap().is_closed());
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn trimmed(&self) -> Option<Self> {
        self.try_trimmed().ok()
    }

    /// As [`Self::trimmed`], but says why there is no such shape.
    pub(crate) fn try_trimmed(&self) -> Result<Self, Untrimmed> {
        if self.is_plain() && self.ruled_out().is_none() {
            return Ok(self.clone());
        }
        Shape::require_drawable(self.shape.board()).map_err(|_| Untrimmed::Hopeless)?;
        trim(self)
    }
}

/// The best that a board has from a start.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A closed tour.
    Closed(Tour),
    /// An open tour, and why the board has no closed one.
    Open(Tour, NoClosedTour),
    /// Why no tour of either kind begins on that square.
    Impossible(NoTour),
}

impl Solution {
    /// The tour, closed or open.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(solve(Board::new(5, 5)?, Square::new(0, 0))?.into_tour().unwrap().length(), 25);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn into_tour(self) -> Option<Tour> {
        match self {
            Self::Closed(tour) | Self::Open(tour, _) => Some(tour),
            Self::Impossible(_) => None,
        }
    }
}

/// Finds a closed tour from `start` if the board has one, else an open tour if that start has one,
/// in O(log side) time and memory. It is short for a [`Request`] with [`Goal::Any`].
///
/// The only error is a start that is not on the board.
///
/// ```
/// # use knights_tour::*;
/// assert!(matches!(solve(Board::new(8, 8)?, Square::new(0, 0))?, Solution::Closed(_)));
/// # Ok::<(), Error>(())
/// ```
pub fn solve(board: Board, start: Square) -> Result<Solution, Error> {
    let answer = Request::on(board).start(start).goal(Goal::Any).build()?.solve();
    Ok(match (answer, no_closed_tour(board)) {
        (Answer::Tour(tour), None) => Solution::Closed(tour),
        (Answer::Tour(tour), Some(reason)) => Solution::Open(tour, reason),
        (Answer::NoTour(reason), _) => Solution::Impossible(reason),
        _ => unreachable!("divide and conquer finds every tour that theory allows"),
    })
}
