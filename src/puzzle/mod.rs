//! Puzzles: tours through given steps.
//!
//! Loop merging fixes moves and not step numbers, so this is a solver of its own. [`search`] solves
//! any puzzle over the [`candidates`] of each square, and [`conflict`] says why there is no answer.
//! The [`rules`] are the few that a person uses: they [`make`] puzzles, and give hints.
//! `docs/puzzles.md` describes the whole method.

#[cfg(any(feature = "wasm", test))]
pub(crate) mod advice;
mod candidates;
mod conflict;
mod graph;
mod make;
mod position;
mod rules;
mod search;
#[cfg(test)]
mod tests;

pub use conflict::Conflict;

use crate::board::{Error, Shape, Square};
use crate::tour::Tour;
use crate::tour::route::Route;
use graph::Graph;
use position::Position;

/// The default budget of the solver, which lasts several seconds.
pub(crate) const DEFAULT_BUDGET: u64 = 100_000_000;

/// How hard a puzzle is to solve by hand. Each level adds to the rules of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    tsify(rename = "PuzzleLevel"),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum Level {
    /// Some number next to a written one always has just one square.
    Easy,
    /// One must look across gaps of two or three numbers.
    Medium,
    /// One must also look at the ways in and out of a square, and across gaps of up to five.
    Hard,
}

/// What comes of solving a [`Puzzle`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum PuzzleAnswer {
    /// The only tour through the given steps.
    One(Tour),
    /// One of several.
    Several(Tour),
    /// There is none.
    None(Conflict),
    /// The budget ran out. If a tour was found, there may or may not be another.
    GaveUp(Option<Tour>),
}

/// A board with some steps given. An answer is a tour, open or closed, that has those steps on those
/// squares. It prints as a table with `.` for an empty square and `#` for a hole.
///
/// ```
/// use knights_tour::{Board, Level, Puzzle, PuzzleAnswer};
///
/// let puzzle = Puzzle::make(Board::new(6, 6)?, Level::Hard, 1)?.unwrap();
/// let PuzzleAnswer::One(tour) = puzzle.solve() else { panic!("it has one answer") };
/// assert!(puzzle.given().iter().all(|&(square, step)| tour.step_of(square) == Some(step.into())));
/// # Ok::<(), knights_tour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    shape: Shape,
    /// In the order of the steps.
    given: Vec<(Square, u32)>,
}

impl Puzzle {
    /// The most squares of a puzzle, holes not counted.
    pub const MAX_SQUARES: u64 = graph::MOST as u64;

    /// The puzzle with these steps, which count from 1. Fails if the board is too large, if a step is
    /// out of range or not on a square of the board, or if a step or a square is given twice.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let puzzle = Puzzle::new(Board::new(5, 5)?, [(Square::new(0, 0), 1), (Square::new(4, 4), 3)])?;
    /// assert!(matches!(puzzle.solve(), PuzzleAnswer::None(Conflict::TooFar { moves: 4, .. })));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(
        shape: impl Into<Shape>,
        given: impl IntoIterator<Item = (Square, u32)>,
    ) -> Result<Self, Error> {
        let mut puzzle = Self { shape: shape.into(), given: Vec::new() };
        let last = puzzle.shape.length();
        if last > Self::MAX_SQUARES {
            return Err(Error::TooLargeForPuzzle { squares: last, limit: Self::MAX_SQUARES });
        }
        for (square, step) in given {
            if !puzzle.shape.contains(puzzle.shape.board().require(square)?) {
                return Err(Error::StepOnHole { square });
            } else if !(1..=last).contains(&step.into()) {
                return Err(Error::BadStep { text: step.to_string(), last });
            }
            match puzzle.given.iter().find(|&&(at, other)| at == square || other == step) {
                None => puzzle.given.push((square, step)),
                Some(&same) if same == (square, step) => {}
                Some(&(at, _)) if at == square => return Err(Error::SquareTwice { square }),
                Some(&(at, _)) => return Err(Error::StepTwice { step, squares: [at, square] }),
            }
        }
        puzzle.given.sort_unstable_by_key(|&(_, step)| step);
        Ok(puzzle)
    }

    /// A puzzle with one answer, which the rules of its level find with no guess. Those of the level
    /// below do not, unless the board is too small for that. `None` if no tour of the board was found.
    ///
    /// A seed gives the same puzzle on every platform, but may give another in a later version.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert!(Puzzle::make(Board::new(3, 4)?, Level::Easy, 0)?.is_some());
    /// assert!(Puzzle::make(Board::new(4, 4)?, Level::Easy, 0)?.is_none());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn make(shape: impl Into<Shape>, level: Level, seed: u64) -> Result<Option<Self>, Error> {
        let Self { shape, .. } = Self::new(shape, [])?;
        let graph = Graph::new(&shape);
        let given = make::make(&shape, &graph, level, seed).map(|position| {
            position.written().map(|(step, at)| (graph.squares[at], step as u32)).collect()
        });
        Ok(given.map(|given| Self { shape, given }))
    }

    /// The board with its holes.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Puzzle::new(Board::new(3, 4)?, [])?.shape().length(), 12);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Each given square with its step, in the order of the steps.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Puzzle::make(Board::new(5, 5)?, Level::Easy, 0)?.unwrap().given()[0].1, 1);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn given(&self) -> &[(Square, u32)] {
        &self.given
    }

    /// Finds a tour through the given steps, and whether it is the only one. It gives up after
    /// several seconds.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert!(matches!(Puzzle::new(Board::new(3, 4)?, [])?.solve(), PuzzleAnswer::Several(_)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn solve(&self) -> PuzzleAnswer {
        self.solve_within(DEFAULT_BUDGET)
    }

    /// As [`Self::solve`], but gives up after looking at about so many squares.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let puzzle = Puzzle::new(Board::new(8, 8)?, [])?;
    /// assert!(matches!(puzzle.solve_within(100), PuzzleAnswer::GaveUp(None)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn solve_within(&self, budget: u64) -> PuzzleAnswer {
        let graph = Graph::new(&self.shape);
        let position = self.position(&graph);
        let (tours, is_complete) = search::search(&position, budget);
        let tour = tours.first().map(|steps| {
            let mut squares = graph.squares.clone();
            steps.iter().zip(&graph.squares).for_each(|(step, &square)| squares[step - 1] = square);
            Tour::new(Route::listed(self.shape.clone(), squares))
        });
        match tour {
            tour if !is_complete => PuzzleAnswer::GaveUp(tour),
            Some(tour) if tours.len() == 1 => PuzzleAnswer::One(tour),
            Some(tour) => PuzzleAnswer::Several(tour),
            None => PuzzleAnswer::None(conflict::explain(&position)),
        }
    }

    fn position<'a>(&self, graph: &'a Graph) -> Position<'a> {
        let mut position = Position::new(graph);
        for &(square, step) in &self.given {
            position.write(step as usize, graph.number(square).expect("`new` checks the squares"));
        }
        position
    }
}
