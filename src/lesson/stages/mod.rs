//! The way from the first cover to the tour, recorded so that any stage of it can be shown.

#[cfg(test)]
mod tests;

use crate::board::{Edge, Shape, Square};
use crate::merge::cell::{KNIGHT, each};
use crate::merge::grid::Grid;
use crate::merge::join::Rhombus;
use crate::merge::loops::Loops;
use crate::merge::{SEED, find};
use crate::request::{DEFAULT_BUDGET, Ends};

/// What leads from one stage to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum ChangeKind {
    /// Two loops become one.
    Merge,
    /// The loops that could not be merged are shaken, all at once.
    Shake,
    /// The exact search finds the tour.
    Search,
}

/// The difference between a stage and the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub kind: ChangeKind,
    pub removed: Vec<Edge>,
    pub added: Vec<Edge>,
}

/// The loops at one stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// Each loop in the knight's order. If the tour is open, the path from its start comes first.
    pub loops: Vec<Vec<Square>>,
    /// A number for each loop. A loop keeps the number of its largest part at the stage before.
    pub numbers: Vec<u32>,
    /// `None` at the last stage, which is the tour.
    pub next: Option<Change>,
}

/// A number belongs to the loop through a square, for a range of stages.
struct Label {
    number: u32,
    at: u32,
    stages: std::ops::Range<usize>,
}

/// Every stage, from the first cover to the tour.
pub(crate) struct Stages {
    shape: Shape,
    ends: Ends,
    /// The moves that were flipped, as a square's number times 8 plus a direction.
    flips: Vec<u32>,
    /// For each stage, what led to it and how many flips were made by then.
    steps: Vec<(ChangeKind, usize)>,
    labels: Vec<Label>,
}

/// How [`solve`](crate::merge::solve) comes to its tour with the default budget, if it finds one.
pub(crate) fn stages(shape: &Shape, ends: Ends) -> Option<Stages> {
    let (flips, steps, labels) = Default::default();
    let mut recorder = Recorder {
        stages: Stages { shape: shape.clone(), ends, flips, steps, labels },
        grid: Grid::new(shape, ends, SEED, 0),
        loops: Loops::default(),
        first_label: 0,
        numbers: 0,
    };
    let mut budget = DEFAULT_BUDGET;
    let grid = find(shape, ends, &mut budget, &mut |grid, merged| match merged {
        None => recorder.catch_up(grid, ChangeKind::Shake),
        Some(rhombus) => recorder.merge(rhombus),
    });
    recorder.catch_up(&grid.ok()?, ChangeKind::Search);
    Some(recorder.stages)
}

impl Stages {
    /// The number of stages, at least 1.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// The stage with this index, which must be less than [`Self::len`].
    pub fn stage(&self, index: usize) -> Stage {
        let mut grid = Grid::new(&self.shape, self.ends, SEED, 0);
        let done = self.steps[index].1;
        for &flip in &self.flips[..done] {
            grid.flip(flip as usize / 8, flip as usize % 8);
        }
        let mut loops = Loops::default();
        loops.trace(&grid);
        let mut numbers = vec![0; loops.count];
        for label in self.labels.iter().filter(|label| label.stages.contains(&index)) {
            numbers[loops.of(label.at as usize)] = label.number;
        }
        let next = self.steps.get(index + 1).map(|&(kind, until)| {
            let mut change = Change { kind, removed: Vec::new(), added: Vec::new() };
            for &flip in &self.flips[done..until] {
                let (at, direction) = (flip as usize / 8, flip as usize % 8);
                let is_chosen = grid.cells[at].chosen & 1 << direction != 0;
                let list = if is_chosen { &mut change.removed } else { &mut change.added };
                list.push([grid.square(at), grid.square(grid.step(at, direction))]);
            }
            change
        });
        let start = self.ends.start();
        let loops = (0..loops.count).map(|number| loops.squares(&grid, number, start)).collect();
        Stage { loops, numbers, next }
    }
}

/// Follows the solver on a grid of its own.
struct Recorder {
    stages: Stages,
    grid: Grid,
    loops: Loops,
    /// The label of the first of `loops`. The others follow it.
    first_label: usize,
    /// How many numbers have been given out.
    numbers: u32,
}

impl Recorder {
    fn flip(&mut self, at: usize, direction: usize) -> usize {
        self.stages.flips.push((at * 8 + direction) as u32);
        self.grid.flip(at, direction)
    }

    fn merge(&mut self, (corner, sides): Rhombus) {
        sides.into_iter().fold(corner, |at, to| self.flip(at, to));
        let (one, other) = (self.loops.of(corner), self.loops.of(self.grid.step(corner, sides[1])));
        let smaller = self.loops.unite(one, other);
        self.stages.labels[self.first_label + smaller].stages.end = self.stages.len();
        self.stages.steps.push((ChangeKind::Merge, self.stages.flips.len()));
    }

    /// Makes one stage of all that differs in the solver's cover.
    fn catch_up(&mut self, solver: &Grid, kind: ChangeKind) {
        for at in (1..solver.cells.len()).step_by(2) {
            for direction in each((solver.cells[at].chosen ^ self.grid.cells[at].chosen) & KNIGHT) {
                self.flip(at, direction);
            }
        }
        let flips = self.stages.flips.len();
        if self.stages.steps.last().is_none_or(|&(_, before)| before < flips) {
            self.relabel();
            self.stages.steps.push((kind, flips));
        }
    }

    /// Traces the loops anew. Each old loop leaves its number to the new loop that has the most of
    /// its squares, and a new loop that is left several takes that of its largest part.
    fn relabel(&mut self) {
        let mut old = std::mem::take(&mut self.loops);
        self.loops.trace(&self.grid);
        let (mut shared, mut heirs) = (vec![0; old.traced()], vec![(0, 0); old.traced()]);
        for new in (0..self.loops.count).filter(|_| self.numbers > 0) {
            let squares = &self.loops.order[self.loops.span(new)];
            for &at in squares {
                let part = old.of(at as usize);
                shared[part] += 1;
                heirs[part] = heirs[part].max((shared[part], new));
            }
            squares.iter().for_each(|&at| shared[old.of(at as usize)] = 0);
        }
        let (now, labels) = (self.stages.len(), &mut self.stages.labels);
        let mut inherited = vec![(0, 0); self.loops.count];
        for (label, (squares, heir)) in labels[self.first_label..].iter_mut().zip(heirs) {
            label.stages.end = label.stages.end.min(now);
            inherited[heir] = inherited[heir].max((squares, label.number));
        }
        self.first_label = labels.len();
        for (new, (squares, mut number)) in inherited.into_iter().enumerate() {
            if squares == 0 {
                number = self.numbers;
                self.numbers += 1;
            }
            let at = self.loops.order[self.loops.span(new).start];
            labels.push(Label { number, at, stages: now..usize::MAX });
        }
    }
}
