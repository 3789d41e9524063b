//! The verifier. It shares no logic with the solvers, not even the table of moves.

use crate::board::{Board, Shape, Square};
use std::collections::HashSet;
use std::fmt;

/// What a sequence of squares amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every square once, and the last is a knight's move from the first.
    Closed,
    /// Every square once, but the last is not a knight's move from the first.
    Open,
    /// Legal so far, with squares missing.
    Partial,
    /// A rule is broken. This is the first place.
    Invalid(Fault),
}

/// The first broken rule in a sequence of squares. Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc covers its fields")]
pub enum Fault {
    /// The `square` at `step` is not on the board.
    OffBoard { step: u64, square: Square },
    /// The `square` at `step` is a hole.
    OnHole { step: u64, square: Square },
    /// The `square` at `step` was visited before, at step `earlier`.
    Repeated { step: u64, square: Square, earlier: u64 },
    /// The `square` at `step` is not a knight's move from the one before it, `from`.
    NotAKnightsMove { step: u64, square: Square, from: Square },
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Closed => f.write_str("closed"),
            Self::Open => f.write_str("open"),
            Self::Partial => f.write_str("partial"),
            Self::Invalid(Fault::OffBoard { step, square }) => {
                write!(f, "invalid: step {step} at {square} is off the board")
            }
            Self::Invalid(Fault::OnHole { step, square }) => {
                write!(f, "invalid: step {step} at {square} is on a hole")
            }
            Self::Invalid(Fault::Repeated { step, square, earlier }) => {
                write!(f, "invalid: step {step} at {square} repeats step {earlier}")
            }
            Self::Invalid(Fault::NotAKnightsMove { step, square, from }) => {
                write!(f, "invalid: step {step} at {square} is not a knight's move from {from}")
            }
        }
    }
}

/// Judges a sequence of squares, in time and memory linear in its length whatever the board.
/// A closed tour does not repeat its start.
///
/// ```
/// # use knights_tour::*;
/// let squares = [Square::new(0, 0), Square::new(1, 2)];
/// assert_eq!(check(Board::new(8, 8)?, &squares), Verdict::Partial);
/// # Ok::<(), Error>(())
/// ```
pub fn check(board: Board, squares: &[Square]) -> Verdict {
    Shape::from(board).check(squares)
}

impl Shape {
    /// As [`check`], on a board that may have holes.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let ring = Shape::new(Board::new(3, 3)?, [Square::new(1, 1)])?;
    /// assert!(matches!(ring.check(&[Square::new(1, 1)]), Verdict::Invalid(Fault::OnHole { .. })));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn check(&self, squares: &[Square]) -> Verdict {
        let board = self.board();
        let mut seen = Seen::new(board.area(), squares.len());
        for (index, &square) in squares.iter().enumerate() {
            let step = index as u64 + 1;
            if square.row() >= board.rows() || square.col() >= board.cols() {
                return Verdict::Invalid(Fault::OffBoard { step, square });
            }
            if !self.contains(square) {
                return Verdict::Invalid(Fault::OnHole { step, square });
            }
            if !seen
                .insert(u64::from(square.row()) * u64::from(board.cols()) + u64::from(square.col()))
            {
                let earlier =
                    squares.iter().take_while(|&&other| other != square).count() as u64 + 1;
                return Verdict::Invalid(Fault::Repeated { step, square, earlier });
            }
            if index > 0 && !is_knights_move(squares[index - 1], square) {
                return Verdict::Invalid(Fault::NotAKnightsMove {
                    step,
                    square,
                    from: squares[index - 1],
                });
            }
        }
        match squares {
            _ if (squares.len() as u64) < self.length() => Verdict::Partial,
            [first, .., last] if is_knights_move(*last, *first) => Verdict::Closed,
            _ => Verdict::Open,
        }
    }
}

/// Only 1² + 2² makes 5. Both squares are on the board, so nothing overflows.
fn is_knights_move(from: Square, to: Square) -> bool {
    let down = i64::from(to.row()) - i64::from(from.row());
    let right = i64::from(to.col()) - i64::from(from.col());
    down * down + right * right == 5
}

/// The squares met so far: a bit each, unless the board is far larger than the sequence.
enum Seen {
    Bits(Vec<u64>),
    Few(HashSet<u64>),
}

impl Seen {
    fn new(area: u64, squares: usize) -> Self {
        match area.div_ceil(64) {
            words if words <= squares as u64 => Self::Bits(vec![0; words as usize]),
            _ => Self::Few(HashSet::new()),
        }
    }

    /// Whether the square is new.
    fn insert(&mut self, place: u64) -> bool {
        match self {
            Self::Bits(words) => {
                let (word, bit) = (&mut words[(place / 64) as usize], 1 << (place % 64));
                let is_new = *word & bit == 0;
                *word |= bit;
                is_new
            }
            Self::Few(places) => places.insert(place),
        }
    }
}
