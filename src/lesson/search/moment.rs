//! All that the page shows of one place in a search: the line, the eight moves and the tree. Small
//! numbers are `u32`, since a `usize` would reach JS as a BigInt.

use super::array::Cell;
use super::inspect::Stuck;
use super::{Lesson, lines::Line};
use crate::board::Square;
use crate::request::{Goal, Method};
use serde::Serialize;

/// Of a longer path, the tree has this many steps from the start, and the rest from the knight's end.
const MOST_LEVELS: usize = 100;
const FIRST_LEVELS: usize = 30;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// The line that has just run, and the place in `moves` of the move that it is about.
    pub line: Line,
    pub index: Option<u32>,
    /// The square that the last move cleared, if it was a step back. The outermost call clears the
    /// start without a move, and on that line there is none.
    pub left: Option<Square>,
    pub stuck: Option<Stuck>,
    /// Whether the program takes the path for a tour.
    pub is_tour: bool,
    /// The eight moves round the knight, in the program's order.
    pub moves: Vec<Target>,
    /// The free moves that are still to try, in the order in which they will be.
    pub candidates: Vec<Candidate>,
    /// The tree, from the start. Warnsdorff's rule has none.
    pub levels: Vec<Level>,
    /// How many steps from the start have never been taken back.
    pub settled: u32,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Target {
    /// The move's place in the classic order, from 1.
    pub name: u8,
    pub row: i32,
    pub col: i32,
    pub state: MoveState,
    /// What a test without a bounds check reads for it, if there is one.
    pub cell: Option<Cell>,
    /// The step on the square that is read, or 0.
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MoveState {
    Off,
    Hole,
    Taken,
    /// The given end, before its time.
    Kept,
    /// Free, and searched in vain.
    Tried,
    Free,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Candidate {
    pub square: Square,
    /// Its onward moves to free squares, if the search counts them.
    pub onward: Option<u8>,
    /// Whether it counts one more, as the way home or as the end.
    pub finishes: bool,
}

/// A call on the stack.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct Level {
    pub step: u32,
    pub square: Square,
    /// The program's `i` in this call, unless it is the innermost.
    pub index: Option<u32>,
    /// Its free moves, and how many of them have been searched in vain.
    pub branches: u32,
    pub failed: u32,
    /// The placements since its own.
    pub below: u64,
}

impl Lesson {
    pub fn moment(&self) -> Moment {
        let (board, depth) = (self.request.shape.board(), self.engine.depth());
        let lines = self.lines();
        let has_ended = self.end.is_some() && !self.by_line;
        let (line, index) = lines[if has_ended { lines.len() - 1 } else { self.line }];
        let candidates = self.engine.candidates().into_iter().map(|(square, count)| {
            let finishes = match self.request.goal {
                Goal::Closed => square.attacks(self.request.start()),
                Goal::Any => self.request.end == Some(square),
            };
            Candidate { square, onward: count.map(|count| count - u8::from(finishes)), finishes }
        });
        let (mut moves, mut levels, mut settled) = (Vec::new(), Vec::new(), 0);
        if self.request.method == Method::Backtrack {
            let mut steps = vec![0; board.area() as usize];
            (1..=depth).for_each(|step| steps[board.index(self.engine.square(step))] = step);
            let shown = (1..=depth)
                .filter(|step| *step <= FIRST_LEVELS || step + MOST_LEVELS - FIRST_LEVELS > depth);
            levels = shown.map(|step| self.level(step, &steps)).collect();
            moves = self.targets(depth, &steps).into();
            settled = (1..=depth).take_while(|&step| self.engine.placed(step) < step as u64).count()
                as u32;
        }
        let clears_start = line == Line::Clear && self.line > 0;
        let (left, stuck) = (self.left.filter(|_| !clears_start), self.engine.stuck(&self.request));
        let (index, candidates) = (index.map(|i| i as u32), candidates.collect());
        let is_tour = lines.contains(&(Line::Done, None));
        Moment { line, index, left, stuck, is_tour, moves, candidates, levels, settled }
    }

    /// How many of the eight moves from a step are done with.
    fn passed(&self, step: usize) -> usize {
        let from = self.engine.square(step);
        match self.left {
            _ if step < self.engine.depth() => self.index_of(from, self.engine.square(step + 1)),
            Some(left) => self.index_of(from, left) + 1,
            None if self.end == Some(super::Status::Exhausted) => 8,
            None => 0,
        }
    }

    /// The moves from a step, as its call sees them. `steps` has each square's step, row by row.
    fn targets(&self, step: usize, steps: &[usize]) -> [Target; 8] {
        let (shape, from) = (&self.request.shape, self.engine.square(step));
        let (offsets, passed) = (self.offsets(), self.passed(step));
        let step_on = |square| steps[shape.board().index(square)];
        std::array::from_fn(|i| {
            let to = shape.board().shifted(from, offsets[i]);
            let state = match to {
                None => MoveState::Off,
                Some(to) if !shape.contains(to) => MoveState::Hole,
                Some(to) if (1..=step).contains(&step_on(to)) => MoveState::Taken,
                _ if to == self.request.end && step as u64 + 1 < shape.length() => MoveState::Kept,
                _ if i < passed => MoveState::Tried,
                _ => MoveState::Free,
            };
            let (row, col) = (from.row() as i32 + offsets[i].0, from.col() as i32 + offsets[i].1);
            let cell = self.array.map(|array| array.cell(&self.request, row, col));
            let read = if let Some(Cell::Square { square }) = cell { Some(square) } else { to };
            let name = self.request.order.0[i] + 1;
            Target { name, row, col, state, cell, step: read.map_or(0, step_on) as u32 }
        })
    }

    fn level(&self, step: usize, steps: &[usize]) -> Level {
        let targets = self.targets(step, steps);
        let count = |state| targets.iter().filter(|target| target.state == state).count() as u32;
        Level {
            step: step as u32,
            square: self.engine.square(step),
            index: (step < self.engine.depth()).then(|| self.passed(step) as u32),
            branches: count(MoveState::Tried) + count(MoveState::Free),
            failed: count(MoveState::Tried),
            below: self.engine.placements() - self.engine.placed(step),
        }
    }
}
