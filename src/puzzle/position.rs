//! The numbers that are written on a puzzle's board, and the gaps between them.

use super::graph::{Graph, MOST, Set};

#[derive(Clone)]
pub struct Position<'a> {
    pub graph: &'a Graph,
    /// The square of each step, with a step to spare on each side.
    squares: [Option<u8>; MOST + 2],
    /// The step on each square, or 0.
    steps: [u8; MOST],
    pub free: Set,
}

/// A run of missing steps, between two that are written or at an end of the tour.
#[derive(Clone, Copy)]
pub struct Gap {
    pub first: usize,
    pub last: usize,
}

impl Gap {
    pub fn len(self) -> usize {
        self.last + 1 - self.first
    }
}

impl<'a> Position<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, squares: [None; MOST + 2], steps: [0; MOST], free: graph.all() }
    }

    pub fn write(&mut self, step: usize, at: usize) {
        (self.squares[step], self.steps[at]) = (Some(at as u8), step as u8);
        self.free &= !(1 << at);
    }

    pub fn erase(&mut self, step: usize) {
        if let Some(at) = self.squares[step].take() {
            self.steps[usize::from(at)] = 0;
            self.free |= 1 << at;
        }
    }

    pub fn square_of(&self, step: usize) -> Option<usize> {
        self.squares[step].map(usize::from)
    }

    pub fn step_on(&self, at: usize) -> Option<usize> {
        Some(usize::from(self.steps[at])).filter(|&step| step > 0)
    }

    /// Whether the tour has this step, and it is not written.
    pub fn lacks(&self, step: usize) -> bool {
        (1..=self.graph.len()).contains(&step) && self.squares[step].is_none()
    }

    /// The written steps in order, each with its square.
    pub fn written(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..=self.graph.len()).filter_map(|step| Some((step, self.square_of(step)?)))
    }

    pub fn gaps(&self) -> impl Iterator<Item = Gap> {
        let mut next = 1;
        std::iter::from_fn(move || {
            let first = (next..=self.graph.len()).find(|&step| self.lacks(step))?;
            next = (first..).find(|&step| !self.lacks(step))?;
            Some(Gap { first, last: next - 1 })
        })
    }

    /// For each step of a gap, the free squares that it may have on a walk between the two written
    /// steps round the gap. `None` if the gap is at an end of the tour.
    pub fn reach(&self, gap: Gap) -> Option<Vec<Set>> {
        let (from, to) = (self.square_of(gap.first - 1)?, self.square_of(gap.last + 1)?);
        let mut reach = vec![self.free; gap.len()];
        let narrow = |near: Set, squares: &mut Set| {
            *squares &= self.graph.around(near);
            *squares
        };
        reach.iter_mut().fold(1 << from, narrow);
        reach.iter_mut().rev().fold(1 << to, narrow);
        Some(reach)
    }
}
