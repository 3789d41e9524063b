//! The patterns that a request may ask for.

use crate::board::{Board, Error, Shape};

/// What a tour should look like. It is the best that a search of fixed length finds, and need not be
/// the best that there is.
///
/// ```
/// use knights_tour::{Board, Pattern, Request};
///
/// let request = Request::on(Board::new(12, 12)?).pattern(Pattern::Straight).build()?;
/// assert!(request.solve().into_tour().unwrap().facts()?.turns < 90);
/// # Ok::<(), knights_tour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// Few turns.
    Straight,
    /// Few crossings.
    Untangled,
    /// Moves that circle the centre of the board.
    Whirl,
    /// Steep moves on the squares of this figure, and shallow ones round it. Its board must have
    /// the size of the tour's.
    Weave(Shape),
}

impl Pattern {
    /// The longest side of a board with a pattern.
    pub const MAX_SIDE: u32 = 200;

    /// Fails unless the pattern can be made on the board.
    pub(super) fn require_fit(&self, board: Board) -> Result<(), Error> {
        match self {
            _ if board.longer_side() > Self::MAX_SIDE => {
                Err(Error::TooLargeForPattern { board, limit: Self::MAX_SIDE })
            }
            Self::Weave(figure) if figure.board() != board => {
                Err(Error::FigureSize { figure: figure.board(), board })
            }
            _ => Ok(()),
        }
    }
}
