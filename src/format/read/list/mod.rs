//! Lists of squares in step order: coordinate pairs or chess names.

mod body;
mod find;
mod sizes;
mod words;

use super::judge::Walk;
use super::{Report, Shape};
use crate::{Board, Square};

/// A square as the text has it: row and column, or rank and file.
pub(super) type Item = (i32, i32);

pub(super) struct List {
    pub shape: Shape,
    pub items: Vec<Item>,
    /// The number that the text gives its first step.
    pub first_step: u32,
}

impl List {
    pub fn new(shape: Shape, items: Vec<Item>) -> Self {
        Self { shape, items, first_step: 1 }
    }

    pub fn judge_on(&self, board: Board, base: u32) -> Report {
        let is_algebraic = self.shape == Shape::Algebraic;
        let line = |value: i64| u32::try_from(value).unwrap_or(u32::MAX);
        let square = |&(first, second): &Item| {
            let (first, base) = (i64::from(first), i64::from(base));
            let row = if is_algebraic { i64::from(board.rows()) - first } else { first - base };
            Square::new(line(row), line(i64::from(second) - base))
        };
        let name = |index: usize| match self.items[index] {
            (rank, file) if is_algebraic => {
                format!("{}{rank}", crate::notation::file_name(file as u32))
            }
            (row, col) => format!("({row},{col})"),
        };
        let walk = Walk {
            board,
            squares: self.items.iter().map(square).collect(),
            first_step: self.first_step,
        };
        walk.judge(self.shape, base, &name)
    }
}

/// Items may be negative, as squares cannot.
fn is_a_move(from: Item, to: Item) -> bool {
    u64::from(from.0.abs_diff(to.0)) * u64::from(from.1.abs_diff(to.1)) == 2
}
