//! Gets a tour by the chosen method, or says why there is none.

use super::{Failure, args::How, meter::Meter};
use crate::{Board, Goal, Progress, Search, Solution, Square, Tour, solve};

/// The placements between two looks at the clock.
const STRIDE: u64 = 1 << 20;

pub fn tour(board: Board, start: Square, how: &How) -> Result<Tour, Failure> {
    let Some(strategy) = how.method.strategy() else { return constructed(board, start, how.open) };
    let mut search =
        Search::new(strategy, board, start, if how.open { Goal::Any } else { Goal::Closed })?;
    // Theory answers at once what the search might take years to find out.
    constructed(board, start, how.open)?;

    let budget = how.budget.unwrap_or(strategy.default_budget());
    let mut meter = Meter::new();
    while search.placements() < budget {
        match search.run(STRIDE.min(budget - search.placements())) {
            Progress::Found(tour) => return Ok(tour),
            Progress::Exhausted => {
                return Err(Failure::NoTour("no tour exists: the search tried every path".into()));
            }
            Progress::Unfinished => {
                meter.show(|| {
                    format!(
                        "searching: {} placements, depth {}",
                        search.placements(),
                        search.depth()
                    )
                });
            }
        }
    }
    Err(Failure::NoTour(format!(
        "gave up after {budget} placements. A tour exists: raise --budget, or use --method divide"
    )))
}

fn constructed(board: Board, start: Square, accept_open: bool) -> Result<Tour, Failure> {
    let message = match solve(board, start)? {
        Solution::Closed(tour) => return Ok(tour),
        Solution::Open(tour, _) if accept_open => return Ok(tour),
        Solution::Open(_, reason) => {
            format!(
                "{board} has no closed tour: {reason}. Add --open for a tour that does not close"
            )
        }
        Solution::Impossible(reason) => match board.nearest_start(start) {
            Some(nearest) => format!(
                "no tour of {board} starts on {start}: {reason}. The nearest start with an open tour is {nearest}"
            ),
            None => format!(
                "{board} has no tour: {reason}. The nearest size with one is {}",
                board.nearest_with_tour()
            ),
        },
    };
    Err(Failure::NoTour(message))
}
