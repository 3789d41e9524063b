//! A tour played by hand: its legal moves, and exact hints.
//!
//! What is left of a game is a board with holes and a start, so loop merging decides it.

#[cfg(test)]
mod tests;

use crate::board::{Error, Shape, Square};
use crate::diagnosis::finish::{finish, shared_steps};
use crate::merge::{MergeResult, Proof};
use crate::request::{DEFAULT_BUDGET, Goal, Request};
use crate::tour::Verdict;

/// The longest side of a game.
const MAX_SIDE: u32 = 30;

/// A legal path of one square or more.
pub(crate) struct Game {
    shape: Shape,
    end: Option<Square>,
    squares: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A tour that begins with the whole game. Unless the end is given, it closes if any does.
    Tour(Vec<Square>),
    /// No tour begins with the whole game. `back_to` is the last step from which one can be made,
    /// or 0 if the start has none.
    Lost { back_to: usize },
    /// Loop merging gave up.
    Undecided,
}

impl Game {
    /// A game on the request's shape, to its end if it has one.
    pub fn new(request: Request, squares: Vec<Square>) -> Result<Self, Error> {
        let Request { shape, end, .. } = request;
        let board = shape.board();
        if board.longer_side() > MAX_SIDE {
            Err(Error::TooLargeToSearch { board, limit: MAX_SIDE })
        } else if squares.is_empty() || matches!(shape.check(&squares), Verdict::Invalid(_)) {
            Err(Error::NotATour { board })
        } else {
            Ok(Self { shape, end, squares })
        }
    }

    /// Each legal move, and the number of moves on from it. A given end is kept for last.
    pub fn moves(&self) -> Vec<(Square, u8)> {
        let is_free = |to: &Square| self.shape.contains(*to) && !self.squares.contains(to);
        let free = |from| self.shape.board().moves_from(from).filter(is_free);
        let is_last = self.squares.len() as u64 + 1 == self.shape.length();
        let legal = free(self.squares[self.squares.len() - 1])
            .filter(|&to| is_last || Some(to) != self.end);
        legal.map(|to| (to, free(to).count() as u8)).collect()
    }

    pub fn hint(&self) -> Hint {
        // While the game follows the board's own tour, the hints do not jump to another.
        let own = Request::on(self.shape.clone()).start(self.squares[0]).end(self.end);
        let own = own.goal(Goal::Any).build().ok().and_then(|own| own.solve().into_tour());
        let own = own.and_then(|tour| tour.squares(1, u64::MAX).ok()).unwrap_or_default();
        if own.starts_with(&self.squares) {
            return Hint::Tour(own);
        }
        if self.end.is_none()
            && let MergeResult::Tour(tour) = self.finish(self.squares.len(), Some(self.squares[0]))
        {
            return Hint::Tour(tour);
        }
        // A tour begins with `good` steps of the game, and none with `bad` steps.
        let (mut good, mut bad) = (shared_steps(&self.squares, &own), self.squares.len() + 1);
        let mut steps = self.squares.len();
        while good + 1 < bad {
            match self.finish(steps, self.end) {
                MergeResult::Tour(tour) if steps == self.squares.len() => return Hint::Tour(tour),
                MergeResult::Tour(tour) => good = shared_steps(&self.squares, &tour),
                MergeResult::Proof(_) => bad = steps,
                MergeResult::GaveUp => return Hint::Undecided,
            }
            steps = good.midpoint(bad);
        }
        Hint::Lost { back_to: good }
    }

    /// Goes on from that many steps of the game through every square that is left, and to `end`.
    /// If the game has no end of its own, that may be its start.
    fn finish(&self, steps: usize, end: Option<Square>) -> MergeResult {
        let path = &self.squares[..steps];
        match self.end.and_then(|end| path.iter().position(|&at| at == end)) {
            Some(index) if index as u64 + 1 == self.shape.length() => {
                MergeResult::Tour(path.to_vec())
            }
            Some(_) => MergeResult::Proof(Proof::Searched),
            None => finish(&self.shape, path, end, DEFAULT_BUDGET),
        }
    }
}
