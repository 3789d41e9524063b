//! The step at which a search went wrong: the first after which no tour can be completed.
//!
//! What a path leaves is a board with holes and two ends, which loop merging decides. A path that is
//! lost stays lost as it grows, so the step is found by bisection.

pub(crate) mod estimate;
pub(crate) mod finish;
#[cfg(test)]
mod tests;

use crate::board::Square;
use crate::merge::{MergeResult, Proof};
use crate::request::{Goal, Request};
use finish::{finish, shared_steps};

/// A budget for loop merging that lasts about a frame in wasm, and is enough for an ordinary
/// 100×100 board.
pub(crate) const QUICK_BUDGET: u64 = 800_000;

/// Why no tour begins with a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// These steps take every neighbour of the start, so the knight cannot come home.
    CutOff(Vec<u32>),
    /// A proof about the squares that are left, with the knight's and the one that it must reach.
    Proof(Proof),
}

#[derive(Clone, Debug)]
pub(crate) struct Lost {
    /// From the start to the step that lost the tour.
    pub path: Vec<Square>,
    pub reason: Reason,
}

/// What is known about the paths of one search. Successive paths have most steps in common, so it
/// is kept from one to the next.
pub(crate) struct Diagnosis {
    request: Request,
    /// A tour, or else a path that loop merging could not decide.
    hopeful: Vec<Square>,
    lost: Option<Lost>,
}

impl Diagnosis {
    pub fn new(request: &Request) -> Self {
        Self { request: request.with_any_start(), hopeful: Vec::new(), lost: None }
    }

    /// Asks loop merging one more question about the path. False if there is none left to ask.
    pub fn refine(&mut self, path: &[Square]) -> bool {
        let good = shared_steps(&self.hopeful, path);
        let steps = match self.lost(path) {
            Some(lost) => good.midpoint(lost.path.len()),
            None => path.len(),
        };
        if steps <= good {
            return false;
        }
        let path = path[..steps].to_vec();
        match self.complete(&path) {
            Ok(tour) => self.hopeful = tour.unwrap_or(path),
            Err(reason) => self.lost = Some(Lost { path, reason }),
        }
        true
    }

    /// The shortest beginning of the path that has been proved lost.
    pub fn lost(&self, path: &[Square]) -> Option<&Lost> {
        self.lost.as_ref().filter(|lost| path.starts_with(&lost.path))
    }

    /// Whether a tour is known that begins with the path.
    pub fn can_complete(&self, path: &[Square]) -> bool {
        path.is_empty()
            || self.hopeful.len() as u64 == self.request.shape.length()
                && self.hopeful.starts_with(path)
    }

    /// A tour that begins with the path, or `None` if loop merging gave up.
    fn complete(&self, path: &[Square]) -> Result<Option<Vec<Square>>, Reason> {
        let Request { shape, end, goal, .. } = &self.request;
        let start = self.request.start();
        let (behind, knight) = (&path[..path.len() - 1], path[path.len() - 1]);
        let is_full = path.len() as u64 == shape.length();
        let end = if *goal == Goal::Closed { Some(start) } else { *end };
        if *goal == Goal::Closed && !behind.is_empty() {
            let neighbours = shape.board().moves_from(start).filter(|&at| shape.contains(at));
            let steps =
                neighbours.map(|at| Some(1 + path.iter().position(|&step| step == at)? as u32));
            if let Some(mut steps) = steps.collect::<Option<Vec<_>>>()
                && !(is_full && knight.attacks(start))
            {
                steps.sort_unstable();
                return Err(Reason::CutOff(steps));
            }
        }
        if is_full && !behind.is_empty() {
            return Ok(Some(path.to_vec()));
        }
        match finish(shape, path, end, QUICK_BUDGET) {
            MergeResult::Tour(tour) => Ok(Some(tour)),
            MergeResult::Proof(proof) => Err(Reason::Proof(proof)),
            MergeResult::GaveUp => Ok(None),
        }
    }
}
