//! Gathers the settings of a request, and checks that they go together.

use super::{Goal, Method, Pattern, Request, Symmetry};
use crate::board::{Error, Shape, Square};
use crate::request::MoveOrder;

/// A [`Request`] that has yet to be checked. A setting that is given `None` keeps its default.
#[derive(Clone, Debug)]
#[must_use]
pub struct RequestBuilder {
    shape: Shape,
    start: Option<Square>,
    end: Option<Square>,
    goal: Goal,
    method: Option<Method>,
    budget: Option<u64>,
    seed: Option<u64>,
    symmetry: Option<Symmetry>,
    pattern: Option<Pattern>,
    order: Option<MoveOrder>,
    prune: bool,
}

impl RequestBuilder {
    pub(super) fn new(shape: Shape) -> Self {
        let (start, end, method, budget, seed, symmetry, pattern, order, prune) =
            Default::default();
        let goal = Goal::Closed;
        Self { shape, start, end, goal, method, budget, seed, symmetry, pattern, order, prune }
    }

    /// The square of step 1. By default it is the first square, row by row, that is no hole. If
    /// that is the end, it is any square from which a tour leads there.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let request = Request::on(Board::new(6, 6)?).start(Square::new(2, 3)).build()?;
    /// assert_eq!(request.solve().into_tour().unwrap().start(), Square::new(2, 3));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn start(self, start: impl Into<Option<Square>>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// The square of the last step. With one, the tour need not close, whatever the goal.
    ///
    /// ```
    /// use knights_tour::{Board, Request, Square};
    ///
    /// let end = Square::new(7, 0);
    /// let tour = Request::on(Board::new(8, 8)?).end(end).build()?.solve().into_tour().unwrap();
    /// assert_eq!(tour.step_of(end), Some(64));
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn end(self, end: impl Into<Option<Square>>) -> Self {
        Self { end: end.into(), ..self }
    }

    /// Whether a tour that does not close will do.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let request = Request::on(Board::new(5, 5)?).goal(Goal::Any).build()?;
    /// assert!(!request.solve().into_tour().unwrap().is_closed());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// How to find the tour.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert!(Request::on(Board::new(6, 6)?).method(Method::Warnsdorff).build()?.solve().into_tour().is_some());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn method(self, method: impl Into<Option<Method>>) -> Self {
        Self { method: method.into(), ..self }
    }

    /// The work after which to give up: placements for a search, squares looked at for merging.
    /// Shuffling for a seed is not counted. Unless the method is a search, it also bounds
    /// [trimming](Request::trimmed).
    ///
    /// ```
    /// # use knights_tour::*;
    /// let request = Request::on(Board::new(6, 6)?).method(Method::Backtrack).budget(100).build()?;
    /// assert!(matches!(request.solve(), Answer::GaveUp));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn budget(self, budget: impl Into<Option<u64>>) -> Self {
        Self { budget: budget.into(), ..self }
    }

    /// Asks for another tour. A seed gives the same one on every platform, for good. The
    /// searches refuse one.
    ///
    /// ```
    /// # use knights_tour::{Board, Request};
    /// let request = Request::on(Board::new(8, 8)?);
    /// let tour = |seed| request.clone().seed(seed).build().unwrap().solve().into_tour().unwrap();
    /// assert_ne!(tour(1).squares(1, 64), tour(2).squares(1, 64));
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// Asks for a closed tour that looks the same after a turn of the board.
    ///
    /// ```
    /// # use knights_tour::{Board, Request, Square, Symmetry};
    /// let request = Request::on(Board::new(10, 10)?).symmetry(Symmetry::Half).build()?;
    /// let tour = request.solve().into_tour().unwrap();
    /// assert_eq!(tour.square_at(51), Some(Square::new(9, 9)));
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn symmetry(self, symmetry: impl Into<Option<Symmetry>>) -> Self {
        Self { symmetry: symmetry.into(), ..self }
    }

    /// Asks for a tour with a [`Pattern`]. The tour that the request has without it is combed into
    /// that, so a pattern never costs a tour. Combing keeps the ends and the symmetry, and is not
    /// counted in the budget. The searches refuse a pattern.
    ///
    /// ```
    /// # use knights_tour::{Board, Pattern, Request};
    /// let request = Request::on(Board::new(10, 10)?);
    /// let crossings = |it: knights_tour::RequestBuilder| {
    ///     it.build().unwrap().solve().into_tour().unwrap().facts().unwrap().crossings
    /// };
    /// assert!(crossings(request.clone().pattern(Pattern::Untangled)) < crossings(request));
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn pattern(self, pattern: impl Into<Option<Pattern>>) -> Self {
        Self { pattern: pattern.into(), ..self }
    }

    /// The order in which [`Method::Backtrack`] tries the moves.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let request = Request::on(Board::new(6, 6)?).method(Method::Backtrack).order("78651234".parse::<MoveOrder>()?);
    /// let mut search = Search::of(&request.build()?).unwrap();
    /// search.step();
    /// assert_eq!(search.path()[1], Square::new(2, 1));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn order(self, order: impl Into<Option<MoveOrder>>) -> Self {
        Self { order: order.into(), ..self }
    }

    /// Whether [`Method::Backtrack`] backs up as soon as a square is stranded or the start cut off.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let request = Request::on(Board::new(6, 6)?).start(Square::new(0, 2)).method(Method::Backtrack).budget(10_000);
    /// assert!(request.clone().build()?.solve().into_tour().is_none());
    /// assert!(request.prune(true).build()?.solve().into_tour().is_some());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn prune(self, prune: bool) -> Self {
        Self { prune, ..self }
    }

    /// Fails unless the start and the end are two squares of the shape, and the method takes it.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let request = Request::on(Board::new(6, 6)?).start(Square::new(9, 9));
    /// assert!(matches!(request.build(), Err(Error::OffBoard { .. })));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn build(self) -> Result<Request, Error> {
        let Self { shape, start, end, budget, seed, symmetry, pattern, order, prune, .. } = self;
        let board = shape.board();
        if let Some(square) = start
            && !shape.contains(board.require(square)?)
        {
            return Err(Error::StartOnHole { square });
        }
        if let Some(pattern) = &pattern {
            pattern.require_fit(board)?;
        }
        let longest = board.longer_side();
        if let Some(square) = end {
            Shape::require_drawable(board)?;
            if !shape.contains(board.require(square)?) {
                return Err(Error::EndOnHole { square });
            } else if end == start {
                return Err(Error::EndIsStart { square });
            }
        }
        let method = match (self.method, shape.has_holes() || end.is_some()) {
            (Some(Method::Divide), true) => return Err(Error::CannotDivide),
            (Some(method), _) => method,
            (None, true) => Method::Merge,
            (None, false) if seed.is_some() && longest <= Shape::MAX_SIDE => Method::Merge,
            (None, false) => Method::Divide,
        };
        if (order.is_some() || prune) && method != Method::Backtrack {
            return Err(Error::OnlyForBacktracking);
        }
        if seed.is_some() && method.is_search() {
            return Err(Error::SeedForSearch);
        }
        if pattern.is_some() && method.is_search() {
            return Err(Error::PatternForSearch);
        }
        if let Some(symmetry) = symmetry {
            if method.is_search() || shape.has_holes() || end.is_some() {
                return Err(Error::SymmetryNotOffered);
            }
            symmetry.require_offered(board)?;
        }
        if longest > method.max_side() {
            return Err(Error::TooLargeToSearch { board, limit: method.max_side() });
        }
        let goal = if end.is_some() { Goal::Any } else { self.goal };
        // The tour of a single square ends there anyway, and the solvers need two distinct ends.
        let end = end.filter(|_| shape.length() > 1);
        Ok(Request {
            shape,
            start,
            end,
            goal,
            method,
            budget,
            seed,
            symmetry,
            pattern,
            order: order.unwrap_or_default(),
            prune,
        })
    }
}
