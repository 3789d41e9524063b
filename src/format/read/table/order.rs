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
    gap: Option<Gap>,
}

/// Why an order ends early.
struct Gap {
    kind: FlawKind,
    /// The cells at fault, and the number that they hold.
    places: Vec<u32>,
    number: u32,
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
        let mut too_large = None;
        for (step, place) in steps() {
            match places.get_mut(step) {
                Some(slot) if *slot == NOWHERE => *slot = place,
                Some(_) => {
                    first_twice = first_twice.min(step);
                }
                None => too_large = too_large.or(Some(step)),
            }
        }
        let len = places
            .iter()
            .position(|&place| place == NOWHERE)
            .unwrap_or(places.len())
            .min(first_twice);
        places.truncate(len);
        // A number that comes twice or is too large is likely to be the missing one, mistyped.
        let culprit = Some(first_twice).filter(|&step| step != usize::MAX).or(too_large);
        let has_gap = len == first_twice || steps().any(|(step, _)| step > len);
        let gap = has_gap.then(|| Gap {
            kind: if len == first_twice { FlawKind::NumberTwice } else { FlawKind::NumberMissing },
            places: steps()
                .filter(|&(step, _)| Some(step) == culprit)
                .map(|(_, place)| place)
                .take(2)
                .collect(),
            number: culprit.unwrap_or(0) as u32 + base,
        });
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
        let (None, Some(gap)) = (&report.flaw, &self.gap) else { return report };
        let marks: Vec<_> = gap.places.iter().map(square).collect();
        let [square, other_square] =
            [0, 1].map(|i| marks.get(i).copied().map(name).unwrap_or_default());
        let step = self.places.len() as u64 + u64::from(self.base);
        let flaw = Flaw {
            kind: gap.kind,
            step,
            square,
            other_step: gap.number.into(),
            other_square,
            marks,
        };
        Report { outcome: Outcome::Invalid, flaw: Some(flaw), ..report }
    }
}
