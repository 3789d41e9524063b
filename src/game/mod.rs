//! A tour played by hand: its legal moves, and advice on finishing it.

mod adviser;
mod obstacle;
mod rotate;
#[cfg(test)]
mod tests;

pub(crate) use adviser::{Advice, Adviser};

use crate::{Board, Error, Square, Verdict, check};

/// The longest side of a game.
const MAX_SIDE: u32 = 30;

/// A legal path of one square or more.
pub(crate) struct Game {
    board: Board,
    squares: Vec<Square>,
}

impl Game {
    pub fn new(board: Board, squares: Vec<Square>) -> Result<Self, Error> {
        if board.rows().max(board.cols()) > MAX_SIDE {
            Err(Error::TooLargeToSearch { board, limit: MAX_SIDE })
        } else if squares.is_empty() || matches!(check(board, &squares), Verdict::Invalid(_)) {
            Err(Error::NotATour { board })
        } else {
            Ok(Self { board, squares })
        }
    }

    /// Each legal move, and the number of moves on from it.
    pub fn moves(&self) -> Vec<(Square, u8)> {
        let free = |from| self.board.moves_from(from).filter(|to| !self.squares.contains(to));
        let knight = self.squares[self.squares.len() - 1];
        free(knight).map(|to| (to, free(to).count() as u8)).collect()
    }
}
