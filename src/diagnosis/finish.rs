//! Finishes a path. What a path leaves is a board with holes and a start.

use crate::board::{Shape, Square};
use crate::merge::{MergeResult, solve};
use crate::request::Ends;

/// A tour that begins with a legal path of one square or more, and ends on `end`. If that is the
/// path's own start, the tour closes.
pub(crate) fn finish(
    shape: &Shape,
    path: &[Square],
    end: Option<Square>,
    budget: u64,
) -> MergeResult {
    let (behind, start) = (&path[..path.len() - 1], path[path.len() - 1]);
    let ends = match end {
        None => Ends::Open { start },
        Some(end) if end == start => Ends::Closed { start },
        Some(end) => Ends::Between { start, end },
    };
    let holes = shape.holes().chain(behind.iter().copied().filter(|&at| Some(at) != end));
    let left = Shape::new(shape.board(), holes).expect("the knight's square is left");
    match solve(&left, ends, budget) {
        MergeResult::Tour(rest) => MergeResult::Tour(
            behind.iter().copied().chain(rest).take(shape.length() as usize).collect(),
        ),
        result => result,
    }
}

/// How many steps two paths have in common.
pub(crate) fn shared_steps(one: &[Square], other: &[Square]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}
