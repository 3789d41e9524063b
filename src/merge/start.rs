//! Chooses the start of a request that gives none.

use super::{MergeResult, solve};
use crate::board::{Shape, Square};
use crate::request::{DEFAULT_BUDGET, Ends, Request};

impl Request {
    /// The same request with its start filled in. Where any start will do, finding one takes a
    /// tour, so this may end in a proof that there is none, or give up.
    pub(crate) fn with_start(&self) -> Result<Self, MergeResult> {
        let budget = self.merging_budget().unwrap_or(DEFAULT_BUDGET);
        let start = match self.end_on_default_start() {
            Some(end) => start_for(&self.shape, end, budget)?,
            None => self.start(),
        };
        Ok(Self { start: Some(start), ..self.clone() })
    }

    /// As [`Self::with_start`], for a search, which must begin somewhere even if there is no tour.
    pub(crate) fn with_any_start(&self) -> Self {
        self.with_start().unwrap_or_else(|_| Self { start: Some(self.start()), ..self.clone() })
    }
}

/// A square from which a tour leads to `end`: the last square of a tour that begins there.
pub(super) fn start_for(shape: &Shape, end: Square, budget: u64) -> Result<Square, MergeResult> {
    match solve(shape, Ends::Open { start: end }, budget) {
        MergeResult::Tour(squares) => Ok(squares[squares.len() - 1]),
        no_tour => Err(no_tour),
    }
}
