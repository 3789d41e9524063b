//! Changes a shape a little, so that it has a tour.
//!
//! [`outline`](super::outline) removes and restores squares until there is a cover, and
//! [`bridge`](super::bridge) joins the loops that will not merge. That builds a tour, so the new
//! shape is known to have one.

use super::grid::{Grid, Spent};
use super::join::Joiner;
use super::start::start_for;
use super::{MergeResult, SEED, find};
use crate::board::{Board, Shape, Square};
use crate::request::{DEFAULT_BUDGET, Ends, Method, Request};

/// How many seeds are tried. Nearly always the first gives a shape whose tour the solver finds.
const ATTEMPTS: u64 = 4;

/// Why trimming found no shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Untrimmed {
    /// More work would not help.
    Hopeless,
    /// It ran out of budget after this much work.
    GaveUp { work: u64 },
}

/// The request on a shape that has its tour, which is its own shape if that has one. No side may be
/// longer than [`Shape::MAX_SIDE`].
pub(crate) fn trim(request: &Request) -> Result<Request, Untrimmed> {
    let free_end = request.end_on_default_start();
    let shape = match free_end {
        Some(_) => trimmed_shape(&request.reversed(), DEFAULT_BUDGET)?,
        None => trimmed_shape(request, DEFAULT_BUDGET)?,
    };
    let method = if request.method == Method::Divide { Method::Merge } else { request.method };
    let mut trimmed = Request { shape, method, ..request.clone() };
    // A restored hole can become the first square, but the shape was not made for that start.
    let has_moved = trimmed.shape.squares().next() != request.shape.squares().next();
    if has_moved && request.end.is_some() {
        let budget = request.merging_budget().unwrap_or(DEFAULT_BUDGET);
        trimmed.start = match free_end {
            Some(end) => start_for(&trimmed.shape, end, budget).ok(),
            None => Some(request.start()),
        };
    }
    Ok(trimmed)
}

/// Each step of the first round may take `step` work whatever the budget, so that a budget cannot
/// change the shape. Only a budget that is given pays for more rounds, with longer steps.
pub(super) fn trimmed_shape(request: &Request, step: u64) -> Result<Shape, Untrimmed> {
    let budget = request.merging_budget();
    let total = budget.unwrap_or(u64::MAX);
    let mut trimmer = Trimmer { request, left: total, step, was_cut_short: false };
    loop {
        match trimmer.round() {
            Ok(Some(shape)) => return Ok(shape),
            Ok(None) if !trimmer.was_cut_short => return Err(Untrimmed::Hopeless),
            Ok(None) if budget.is_some() => trimmer.step = trimmer.step.saturating_mul(4),
            Ok(None) => return Err(Untrimmed::GaveUp { work: total - trimmer.left }),
            Err(Spent) => return Err(Untrimmed::GaveUp { work: total }),
        }
    }
}

/// Shares one budget between the steps of trimming. A step solves a shape, or changes one.
struct Trimmer<'a> {
    request: &'a Request,
    /// What is left of the whole budget.
    left: u64,
    /// The most that one step may take.
    step: u64,
    /// Whether a step of this round needed more than that.
    was_cut_short: bool,
}

impl Trimmer<'_> {
    /// Tries the shape itself, and then each attempt at changing it.
    fn round(&mut self) -> Result<Option<Shape>, Spent> {
        self.was_cut_short = false;
        let Request { shape, start, end, .. } = self.request;
        for ends in self.request.preferred_ends().into_iter().chain([self.request.ends()]) {
            if self.has_tour(shape, ends)? {
                return Ok(Some(shape.clone()));
            }
        }
        // With neither end given, any square may go, and a closed tour serves every start.
        let given = start.or(*end).map(|_| self.request.ends());
        let ends_on = |shape: &Shape| {
            given.unwrap_or(Ends::Closed { start: shape.squares().next().unwrap_or_default() })
        };
        for seed in SEED..SEED + ATTEMPTS {
            let changed = self.take_step(|budget| {
                Draft::new(shape, ends_on(shape), given.map(Ends::start), seed, *budget)
                    .into_shape(shape.board(), budget)
            })?;
            if let Some(changed) = changed
                && self.has_tour(&changed, ends_on(&changed))?
            {
                return Ok(Some(changed));
            }
        }
        Ok(None)
    }

    fn has_tour(&mut self, shape: &Shape, ends: Ends) -> Result<bool, Spent> {
        let grid = self.take_step(|budget| match find(shape, ends, budget, &mut |_, _| {}) {
            Err(MergeResult::GaveUp) => Err(Spent),
            found => Ok(found.ok()),
        })?;
        Ok(grid.is_some())
    }

    /// Runs a step, which takes its work from the budget that it is handed. It gives `None` if it
    /// fails or needs more than a step may take, and `Spent` only when the whole budget is.
    fn take_step<T>(
        &mut self,
        work: impl FnOnce(&mut u64) -> Result<Option<T>, Spent>,
    ) -> Result<Option<T>, Spent> {
        let granted = self.step.min(self.left);
        let mut unused = granted;
        let result = work(&mut unused);
        self.left -= granted - unused;
        if result.is_err() && granted == self.step {
            self.was_cut_short = true;
            return Ok(None);
        }
        result
    }
}

/// A shape that is being changed.
pub(super) struct Draft {
    pub grid: Grid,
    pub joiner: Joiner,
    pub places: Vec<Place>,
    /// The start, unless any square will do.
    pub start: Option<usize>,
    /// How many more squares may be removed where restoring holes would do as well.
    pub allowance: u64,
}

/// What a place of the grid was at first, and what has become of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Margin,
    Hole,
    Square,
    /// A square that must stay.
    End,
    Restored,
    Removed,
}

/// Why a draft is given up.
pub(super) enum Abandoned {
    /// No change is left that would help.
    Hopeless,
    Spent,
}

impl From<Spent> for Abandoned {
    fn from(_: Spent) -> Self {
        Self::Spent
    }
}

impl Draft {
    fn new(shape: &Shape, ends: Ends, start: Option<Square>, seed: u64, budget: u64) -> Self {
        // A closed tour serves for a free end too, and leaves the most to choose from.
        let ends = if let Ends::Open { start } = ends { Ends::Closed { start } } else { ends };
        let grid = Grid::new(shape, ends, seed, budget);
        let mut places = vec![Place::Margin; grid.cells.len()];
        for at in shape.board().squares() {
            places[grid.number(at)] = if shape.contains(at) { Place::Square } else { Place::Hole };
        }
        let start = start.map(|start| grid.number(start));
        let end = matches!(ends, Ends::Between { .. }).then_some(grid.end);
        start.into_iter().chain(end).for_each(|at| places[at] = Place::End);
        // Bridges may cost a few squares more, and 2% is the most that a solid shape may lose.
        // A few holes in a board were meant, so each may cost a square before it is filled in.
        let holes = shape.board().area() - shape.length();
        let meant = if 8 * holes <= shape.board().area() { holes.min(8) } else { 0 };
        let allowance = (shape.length() * 3 / 200).max(meant);
        Self { joiner: Joiner::new(&grid), grid, places, start, allowance }
    }

    /// Makes the changes, and takes their work from the budget. `None` if they lead to no tour.
    fn into_shape(mut self, board: Board, budget: &mut u64) -> Result<Option<Shape>, Spent> {
        let changed = self.mend_outline().and_then(|()| self.bridge_loops());
        *budget = budget.saturating_sub(self.grid.work);
        let is_hole = |&at: &Square| !self.grid.cells[self.grid.number(at)].is_square();
        match changed {
            Ok(()) => Ok(Shape::new(board, board.squares().filter(is_hole)).ok()),
            Err(Abandoned::Hopeless) => Ok(None),
            Err(Abandoned::Spent) => Err(Spent),
        }
    }

    pub fn remove(&mut self, at: usize) {
        self.grid.remove(at);
        self.places[at] = Place::Removed;
        self.allowance = self.allowance.saturating_sub(1);
    }

    pub fn restore(&mut self, at: usize) {
        self.grid.restore(at);
        self.places[at] = Place::Restored;
    }
}
