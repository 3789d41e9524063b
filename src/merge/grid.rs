//! The board as the solver sees it: for each square, the moves that are possible, the moves that
//! the cover has chosen, and those of them that are fixed.
//!
//! Squares are numbered row by row, with a margin of holes so that no move leaves the grid. The
//! width is odd, so a square's colour is the parity of its number.
//!
//! Every square needs exactly two moves. A start or a given end has a stub in place of one. A free
//! end is a move to one extra square, [`OUTSIDE`], which every odd square may make.

use super::MergeResult;
use super::cell::{Cell, EXIT, HOLE, KNIGHT, Moves, STEPS, STUB, each};
use super::random::Random;
use super::turn::Turn;
use crate::board::{Shape, Square};
use crate::request::Ends;

/// The extra square that a free end moves to.
pub(super) const OUTSIDE: usize = 0;

/// The budget is spent.
pub(crate) struct Spent;

impl From<Spent> for MergeResult {
    fn from(_: Spent) -> Self {
        Self::GaveUp
    }
}

pub(crate) struct Grid {
    pub cells: Vec<Cell>,
    pub width: usize,
    /// The number of the board's top left corner.
    origin: usize,
    steps: [isize; 8],
    /// The start of an open tour.
    pub start: Option<usize>,
    /// Its given end, or the square that now moves to [`OUTSIDE`].
    pub end: usize,
    pub has_free_end: bool,
    pub random: Random,
    /// The symmetry that flipped cycles must keep.
    pub turn: Option<Turn>,
    /// What has been done so far, in units of about one visit to a square.
    pub work: u64,
    budget: u64,
}

impl Grid {
    /// A grid on which no move is chosen.
    pub fn new(shape: &Shape, ends: Ends, seed: u64, budget: u64) -> Self {
        let (rows, cols) = (shape.board().rows() as usize, shape.board().cols() as usize);
        let width = (cols + 2) | 1;
        // Colours alternate, so the length tells the colour of a free end. That one is made odd.
        let shift = match ends {
            Ends::Open { start } => start.has_corner_colour() == (shape.length() % 2 == 1),
            _ => false,
        };
        let mut grid = Self {
            cells: vec![HOLE; (rows + 4) * width + 6],
            width,
            origin: 2 * width + 2 + usize::from(shift),
            steps: STEPS.map(|(down, right)| down * width as isize + right),
            start: None,
            end: OUTSIDE,
            has_free_end: matches!(ends, Ends::Open { .. }),
            random: Random(seed),
            turn: None,
            work: 0,
            budget,
        };
        for square in shape.squares() {
            let at = grid.number(square);
            grid.cells[at] = Cell { possible: 0, chosen: 0, fixed: 0 };
        }
        for at in grid.origin..grid.origin + rows * width {
            if grid.cells[at].is_square() {
                grid.cells[at].possible = grid.moves_to_squares(at);
            }
        }
        if let Ends::Open { start } | Ends::Between { start, .. } = ends {
            grid.start = Some(grid.add_stub(grid.number(start)));
        }
        if let Ends::Between { end, .. } = ends {
            grid.end = grid.add_stub(grid.number(end));
        }
        grid.work = 2 * grid.cells.len() as u64;
        grid
    }

    fn add_stub(&mut self, at: usize) -> usize {
        self.cells[at].chosen = STUB;
        self.cells[at].fixed = STUB;
        at
    }

    /// Brings [`OUTSIDE`] into play, if the end is free.
    pub fn open_exits(&mut self) {
        if self.has_free_end {
            self.add_stub(OUTSIDE);
            for cell in self.cells.iter_mut().skip(1).step_by(2).filter(|cell| cell.fixed == 0) {
                cell.possible |= 1 << EXIT;
            }
        }
    }

    /// The knight's moves from a place on the board to the places that pass the test.
    pub fn moves_to(&self, at: usize, test: impl Fn(usize) -> bool) -> Moves {
        (0..8).fold(0, |moves, way| moves | Moves::from(test(self.step(at, way))) << way)
    }

    pub fn moves_to_squares(&self, at: usize) -> Moves {
        self.moves_to(at, |to| self.cells[to].is_square())
    }

    /// Turns a hole into a square that has no chosen move.
    pub fn restore(&mut self, at: usize) {
        self.cells[at] = Cell { possible: self.moves_to_squares(at), chosen: 0, fixed: 0 };
        for direction in each(self.cells[at].possible) {
            let to = self.step(at, direction);
            self.cells[to].possible |= 1 << (direction ^ 1);
        }
    }

    /// Turns a square into a hole.
    pub fn remove(&mut self, at: usize) {
        for direction in each(self.cells[at].possible) {
            let to = self.step(at, direction);
            self.cells[to].possible &= !(1 << (direction ^ 1));
            self.cells[to].chosen &= !(1 << (direction ^ 1));
        }
        self.cells[at] = HOLE;
    }

    pub fn number(&self, square: Square) -> usize {
        self.origin + square.row() as usize * self.width + square.col() as usize
    }

    /// The square with this number. A place in the margin gives one that is off the board.
    pub fn square(&self, at: usize) -> Square {
        let place = at.wrapping_sub(self.origin) as u32;
        Square::new(place / self.width as u32, place % self.width as u32)
    }

    /// The squares of the board, row by row.
    pub fn squares(&self) -> impl Iterator<Item = usize> {
        (1..self.cells.len()).filter(|&at| self.cells[at].is_square())
    }

    /// Where a knight's move leads.
    pub fn step(&self, at: usize, direction: usize) -> usize {
        at.wrapping_add_signed(self.steps[direction & 7])
    }

    /// Where any move leads, also one to or from [`OUTSIDE`].
    pub fn neighbour(&self, at: usize, direction: usize) -> usize {
        match direction {
            ..EXIT => self.step(at, direction),
            EXIT => OUTSIDE,
            _ => self.end,
        }
    }

    /// The possible move between two squares, if there is one.
    pub fn direction(&self, from: usize, to: usize) -> Option<usize> {
        each(self.cells[from].possible).find(|&direction| self.neighbour(from, direction) == to)
    }

    /// The squares that follow on a loop, round and round, setting out by one of the `first` moves.
    pub fn walk(&self, mut at: usize, first: Moves) -> impl Iterator<Item = usize> {
        let mut onward = first;
        std::iter::from_fn(move || {
            let direction = each(self.cells[at].chosen & onward).next()?;
            (at, onward) = (self.step(at, direction), KNIGHT ^ 1 << (direction ^ 1));
            Some(at)
        })
    }

    /// Chooses a move that is not chosen, or lets go of one that is. Returns where it leads.
    pub fn flip(&mut self, at: usize, direction: usize) -> usize {
        let to = self.neighbour(at, direction);
        self.cells[at].chosen ^= 1 << direction;
        self.cells[to].chosen ^= 1 << (direction ^ 1);
        if direction == EXIT && self.cells[at].chosen & 1 << EXIT != 0 {
            self.end = at;
        }
        to
    }

    /// Flips an alternating cycle, given as squares and directions, and its copies if the cover is
    /// symmetric. Copies that share a move would undo each other there, and are left as they were.
    pub fn flip_cycle(&mut self, cycle: &[(usize, usize)]) {
        let turn = self.turn.take();
        let flip_all = |grid: &mut Self| {
            for &(at, direction) in cycle {
                grid.flip(at, direction);
                for (at, direction) in turn.iter().flat_map(|turn| turn.copies_of(at, direction)) {
                    grid.flip(at, direction);
                }
            }
        };
        flip_all(self);
        if turn.is_some() && cycle.iter().any(|&(at, _)| self.cells[at].chosen.count_ones() != 2) {
            flip_all(self);
        }
        self.turn = turn;
    }

    /// Counts work. Nothing else looks at the budget, so it can stop a search but not steer it.
    pub fn spend(&mut self, work: usize) -> Result<(), Spent> {
        self.work += work as u64;
        if self.work > self.budget { Err(Spent) } else { Ok(()) }
    }
}
