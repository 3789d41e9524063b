//! A whole tour, however it was found, and what may be asked of it.

mod check;
mod facts;
pub(crate) mod route;

pub use check::{Fault, Verdict, check};
pub use facts::Facts;

use crate::board::notation::parse_step;
use crate::board::{Board, Error, Shape, Square};
use route::{Rect, Route};
use std::fmt;

/// A knight's tour: every square of a [`Shape`] exactly once. Steps count from 1, and step 1 is the
/// start. A closed tour has one more move, from its last step home.
///
/// Cloning is cheap, and a tour may be shared between threads.
#[derive(Clone)]
pub struct Tour {
    route: Route,
}

impl Tour {
    /// The most squares that [`Tour::squares`] and [`Tour::steps`] return at once (800 MB).
    pub const MAX_BULK: u64 = 100_000_000;

    /// Wraps a route that covers its shape.
    pub(crate) fn new(route: Route) -> Self {
        debug_assert_eq!(route.len(), route.shape().length());
        Self { route }
    }

    /// A tour from its squares in order, or [`Error::NotATour`].
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// let backwards = tour.squares(1, 36)?.into_iter().rev().collect();
    /// assert!(Tour::from_squares(tour.board(), backwards)?.is_closed());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn from_squares(board: Board, squares: Vec<Square>) -> Result<Self, Error> {
        Self::checked(board.into(), squares)
    }

    /// As [`Self::from_squares`], on a board that may have holes.
    pub(crate) fn checked(shape: Shape, squares: Vec<Square>) -> Result<Self, Error> {
        within_bulk(squares.len() as u64)?;
        match shape.check(&squares) {
            Verdict::Closed | Verdict::Open => Ok(Self::new(Route::listed(shape, squares))),
            Verdict::Partial | Verdict::Invalid(_) => Err(Error::NotATour { board: shape.board() }),
        }
    }

    pub(crate) fn route(&self) -> &Route {
        &self.route
    }

    /// The board with its holes.
    ///
    /// ```
    /// # use knights_tour::{Board, Request, Shape, Square};
    /// let ring = Shape::new(Board::new(3, 3)?, [Square::new(1, 1)])?;
    /// let tour = Request::on(ring.clone()).build()?.solve().into_tour().unwrap();
    /// assert_eq!(tour.shape(), &ring);
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn shape(&self) -> &Shape {
        self.route.shape()
    }

    /// The number of steps, which is the board's [area](Board::area) less its holes.
    ///
    /// ```
    /// # use knights_tour::{Board, Request, Shape, Square};
    /// let ring = Shape::new(Board::new(3, 3)?, [Square::new(1, 1)])?;
    /// let tour = Request::on(ring).build()?.solve().into_tour().unwrap();
    /// assert_eq!((tour.length(), tour.board().area()), (8, 9));
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn length(&self) -> u64 {
        self.route.len()
    }

    /// The rectangle, holes included.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// assert_eq!(tour.board().area(), 36);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn board(&self) -> Board {
        self.route.board()
    }

    /// The square of step 1.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// assert_eq!(tour.start(), Square::new(0, 2));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn start(&self) -> Square {
        self.square_at(1).expect("every board has a square")
    }

    /// Whether the last step is a knight's move from the first.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// assert!(tour.is_closed());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn is_closed(&self) -> bool {
        self.route.is_closed()
    }

    /// The square of a step, or `None` if there is no such step. Takes O(log side).
    ///
    /// ```
    /// # use knights_tour::*;
    /// let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// assert_eq!((tour.square_at(1), tour.square_at(37)), (Some(Square::new(0, 2)), None));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn square_at(&self, step: u64) -> Option<Square> {
        self.route.square_at(step.checked_sub(1)?)
    }

    /// The step on a square, or `None` on a hole or off the board. Takes O(log side).
    ///
    /// ```
    /// # use knights_tour::*;
    /// let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// assert_eq!(tour.step_of(Square::new(0, 2)), Some(1));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn step_of(&self, square: Square) -> Option<u64> {
        Some(self.route.index_of(square)? + 1)
    }

    /// The squares of `count` steps from `first`, or of fewer if the tour ends sooner.
    /// Takes O(count + log side).
    ///
    /// ```
    /// # use knights_tour::*;
    /// let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// assert_eq!(tour.squares(30, 100)?.len(), 7);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn squares(&self, first: u64, count: u64) -> Result<Vec<Square>, Error> {
        let count = within_bulk(self.steps_from(first)?.min(count))?;
        Ok(self.route.squares(first - 1, count))
    }

    /// The squares in order, in constant memory whatever the board.
    ///
    /// ```
    /// # use knights_tour::{Board, Request};
    /// let tour = Request::on(Board::new(1_000_000, 1_000_000)?).build()?.solve().into_tour().unwrap();
    /// assert_eq!(tour.iter().nth(9_999), tour.square_at(10_000));
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        const BATCH: u64 = 4096;
        let batch =
            |first: u64| self.route.squares(first, BATCH.min(self.length() - first) as usize);
        (0..self.length().div_ceil(BATCH)).flat_map(move |nth| batch(nth * BATCH))
    }

    /// Reads a step of this tour as people type it: `12`, `1,000` or `1 000`.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// assert_eq!(tour.parse_step("36")?, 36);
    /// assert!(tour.parse_step("37").is_err());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn parse_step(&self, text: &str) -> Result<u64, Error> {
        parse_step(text, self.length())
    }

    /// The number of steps from `first` to the end, if there is such a step.
    pub(crate) fn steps_from(&self, first: u64) -> Result<u64, Error> {
        let last = self.length();
        if !(1..=last).contains(&first) {
            return Err(Error::BadStep { text: first.to_string(), last });
        }
        Ok(last - first + 1)
    }

    /// The numbered table of a part of the board, row by row: the step on each square of the
    /// rectangle of that `size` whose top left is `corner`, and 0 on a hole.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// let top_row = tour.steps(Square::new(0, 0), Board::new(1, 6)?)?;
    /// assert_eq!((top_row.len(), top_row[2]), (6, 1));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn steps(&self, corner: Square, size: Board) -> Result<Vec<u64>, Error> {
        self.board().require(corner)?;
        self.board().require(Square::new(size.rows() - 1, size.cols() - 1).offset_by(corner))?;
        within_bulk(size.area())?;
        Ok(self.route.steps(&Rect::at(corner, size)))
    }
}

fn within_bulk(asked: u64) -> Result<usize, Error> {
    if asked > Tour::MAX_BULK {
        return Err(Error::TooManySquares { asked, limit: Tour::MAX_BULK });
    }
    Ok(asked as usize)
}

impl fmt::Debug for Tour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.is_closed() { "closed" } else { "open" };
        write!(f, "Tour({kind} {} from {})", self.board(), self.start())
    }
}
