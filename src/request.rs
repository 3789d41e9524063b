//! What is asked of the solver. A link, the command's flags and a library call all become this.

use crate::{Board, Error, Square};

/// How a tour is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum Method {
    /// Divide and conquer: at once, on any rectangle.
    Divide,
    /// Plain backtracking: depth first, moves in a fixed order, no pruning. Up to 100×100.
    Backtrack,
    /// Warnsdorff's rule: the square with the fewest onward moves first. Up to 1000×1000.
    Warnsdorff,
}

impl Method {
    pub(crate) const fn max_side(self) -> u32 {
        match self {
            Self::Divide => Board::MAX_SIDE,
            Self::Backtrack => 100,
            Self::Warnsdorff => 1000,
        }
    }

    /// Some seconds of work.
    const fn default_budget(self) -> u64 {
        match self {
            Self::Divide => u64::MAX,
            Self::Backtrack => 1_000_000_000,
            Self::Warnsdorff => 100_000_000,
        }
    }
}

/// The tours that are accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only a tour whose last square is a knight's move from the start.
    Closed,
    /// Any tour, whether it closes or not.
    Any,
}

/// A request that has been checked, so that [solving](Request::solve) it cannot fail. The same
/// request always gives the same tour.
///
/// ```
/// use knights_tour::{Board, Goal, Method, Request, Square};
///
/// let request = Request::on(Board::new(5, 5)?)
///     .start(Square::new(2, 2))
///     .goal(Goal::Any)
///     .method(Method::Warnsdorff)
///     .build()?;
/// assert!(request.solve().into_tour().is_some());
/// # Ok::<(), knights_tour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub(crate) board: Board,
    pub(crate) start: Square,
    pub(crate) goal: Goal,
    pub(crate) method: Method,
    pub(crate) budget: u64,
}

impl Request {
    /// Begins a request: by default, a closed tour from the top left by divide and conquer.
    pub fn on(board: Board) -> RequestBuilder {
        RequestBuilder { board, start: None, goal: Goal::Closed, method: None, budget: None }
    }
}

/// A [`Request`] that has yet to be checked. A setting that is given `None` keeps its default.
#[derive(Clone, Debug)]
#[must_use]
pub struct RequestBuilder {
    board: Board,
    start: Option<Square>,
    goal: Goal,
    method: Option<Method>,
    budget: Option<u64>,
}

impl RequestBuilder {
    /// The square of step 1.
    pub fn start(self, start: impl Into<Option<Square>>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// Whether a tour that does not close will do.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// How to find the tour.
    pub fn method(self, method: impl Into<Option<Method>>) -> Self {
        Self { method: method.into(), ..self }
    }

    /// The placements after which a search gives up.
    pub fn budget(self, budget: impl Into<Option<u64>>) -> Self {
        Self { budget: budget.into(), ..self }
    }

    /// Fails if the start is off the board, or the board is too large for the method.
    pub fn build(self) -> Result<Request, Error> {
        let Self { board, goal, .. } = self;
        let start = board.require(self.start.unwrap_or_default())?;
        let method = self.method.unwrap_or(Method::Divide);
        if board.rows().max(board.cols()) > method.max_side() {
            return Err(Error::TooLargeToSearch { board, limit: method.max_side() });
        }
        let budget = self.budget.unwrap_or(method.default_budget());
        Ok(Request { board, start, goal, method, budget })
    }
}
