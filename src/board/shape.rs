//! A board with its holes: the squares that a tour must visit.

use crate::board::{Board, Error, Square};
use std::sync::Arc;

/// A [`Board`] from which some squares may have been removed. The knight jumps over such holes but
/// never lands on one. Cloning is cheap.
///
/// ```
/// use knights_tour::{Board, Shape, Square};
///
/// let centre = Square::new(1, 1);
/// let ring = Shape::new(Board::new(3, 3)?, [centre])?;
/// assert_eq!((ring.board().area(), ring.length()), (9, 8));
/// assert!(!ring.contains(centre) && ring.holes().eq([centre]));
/// # Ok::<(), knights_tour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    board: Board,
    /// Whether each square is a hole, row by row. `None` if there are no holes.
    holes: Option<Arc<[bool]>>,
    length: u64,
}

impl From<Board> for Shape {
    fn from(board: Board) -> Self {
        Self { board, holes: None, length: board.area() }
    }
}

impl Shape {
    /// The longest side of a board that has holes.
    pub const MAX_SIDE: u32 = 1000;

    /// The board without the given squares. Fails if one of them is off the board, if no square is
    /// left, or if there is a hole and a side is longer than [`Shape::MAX_SIDE`].
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert!(Shape::new(Board::new(3, 3)?, [Square::new(1, 1)]).is_ok());
    /// assert!(Shape::new(Board::new(3, 3)?, [Square::new(3, 3)]).is_err());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(board: Board, holes: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let mut holes = holes.into_iter().peekable();
        if holes.peek().is_none() {
            return Ok(board.into());
        }
        Self::require_drawable(board)?;
        let mut is_hole = vec![false; board.area() as usize];
        for hole in holes {
            is_hole[board.index(board.require(hole)?)] = true;
        }
        match is_hole.iter().filter(|&&is_hole| !is_hole).count() as u64 {
            0 => Err(Error::NoSquares),
            length => Ok(Self { board, holes: Some(is_hole.into()), length }),
        }
    }

    /// Fails if the board is too large to have holes or a given end.
    pub(crate) fn require_drawable(board: Board) -> Result<(), Error> {
        if board.longer_side() > Self::MAX_SIDE {
            return Err(Error::TooLargeToDraw { board, limit: Self::MAX_SIDE });
        }
        Ok(())
    }

    /// The rectangle, holes included.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let ring = Shape::new(Board::new(3, 3)?, [Square::new(1, 1)])?;
    /// assert_eq!(ring.board(), Board::new(3, 3)?);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn board(&self) -> Board {
        self.board
    }

    /// The number of squares that are not holes, which is the length of a tour.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let ring = Shape::new(Board::new(3, 3)?, [Square::new(1, 1)])?;
    /// assert_eq!(ring.length(), 8);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Whether the square is on the board and is not a hole.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let ring = Shape::new(Board::new(3, 3)?, [Square::new(1, 1)])?;
    /// assert!(ring.contains(Square::new(0, 0)) && !ring.contains(Square::new(1, 1)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn contains(&self, square: Square) -> bool {
        self.board.contains(square)
            && self.holes.as_ref().is_none_or(|is_hole| !is_hole[self.board.index(square)])
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.holes.is_some()
    }

    /// The squares that are not holes, row by row.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| self.contains(square))
    }

    /// The holes, row by row.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let ring = Shape::new(Board::new(3, 3)?, [Square::new(1, 1)])?;
    /// assert!(ring.holes().eq([Square::new(1, 1)]));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn holes(&self) -> impl Iterator<Item = Square> {
        let is_hole = self.holes.as_deref().unwrap_or_default();
        is_hole.iter().zip(self.board.squares()).filter_map(|(&is_hole, at)| is_hole.then_some(at))
    }
}
