//! From the numbers in a table's cells to a sequence of squares.

use super::rows::Cell;
use crate::format::read::judge::{Walk, name};
use crate::format::read::{Flaw, FlawKind, Outcome, Report, Shape};
use crate::{Board, Square};

pub fn square_of(board: Board, place: u32) -> Square {
    Square::new(place / board.cols(), place % board.cols())
}

/// The cells in the order of their numbers, for as long as each number is there just once.
pub struct Order {
    base: u32,
    places: Vec<u32>,
    /// Why the order ends early, and the cells at fault.
    gap: Option<(FlawKind, Vec<u32>)>,
}

impl Order {
    pub fn of(cells: &[Cell], base: u32) -> Self {
        const NOWHERE: u32 = u32::MAX;
        let steps = || {
            let step = |(cell, place): (&Cell, u32)| match cell {
                Cell::Number(number) => Some((number.checked_sub(base)? as usize, place)),
                _ => None,
            };
            cells.iter().zip(0..).filter_map(step)
        };
        let mut places = vec![NOWHERE; cells.len()];
        let mut first_twice = usize::MAX;
        let mut first_surplus = None;
        for (step, place) in steps() {
            match places.get_mut(step) {
                Some(slot) if *slot == NOWHERE => *slot = place,
                Some(_) => {
                    first_twice = first_twice.min(step);
                    first_surplus.get_or_insert(place);
                }
                None => drop(first_surplus.get_or_insert(place)),
            }
        }
        let len = places
            .iter()
            .position(|&place| place == NOWHERE)
            .unwrap_or(places.len())
            .min(first_twice);
        places.truncate(len);
        let holding =
            |wanted| steps().filter(move |&(step, _)| step == wanted).map(|(_, place)| place);
        let gap = if len == first_twice {
            Some((FlawKind::NumberTwice, holding(len).take(2).collect()))
        } else {
            // A number that is too large or comes twice is likely to be the missing one, mistyped.
            let surplus = if first_twice == usize::MAX {
                first_surplus.into_iter().collect()
            } else {
                holding(first_twice).take(2).collect()
            };
            steps().any(|(step, _)| step > len).then_some((FlawKind::NumberMissing, surplus))
        };
        Self { base, places, gap }
    }

    /// The moves before the first that is no knight's, if the cells are laid on that board.
    pub fn legal_moves(&self, board: Board) -> usize {
        let is_legal = |two: &&[u32]| square_of(board, two[0]).attacks(square_of(board, two[1]));
        self.places.windows(2).take_while(is_legal).count()
    }

    pub fn judge(&self, board: Board, shape: Shape) -> Report {
        let square = |&place: &u32| square_of(board, place);
        let walk = Walk {
            board,
            squares: self.places.iter().map(square).collect(),
            first_step: self.base,
        };
        let report = walk.judge(shape, self.base, &|index| name(square(&self.places[index])));
        let (None, Some((kind, places))) = (&report.flaw, &self.gap) else { return report };
        let marks: Vec<_> = places.iter().map(square).collect();
        let step = self.places.len() as u64 + u64::from(self.base);
        let names: Vec<_> = marks.iter().copied().map(name).collect();
        let (square, other_square) = match kind {
            FlawKind::NumberTwice => (names[0].clone(), names[1].clone()),
            _ => (names.join(", "), String::new()),
        };
        let flaw = Flaw {
            kind: *kind,
            step,
            square,
            other_step: step.saturating_sub(1),
            other_square,
            marks,
        };
        Report { outcome: Outcome::Invalid, flaw: Some(flaw), ..report }
    }
}
