//! Going to any place in a search, a stride at a time. Going back means returning to a checkpoint
//! and running on from there.

use super::{Checkpoints, Lesson, Status};
use serde::{Deserialize, Serialize};

/// A place in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct Spot {
    pub placement: u64,
    /// How far the knight has backed up since. A depth that it does not come to is passed over.
    pub depth: u64,
    /// The lines that have run since that move. It stops at the last before the next move.
    pub line: u32,
}

impl Lesson {
    /// Takes one step back, or sets out for it. [`Self::travel`] finishes that.
    pub fn back(&mut self) {
        let (Spot { placement, depth, .. }, line) = (self.spot(), u32::MAX);
        if self.end == Some(Status::Exhausted) {
            self.go_to(Spot { placement, depth, line });
        } else if self.line > 0 {
            self.line -= 1;
        } else if self.left.is_some() {
            self.go_to(Spot { placement, depth: depth + 1, line });
        } else if placement > 0 {
            self.go_to(Spot { placement: placement - 1, depth: depth - 1, line });
        }
    }

    /// Sets out for a place, whatever the budget. [`Self::travel`] goes there.
    pub fn go_to(&mut self, target: Spot) {
        let now = self.spot();
        let is_behind = target.placement < now.placement
            || target.placement == now.placement && target.depth > now.depth && self.left.is_some()
            || self.end == Some(Status::Exhausted);
        let checkpoint = self.checkpoints.before(target.placement);
        if is_behind || checkpoint.placements > now.placement {
            self.engine.resume(&self.request, checkpoint);
            (self.end, self.left) = (None, None);
        }
        let budget = self.request.budget().max(1);
        self.limit = self.limit.max(target.placement.div_ceil(budget).saturating_mul(budget));
        (self.target, self.line) = (Some(target), 0);
    }

    /// Goes one stride towards the target. False once it is there, or the search has ended first.
    pub fn travel(&mut self) -> bool {
        let Some(target) = self.target else { return false };
        let now = self.engine.placements();
        if now < target.placement && self.end.is_none() {
            let near = Checkpoints::near(target.placement);
            self.advance(if now < near { near } else { target.placement } - now);
            if self.engine.placements() == near && self.end.is_none() {
                self.checkpoints.keep_near(self.engine.checkpoint());
            }
            return true;
        }
        while self.end.is_none() && self.engine.depth() as u64 > target.depth && self.retreat() {}
        self.stand_on_line(if now < target.placement { usize::MAX } else { target.line as usize });
        if self.line > 0 || self.left.is_some() {
            self.keep_going();
        }
        self.target = None;
        false
    }
}
