//! Which tours are to be counted. Theory and the limits are asked first, and then the sweep is run.

use super::budget::Budget;
use super::counts::Counts;
use super::diagram::{Diagram, Record};
use super::layer::States;
use super::mates::Mates;
use super::step::{Pattern, field, spare_ends};
use super::sweep::{Sweep, colour_of};
use super::{Count, CountError, Tours, Watch};
use crate::board::existence::{no_closed_tour, no_tour};
use crate::board::{Board, Shape, Square};
use crate::request::{Goal, Request};
use num_bigint::BigUint;

/// The longest that the shorter side of a rectangle may be. Each square more takes over twenty
/// times the memory, so 8×8 is far beyond the budget.
const MAX_SHORTER_SIDE: u32 = 7;

const CLOSED_8X8: u64 = 13_267_364_410_532;
const SOURCE_8X8: &str = "B. D. McKay, Knight's Tours of an 8x8 Chessboard, 1997";

#[derive(Clone)]
pub(crate) struct Question {
    pub(super) shape: Shape,
    pub(super) is_closed: bool,
    /// Where a closed tour is numbered from, or where an open one must start.
    pub(super) start: Option<Square>,
    pub(super) end: Option<Square>,
}

impl Question {
    pub fn of(request: &Request) -> Result<Self, CountError> {
        if request.symmetry.is_some() {
            return Err(CountError::CannotCountSymmetric);
        }
        let is_closed = request.goal == Goal::Closed;
        let start = if is_closed { Some(request.start()) } else { request.start };
        Ok(Self { shape: request.shape.clone(), is_closed, start, end: request.end })
    }

    /// `memory` is the budget in MiB.
    pub fn count(&self, memory: u32, watch: Watch) -> Result<Count, CountError> {
        if self.is_closed && self.shape == Board::part(8, 8).into() {
            return Ok(Count { tours: CLOSED_8X8.into(), quoted_from: Some(SOURCE_8X8) });
        }
        let paths = match self.plan()? {
            Some(plan) => self.run(&plan, None, &mut Budget::new(memory), watch)?.get(0),
            None => BigUint::ZERO,
        };
        Ok(Count { tours: paths * self.directions(), quoted_from: None })
    }

    pub fn tours(&self, memory: u32, watch: Watch) -> Result<Tours, CountError> {
        let Some(plan) = self.plan()? else { return Ok(Tours::new(self.clone(), None)) };
        let (mut budget, mut records) = (Budget::new(memory), Vec::new());
        self.run(&plan, Some(&mut records), &mut budget, watch)?.release(&mut budget);
        let diagram = Diagram::new(plan.sweep.squares, records, &mut budget)?;
        Ok(Tours::new(self.clone(), diagram))
    }

    /// The numberings that one set of moves stands for.
    pub(super) fn directions(&self) -> u32 {
        if self.start.or(self.end).is_none() && self.shape.length() > 1 { 2 } else { 1 }
    }

    /// The squares on which the tour must end.
    fn given(&self) -> [Option<Square>; 2] {
        if self.is_closed { [None; 2] } else { [self.start, self.end] }
    }

    /// `None` if it is plain without a sweep that there is no tour.
    fn plan(&self) -> Result<Option<Plan>, CountError> {
        let (board, is_rectangle) = (self.shape.board(), !self.shape.has_holes());
        if is_rectangle && self.is_refuted_by_theory(board) {
            return Ok(None);
        }
        if board.longer_side() > Shape::MAX_SIDE {
            return Err(CountError::TooLongToCount { board, limit: Shape::MAX_SIDE });
        }
        let Some(ends) = self.spare_ends() else { return Ok(None) };
        if is_rectangle && board.rows().min(board.cols()) > MAX_SHORTER_SIDE {
            return Err(CountError::TooWideToCount { board, limit: MAX_SHORTER_SIDE });
        }
        Ok(Some(Plan { sweep: Sweep::of(&self.shape)?, ends }))
    }

    fn is_refuted_by_theory(&self, board: Board) -> bool {
        if self.is_closed {
            return no_closed_tour(board).is_some();
        }
        // If a rectangle has any tour, one starts in the corner.
        let mut starts = self.given().into_iter().flatten().chain([Square::default()]);
        starts.any(|start| no_tour(board, start).is_some())
    }

    /// The ends that the sweep must place on each colour, or `None` if the colours allow no tour.
    /// Every move has one end on each colour, so both colours have as many ends of moves.
    fn spare_ends(&self) -> Option<Pattern> {
        let mut squares = [0u64; 2];
        self.shape.squares().for_each(|square| squares[colour_of(square)] += 1);
        let moves = self.shape.length() - u64::from(!self.is_closed);
        let mut pattern = 0;
        for (colour, squares) in squares.into_iter().enumerate() {
            let given = self.given().into_iter().flatten().filter(|&at| colour_of(at) == colour);
            let spare = (2 * squares).checked_sub(moves + given.count() as u64)?;
            pattern |= field(spare_ends(colour), Some(spare).filter(|&spare| spare <= 2)?);
        }
        Some(pattern)
    }

    /// The number of sets of moves. With `records`, keeps what is needed to list them.
    fn run(
        &self,
        plan: &Plan,
        records: Option<&mut Vec<Record>>,
        budget: &mut Budget,
        watch: Watch,
    ) -> Result<Counts, CountError> {
        if !self.is_closed && self.shape.length() == 1 {
            // One square is a tour with no move to choose.
            Counts::one(budget)
        } else if plan.sweep.width < u64::SLOTS {
            self.run_with::<u64>(plan, records, budget, watch)
        } else {
            self.run_with::<[u8; 32]>(plan, records, budget, watch)
        }
    }

    fn run_with<M: Mates>(
        &self,
        Plan { sweep, ends }: &Plan,
        mut records: Option<&mut Vec<Record>>,
        budget: &mut Budget,
        watch: Watch,
    ) -> Result<Counts, CountError> {
        let mut states = States::<M>::new(self.is_closed, *ends, budget)?;
        for (place, step) in sweep.steps(self.given()).enumerate() {
            watch(place as f64 / sweep.squares.len() as f64);
            let mut links = Vec::new();
            states.advance(&step, records.is_some().then_some(&mut links), budget)?;
            if let Some(records) = &mut records {
                budget.shrink(&mut links);
                records.push(Record { choices: step.choices, links });
            }
        }
        Ok(states.into_counts(budget))
    }
}

struct Plan {
    sweep: Sweep,
    ends: Pattern,
}
