//! Places that a search has passed, from which it can run on. A path is all that it takes to come
//! back to one, because the moves that were tried before each step follow from the order of trying.

use super::STRIDE;
use crate::board::Square;

/// The steps that all checkpoints may hold together, at 16 bytes each.
const MOST_STEPS: usize = 1 << 20;
/// Two milliseconds of backtracking in wasm.
const LEAST_INTERVAL: u64 = 16 * STRIDE;
/// A step back costs at most this many placements, except for one in as many.
const NEAR: u64 = 1024;

/// A search just after a placement.
#[derive(Default)]
pub(super) struct Checkpoint {
    pub placements: u64,
    /// The square of each step from the second, and the number of the placement that took it.
    pub steps: Vec<(Square, u64)>,
}

pub(super) struct Checkpoints {
    interval: u64,
    /// One for every multiple of the interval that has been reached, from 0.
    regular: Vec<Checkpoint>,
    /// How many steps those hold.
    steps: usize,
    /// One just before the place that was last gone to.
    near: Checkpoint,
}

impl Checkpoints {
    /// For a search whose paths are at most that long. Copying them must cost little beside it.
    pub fn new(length: u64) -> Self {
        let interval = LEAST_INTERVAL.max(16 * length).next_power_of_two();
        Self { interval, regular: vec![Checkpoint::default()], steps: 0, near: Default::default() }
    }

    pub fn is_due(&self, placements: u64) -> bool {
        placements == self.regular.len() as u64 * self.interval
    }

    /// Adds the one that is due. When they hold too much, every other one is dropped.
    pub fn keep(&mut self, checkpoint: Checkpoint) {
        self.steps += checkpoint.steps.len();
        self.regular.push(checkpoint);
        if self.steps > MOST_STEPS {
            self.interval *= 2;
            self.regular.retain(|kept| kept.placements.is_multiple_of(self.interval));
            self.steps = self.regular.iter().map(|kept| kept.steps.len()).sum();
        }
    }

    /// Where to keep one on the way to a placement, since the next step is likely to be back again.
    pub fn near(placement: u64) -> u64 {
        placement - placement % NEAR
    }

    pub fn keep_near(&mut self, checkpoint: Checkpoint) {
        self.near = checkpoint;
    }

    /// The latest that is not past a placement.
    pub fn before(&self, placement: u64) -> &Checkpoint {
        let last = self.regular.len() as u64 - 1;
        let regular = &self.regular[last.min(placement / self.interval) as usize];
        let is_near = (regular.placements..=placement).contains(&self.near.placements);
        if is_near { &self.near } else { regular }
    }
}
