//! Gets the tour that was asked for, or says why there is none.

mod gave_up;

use super::{Failure, list_some, meter::Meter, say};
use crate::merge::Proof;
use crate::request::{Goal, Request};
use crate::solve::Answer;
use crate::tour::Tour;
use std::time::Instant;

/// With `stats`, it also says what the work was, whether or not there is a tour. `was_trimmed`
/// keeps it from advising what has just been tried.
pub fn tour(request: &Request, stats: bool, was_trimmed: bool) -> Result<Tour, Failure> {
    let (board, start) = (request.shape.board(), request.start());
    let (mut meter, began) = (Meter::new(), Instant::now());
    let (mut counts, mut last_path) = (String::new(), Vec::new());
    let answer = request.solve_watched(|search| {
        let placements = search.placements();
        meter.show(|| format!("searching: {placements} placements, depth {}", search.depth()));
        counts = format!("placements: {placements}\nbacktracks: {}\n", search.backtracks());
        if placements == request.budget() {
            last_path = search.path();
        }
    });
    drop(meter);
    if stats {
        say(&format!("{counts}time: {:.6} s\n", began.elapsed().as_secs_f64()));
    }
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
        Answer::Proof(proof) if was_trimmed => no_tour(request, &proof),
        Answer::Proof(proof) => no_tour(request, &proof) + ". --trim changes a board to fit",
        Answer::GaveUp => gave_up::explain(request, &last_path),
    }))
}

fn no_tour(request: &Request, proof: &Proof) -> String {
    let start = request.start();
    let tour = match (request.end, request.goal) {
        (Some(end), _) if request.end_on_default_start().is_some() => format!("tour to {end}"),
        (Some(end), _) => format!("tour from {start} to {end}"),
        (None, Goal::Any) => format!("tour from {start}"),
        (None, Goal::Closed) => "closed tour".into(),
    };
    format!("the board has no {tour}: {}", with_squares(proof))
}

fn with_squares(proof: &Proof) -> String {
    match proof {
        Proof::Parts { squares, .. } | Proof::TooFewMoves { squares, .. } => {
            format!("{proof}. Look at {}", list_some(squares))
        }
        _ => proof.to_string(),
    }
}
