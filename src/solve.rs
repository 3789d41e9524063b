//! A request in, an answer out: asks theory first, then the chosen method.

use crate::existence::{no_closed_tour, no_tour};
use crate::{Board, Error, Goal, NoClosedTour, NoTour, Progress, Request, Search, Square, Tour};

/// The placements between two reports on a search.
const STRIDE: u64 = 1 << 20;

/// What comes of a [`Request`], whatever its method.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Answer {
    /// A tour as it was asked for.
    Tour(Tour),
    /// A closed tour was asked for, and the board has only open ones.
    NoClosedTour(NoClosedTour),
    /// No tour of either kind begins on the start.
    NoTour(NoTour),
    /// The budget ran out, which proves nothing.
    GaveUp,
}

impl Answer {
    /// The tour, if there is one.
    pub fn into_tour(self) -> Option<Tour> {
        if let Self::Tour(tour) = self { Some(tour) } else { None }
    }
}

impl Request {
    /// Finds the tour, or says why there is none.
    pub fn solve(&self) -> Answer {
        self.solve_watched(|_| {})
    }

    /// As [`Self::solve`]. A long search is shown to `watch` from time to time.
    pub(crate) fn solve_watched(&self, mut watch: impl FnMut(&Search)) -> Answer {
        // Theory answers at once what a search might take years to find out.
        if let Some(reason) = no_tour(self.board, self.start) {
            return Answer::NoTour(reason);
        }
        if let (Goal::Closed, Some(reason)) = (self.goal, no_closed_tour(self.board)) {
            return Answer::NoClosedTour(reason);
        }
        let Some(mut search) = Search::of(self) else {
            return Answer::Tour(crate::divide::tour(self));
        };
        loop {
            match search.run(STRIDE.min(self.budget - search.placements())) {
                Progress::Found(tour) => return Answer::Tour(tour),
                Progress::Exhausted => return Answer::NoTour(NoTour::StartSearched),
                Progress::Unfinished if search.placements() == self.budget => {
                    return Answer::GaveUp;
                }
                Progress::Unfinished => watch(&search),
            }
        }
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
pub fn solve(board: Board, start: Square) -> Result<Solution, Error> {
    let answer = Request::on(board).start(start).goal(Goal::Any).build()?.solve();
    Ok(match (answer, no_closed_tour(board)) {
        (Answer::Tour(tour), None) => Solution::Closed(tour),
        (Answer::Tour(tour), Some(reason)) => Solution::Open(tour, reason),
        (Answer::NoTour(reason), _) => Solution::Impossible(reason),
        _ => unreachable!("divide and conquer finds every tour that theory allows"),
    })
}
