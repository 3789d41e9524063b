//! What the lesson needs of an engine beyond searching: a look inside, and a way back.

use super::checkpoints::Checkpoint;
use crate::board::Square;
use crate::request::{Method, Request};
use crate::search::{backtrack::Backtrack, engine::Engine, pruned::Pruned, prunes};
use serde::Serialize;

/// Why a search that prunes will not go on from its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Stuck {
    /// A free square has only this many ways in or out, which is too few.
    Stranded { square: Square, ways: u8 },
    /// The start has no free neighbour left.
    CutOff,
}

pub(super) trait Inspect: Engine {
    /// The number of the placement that made a step of the path. The start has 0.
    fn placed(&self, step: usize) -> u64;
    /// The moves still to try from the knight's square, in order, with their counts if it keeps any.
    fn candidates(&self) -> Vec<(Square, Option<u8>)>;
    fn stuck(&self, request: &Request) -> Option<Stuck>;
    fn resume(&mut self, request: &Request, checkpoint: &Checkpoint);

    /// The last move must have been a placement.
    fn checkpoint(&self) -> Checkpoint {
        let steps = (2..=self.depth()).map(|step| (self.square(step), self.placed(step)));
        Checkpoint { placements: self.placements(), steps: steps.collect() }
    }
}

pub(super) fn engine(request: &Request) -> Option<Box<dyn Inspect>> {
    match request.method {
        Method::Divide | Method::Merge => None,
        _ if prunes(request) => Some(Box::new(Pruned::new(request))),
        _ => Some(Box::new(Backtrack::new(request))),
    }
}

impl Inspect for Backtrack {
    fn placed(&self, step: usize) -> u64 {
        self.placed[step]
    }

    fn candidates(&self) -> Vec<(Square, Option<u8>)> {
        self.untried().map(|square| (square, None)).collect()
    }

    fn stuck(&self, _: &Request) -> Option<Stuck> {
        None
    }

    fn resume(&mut self, request: &Request, checkpoint: &Checkpoint) {
        self.begin(request);
        for &(square, placement) in &checkpoint.steps {
            self.top -= self.untried().take_while(|&tried| tried != square).count();
            self.placements = placement - 1;
            self.run(1);
        }
    }
}

impl Inspect for Pruned {
    fn placed(&self, step: usize) -> u64 {
        self.placed[step]
    }

    fn candidates(&self) -> Vec<(Square, Option<u8>)> {
        let (trail, mut frame) = (&self.trail, self.trail.top());
        let cells = std::iter::from_fn(|| self.choose(&mut frame));
        cells.map(|cell| (trail.square(cell), Some(trail.cells[cell as usize]))).collect()
    }

    fn stuck(&self, request: &Request) -> Option<Stuck> {
        let trail = &self.trail;
        let [.., left, _] = trail.stack[..] else { return None };
        let stranded = trail.stranded_by(left.cell).map(|cell| {
            let square = trail.square(cell as u32);
            // A given end is counted as having a way out.
            let ways = trail.cells[cell] - u8::from(request.end == Some(square));
            Stuck::Stranded { square, ways }
        });
        let is_cut_off = trail.is_cut_off() && !trail.is_tour();
        is_cut_off.then_some(Stuck::CutOff).or(stranded)
    }

    /// A path may have a million steps, so those that it shares with the present one stay.
    fn resume(&mut self, _: &Request, Checkpoint { placements, steps }: &Checkpoint) {
        let present = &self.placed[2..=self.depth()];
        let shared = steps.iter().zip(present).take_while(|(step, now)| step.1 == **now).count();
        // The last shared step is made again, so that all its moves are untried.
        let fork = self.trail.stack[shared].cell;
        while self.depth() > shared {
            self.trail.lift();
        }
        self.trail.place(fork);
        for &(square, placement) in &steps[shared..] {
            let cell = self.trail.cell(square);
            while self.next_move().is_some_and(|tried| tried != cell) {}
            self.trail.place(cell);
            self.placed[self.trail.stack.len()] = placement;
        }
        self.placements = *placements;
    }
}
