//! A search that backs up as soon as its path is stuck: pruned backtracking, or Warnsdorff's rule.
//!
//! They differ only in the move that they try first. By Warnsdorff's rule (1823) the knight goes to
//! the square with the fewest onward moves, since that is the one most likely to be cut off later.

use super::trail::{Frame, Trail};
use super::{Engine, Halt, Request};
use crate::board::{Board, Square};
use crate::request::Method;

pub(crate) struct Pruned {
    board: Board,
    /// Whether it follows Warnsdorff's rule, rather than the order of the moves.
    ranks: bool,
    pub trail: Trail,
    /// The number of the last placement at each depth.
    pub placed: Vec<u64>,
    pub placements: u64,
}

impl Pruned {
    pub fn new(request: &Request) -> Self {
        Self {
            board: request.shape.board(),
            ranks: request.method == Method::Warnsdorff,
            trail: Trail::new(request),
            placed: vec![0; request.shape.length() as usize + 1],
            placements: 0,
        }
    }

    /// Lower is better: the onward count, then nearness to the centre.
    fn rank(&self, cell: usize) -> (u8, i32) {
        let square = self.trail.square(cell as u32);
        let from_centre = |line: u32, side: u32| (2 * line as i32 + 1 - side as i32).pow(2);
        let distance = from_centre(square.row(), self.board.rows())
            + from_centre(square.col(), self.board.cols());
        (self.trail.cells[cell], -distance)
    }

    /// The number and cell of the best of a frame's untried moves.
    fn best(&self, frame: Frame) -> Option<(usize, usize)> {
        let (mut left, mut best, mut least) = (frame.untried, None, (u8::MAX, 0));
        while left != 0 {
            let i = left.trailing_zeros() as usize;
            let cell = self.trail.neighbour(frame.cell, i);
            if !self.ranks {
                return Some((i, cell));
            }
            let rank = self.rank(cell);
            if rank < least {
                (best, least) = (Some((i, cell)), rank);
            }
            left &= left - 1;
        }
        best
    }

    /// Takes the best move out of a frame, and gives its cell.
    #[inline(always)]
    pub fn choose(&self, frame: &mut Frame) -> Option<u32> {
        let (i, cell) = self.best(*frame)?;
        frame.untried ^= 1 << i;
        Some(cell as u32)
    }

    /// Takes the best move out of those that the knight has yet to try.
    #[inline(always)]
    pub fn next_move(&mut self) -> Option<u32> {
        let (top, mut frame) = (self.depth() - 1, self.trail.top());
        let cell = self.choose(&mut frame)?;
        self.trail.stack[top] = frame;
        Some(cell)
    }
}

impl Engine for Pruned {
    fn run(&mut self, budget: u64) -> Halt {
        for _ in 0..budget {
            while self.retreat() {}
            let Some(cell) = self.next_move() else { return Halt::Exhausted };
            self.trail.place(cell);
            self.placements += 1;
            self.placed[self.trail.stack.len()] = self.placements;
            if self.trail.is_tour() {
                return Halt::Found;
            }
        }
        Halt::Paused
    }

    fn retreat(&mut self) -> bool {
        let is_dead_end = self.trail.top().untried == 0 && self.depth() > 1;
        if is_dead_end {
            self.trail.lift();
        }
        is_dead_end
    }

    fn placements(&self) -> u64 {
        self.placements
    }

    fn depth(&self) -> usize {
        self.trail.stack.len()
    }

    fn square(&self, step: usize) -> Square {
        self.trail.square(self.trail.stack[step - 1].cell)
    }
}
