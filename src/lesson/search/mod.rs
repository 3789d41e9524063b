//! A search as the page teaches it: forwards and backwards, by placement or by line of the program.
//!
//! The fast engines do all the searching. They stop only after a move, which is a placement or a
//! step back from a dead end, and [`lines`] works out what the program does between two moves.

mod array;
mod checkpoints;
mod inspect;
mod lines;
mod moment;
pub(crate) mod program;
#[cfg(test)]
mod tests;
mod travel;

pub(crate) use {moment::Moment, travel::Spot};

use crate::board::Square;
use crate::request::{Goal, Method, Request};
use crate::search::engine::Halt;
use crate::search::starts_complete;
use array::Array;
use checkpoints::Checkpoints;
use inspect::Inspect;
use serde::Serialize;

/// The placements between two looks at the clock: a fraction of a millisecond.
pub(crate) const STRIDE: u64 = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Searching,
    Found,
    Exhausted,
    GaveUp,
}

pub(crate) struct Lesson {
    request: Request,
    /// Set if the test for a move from the start has no bounds check.
    array: Option<Array>,
    engine: Box<dyn Inspect>,
    checkpoints: Checkpoints,
    /// How the search has ended, if it has.
    end: Option<Status>,
    /// The placements at which it next gives up.
    limit: u64,
    /// The square that the last move cleared, if it was a step back.
    left: Option<Square>,
    line: usize,
    /// Whether a step is a line of the program, rather than a move.
    by_line: bool,
    /// Where [`Self::travel`] is going.
    target: Option<Spot>,
}

impl Lesson {
    /// `None` unless the method is a search. With a `width`, the board lies in an array that wide
    /// and the bounds check is left out, if [`Array::of`] allows it.
    pub fn new(request: &Request, width: Option<u32>) -> Option<Self> {
        let request = &request.with_any_start();
        let array = width.and_then(|width| Array::of(request, width));
        let goal = if array.is_some() { Goal::Any } else { request.goal };
        Some(Self {
            request: request.clone(),
            array,
            engine: inspect::engine(&Request { goal, ..request.clone() })?,
            checkpoints: Checkpoints::new(request.shape.length()),
            end: starts_complete(request).then_some(Status::Found),
            limit: request.budget(),
            left: None,
            line: 0,
            by_line: false,
            target: None,
        })
    }

    pub fn status(&self) -> Status {
        match self.end {
            Some(end) if !self.has_next_line() => end,
            None if self.engine.placements() >= self.limit => Status::GaveUp,
            _ => Status::Searching,
        }
    }

    /// Whether the test without a bounds check has accepted a tour that does not close.
    pub fn is_false_tour(&self) -> bool {
        let closes = self.knight().attacks(self.request.start());
        self.status() == Status::Found && self.array.is_some() && !closes
    }

    pub fn spot(&self) -> Spot {
        let (placement, depth) = (self.engine.placements(), self.engine.depth() as u64);
        Spot { placement, depth, line: self.line as u32 }
    }

    pub fn path(&self) -> Vec<Square> {
        self.engine.path()
    }

    /// Only backtracking has a program, so Warnsdorff's rule always steps by moves.
    pub fn step_by_line(&mut self, by_line: bool) {
        self.by_line = by_line && self.request.method == Method::Backtrack;
        self.stand_on_line(if self.end.is_some() { usize::MAX } else { 0 });
    }

    /// After giving up, allows as many placements again.
    pub fn keep_going(&mut self) {
        if self.status() == Status::GaveUp {
            self.limit = self.limit.saturating_add(self.request.budget());
        }
    }

    /// Takes one step, unless the search has ended or given up.
    pub fn forward(&mut self) {
        if self.status() != Status::Searching {
        } else if self.has_next_line() {
            self.line += 1;
        } else if !self.retreat() {
            self.advance(1);
        }
    }

    /// Runs one stride at full speed. False once the search has ended or given up.
    pub fn run(&mut self) -> bool {
        if self.end.is_none() && self.engine.placements() < self.limit {
            self.advance(self.limit - self.engine.placements());
        }
        if self.end.is_some() {
            self.stand_on_line(usize::MAX);
        }
        self.status() == Status::Searching
    }

    fn has_next_line(&self) -> bool {
        self.by_line && self.line + 1 < self.lines().len()
    }

    fn stand_on_line(&mut self, line: usize) {
        self.line = if self.by_line { line.min(self.lines().len() - 1) } else { 0 };
    }

    fn knight(&self) -> Square {
        self.engine.square(self.engine.depth())
    }

    fn retreat(&mut self) -> bool {
        let knight = self.knight();
        let has_retreated = self.engine.retreat();
        if has_retreated {
            (self.left, self.line) = (Some(knight), 0);
        }
        has_retreated
    }

    /// Makes at most that many placements, and stops where a checkpoint may be due.
    fn advance(&mut self, most: u64) {
        (self.left, self.line) = (None, 0);
        let halt = self.engine.run(most.min(STRIDE - self.engine.placements() % STRIDE));
        self.end = match (halt, self.array) {
            (Halt::Paused, _) => None,
            (Halt::Exhausted, _) => Some(Status::Exhausted),
            (Halt::Found, Some(array)) if !self.knight().attacks(self.request.start()) => {
                array.finds(self.request.start(), self.knight()).then_some(Status::Found)
            }
            (Halt::Found, _) => Some(Status::Found),
        };
        if self.end.is_none() && self.checkpoints.is_due(self.engine.placements()) {
            self.checkpoints.keep(self.engine.checkpoint());
        }
    }
}
