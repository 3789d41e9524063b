//! Gets the tour that was asked for, or says why there is none.

use super::{Failure, meter::Meter};
use crate::{Answer, Request, Tour};

pub fn tour(request: &Request) -> Result<Tour, Failure> {
    let (board, &Request { start, budget, .. }) = (request.shape.board(), request);
    let mut meter = Meter::new();
    let answer = request.solve_watched(|search| {
        meter.show(|| {
            format!("searching: {} placements, depth {}", search.placements(), search.depth())
        });
    });
    Err(Failure::NoTour(match answer {
        Answer::Tour(tour) => return Ok(tour),
        Answer::NoClosedTour(reason) => format!(
            "{board} has no closed tour: {reason}. Add --open for a tour that does not close"
        ),
        Answer::NoTour(reason) => match board.nearest_start(start) {
            Some(nearest) => format!(
                "no tour of {board} starts on {start}: {reason}. The nearest start with an open tour is {nearest}"
            ),
            None => format!(
                "{board} has no tour: {reason}. The nearest size with one is {}",
                board.nearest_with_tour()
            ),
        },
        Answer::Proof(proof) => format!("no tour: {proof}"),
        Answer::GaveUp => format!(
            "gave up after {budget} placements. A tour exists: raise --budget, or use --method divide"
        ),
    }))
}
