//! The lines that the program runs from one move of the knight to the next.

use super::{Lesson, Status};
use crate::board::{MOVES, Square};
use serde::Serialize;

/// The lines of `tour` on which the lesson stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Line {
    Place,
    /// Asks whether the path is a tour.
    Full,
    Done,
    Prune,
    /// Asks whether a move is free.
    Try,
    Deeper,
    Clear,
    Fail,
}

impl Lesson {
    /// The moves as (row, column) offsets, in the order of trying.
    pub(super) fn offsets(&self) -> [(i32, i32); 8] {
        self.request.order.0.map(|place| MOVES[usize::from(place)])
    }

    /// The program's `i` for a move.
    pub(super) fn index_of(&self, from: Square, to: Square) -> usize {
        let board = self.request.shape.board();
        self.offsets().iter().take_while(|&&offset| board.shifted(from, offset) != Some(to)).count()
    }

    /// Each line with the `i` that it is about, if any. The first is the move's own, and there is
    /// always one.
    pub(super) fn lines(&self) -> Vec<(Line, Option<usize>)> {
        let plain = |lines: &[Line]| lines.iter().map(|&line| (line, None)).collect::<Vec<_>>();
        let knight = self.knight();
        let mut lines = match (self.end, self.left) {
            (Some(Status::Exhausted), _) => return plain(&[Line::Fail]),
            (Some(_), _) => return plain(&[Line::Place, Line::Full, Line::Done]),
            (None, Some(_)) => plain(&[Line::Clear, Line::Fail]),
            (None, None) if self.request.prune => plain(&[Line::Place, Line::Full, Line::Prune]),
            (None, None) => plain(&[Line::Place, Line::Full]),
        };
        if self.engine.stuck(&self.request).is_some() {
            return lines;
        }
        let first = self.left.map_or(0, |left| self.index_of(knight, left) + 1);
        let next = self.engine.candidates().first().map(|&(to, _)| self.index_of(knight, to));
        lines.extend((first..=next.unwrap_or(7)).map(|i| (Line::Try, Some(i))));
        match next {
            Some(_) => lines.push((Line::Deeper, next)),
            None if self.engine.depth() == 1 => lines.push((Line::Clear, None)),
            None => {}
        }
        lines
    }
}
