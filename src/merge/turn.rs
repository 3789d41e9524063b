//! Keeps a cover symmetric under a half or a quarter turn of the board.
//!
//! Every change is made in all the turned copies at once, and a loop and its copies count as one
//! loop. The last loop left is a single tour and not several copies. The first tour was one, and
//! flipping a closed cycle cannot change whether the moves lead from one copy into the next.

use super::cell::STEPS;
use super::grid::Grid;
use crate::board::Board;
use crate::request::Symmetry;

pub(crate) struct Turn {
    pub copies: usize,
    /// Where the turn takes each square, and each direction.
    squares: Vec<u32>,
    directions: [usize; 8],
}

impl Turn {
    pub fn new(grid: &Grid, board: Board, symmetry: Symmetry) -> Self {
        let mut squares = vec![0; grid.cells.len()];
        for square in board.squares() {
            squares[grid.number(square)] = grid.number(symmetry.turned(board, square)) as u32;
        }
        let directions = STEPS.map(|(down, right)| {
            let turned = if symmetry == Symmetry::Half { (-down, -right) } else { (right, -down) };
            STEPS.iter().position(|&step| step == turned).expect("a turned move is a move")
        });
        Self { copies: symmetry.copies(), squares, directions }
    }

    /// The other copies of a move, each as a square and a direction.
    pub fn copies_of(&self, at: usize, direction: usize) -> impl Iterator<Item = (usize, usize)> {
        (1..self.copies).scan((at, direction), |copy, _| {
            *copy = (self.squares[copy.0] as usize, self.directions[copy.1]);
            Some(*copy)
        })
    }
}
