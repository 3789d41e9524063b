//! What is asked of the solver. A link, the command's flags and a library call all become this.

mod builder;
mod ends;
mod order;
mod pattern;
mod symmetry;

pub use builder::RequestBuilder;
pub(crate) use ends::Ends;
pub use order::MoveOrder;
pub use pattern::Pattern;
pub use symmetry::Symmetry;

use crate::board::{Board, Shape, Square};

/// The default budget of loop merging, which lasts several seconds.
pub(crate) const DEFAULT_BUDGET: u64 = 400_000_000;

/// How a tour is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum Method {
    /// Divide and conquer: at once, on any rectangle.
    Divide,
    /// Loop merging: any holes and any end, with a proof if there is no tour. Up to 1000×1000.
    Merge,
    /// Plain backtracking: depth first, moves in a fixed order, no pruning. Up to 100×100.
    Backtrack,
    /// Warnsdorff's rule: the square with the fewest onward moves first. Up to 1000×1000.
    Warnsdorff,
}

impl Method {
    pub(crate) const fn max_side(self) -> u32 {
        match self {
            Self::Divide => Board::MAX_SIDE,
            Self::Merge => Shape::MAX_SIDE,
            Self::Backtrack => 100,
            Self::Warnsdorff => 1000,
        }
    }

    pub(crate) fn is_search(self) -> bool {
        matches!(self, Self::Backtrack | Self::Warnsdorff)
    }

    /// Some seconds of work.
    const fn default_budget(self) -> u64 {
        match self {
            Self::Divide => u64::MAX,
            Self::Merge => DEFAULT_BUDGET,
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
    pub(crate) shape: Shape,
    /// `None` if no start was given. Counting then takes every start, and trimming may remove any.
    pub(crate) start: Option<Square>,
    pub(crate) end: Option<Square>,
    /// [`Goal::Any`] if there is an end.
    pub(crate) goal: Goal,
    pub(crate) method: Method,
    /// `None` for the default of the method.
    pub(crate) budget: Option<u64>,
    pub(crate) seed: Option<u64>,
    pub(crate) symmetry: Option<Symmetry>,
    pub(crate) pattern: Option<Pattern>,
    pub(crate) order: MoveOrder,
    pub(crate) prune: bool,
}

impl Request {
    /// Begins a request on a [`Board`] or a [`Shape`]. By default it is for a closed tour from the
    /// first square, by divide and conquer or, with holes or an end, by loop merging. With
    /// a seed, loop merging is used on every board that it takes.
    ///
    /// ```
    /// use knights_tour::{Board, Request, Shape, Square};
    ///
    /// let shape = Shape::new(Board::new(7, 7)?, [Square::new(0, 0)])?;
    /// let tour = Request::on(shape).build()?.solve().into_tour().unwrap();
    /// assert_eq!((tour.start(), tour.length()), (Square::new(0, 1), 48));
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn on(shape: impl Into<Shape>) -> RequestBuilder {
        RequestBuilder::new(shape.into())
    }

    /// The board with its holes.
    ///
    /// ```
    /// # use knights_tour::{Board, Request};
    /// assert_eq!(Request::on(Board::new(5, 6)?).build()?.shape().length(), 30);
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The given start, or else the first square that is neither a hole nor the end.
    pub(crate) fn start(&self) -> Square {
        let first = || self.shape.squares().find(|&square| Some(square) != self.end);
        self.start.or_else(first).expect("`build` leaves a square beside the end")
    }

    /// The end, if no start is given and it lies on the first square. Any start will then do.
    pub(crate) fn end_on_default_start(&self) -> Option<Square> {
        self.end.filter(|_| self.start.is_none() && self.end == self.shape.squares().next())
    }

    /// The request for the tours that leave from the end, and finish where this one starts.
    pub(crate) fn reversed(&self) -> Self {
        Self { start: self.end, end: self.start, ..self.clone() }
    }

    pub(crate) fn budget(&self) -> u64 {
        self.budget.unwrap_or(self.method.default_budget())
    }

    /// The budget of loop merging. A search counts its own in placements, which do not compare.
    pub(crate) fn merging_budget(&self) -> Option<u64> {
        self.budget.filter(|_| !self.method.is_search())
    }

    /// Whether it has neither holes nor an end, so that the theory of rectangles decides it.
    pub(crate) fn is_plain(&self) -> bool {
        !self.shape.has_holes() && self.end.is_none()
    }

    /// The ends that loop merging tries first, if a closed tour is welcome but not required.
    pub(crate) fn preferred_ends(&self) -> Option<Ends> {
        (self.goal == Goal::Any && self.end.is_none()).then(|| Ends::Closed { start: self.start() })
    }

    /// The ends that a tour must have.
    pub(crate) fn ends(&self) -> Ends {
        let start = self.start();
        match (self.end, self.goal) {
            (Some(end), _) => Ends::Between { start, end },
            (None, Goal::Closed) => Ends::Closed { start },
            (None, Goal::Any) => Ends::Open { start },
        }
    }
}
