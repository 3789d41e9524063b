//! A path on a board that knows each square's onward moves, and so can tell when it is stuck.
//!
//! For a closed tour the start counts as an onward move, and a given end is kept for last. A path is
//! stuck once a square is stranded or the start is cut off. Such a path cannot become a tour, so a
//! search that prunes it and runs out of moves has still proved that there is none.

use super::{Goal, Request};
use crate::board::{MOVES, Square, for_each_move};

/// Added to a cell's count while the knight has been there, on the border and on holes.
const TAKEN: u8 = 0x80;

/// A step of the path.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub cell: u32,
    /// A bit for each move not yet tried from here, in the request's order.
    pub untried: u8,
}

pub(crate) struct Trail {
    /// The number of squares in a tour.
    length: usize,
    goal: Goal,
    /// The cell of a given end.
    end: Option<usize>,
    /// Whether a stuck path is left with no move to try.
    prunes: bool,
    /// Rows are this long: the board has a border of two on every side.
    width: u32,
    offsets: [i32; 8],
    /// Each cell's onward moves, plus [`TAKEN`].
    pub cells: Vec<u8>,
    pub stack: Vec<Frame>,
}

impl Trail {
    /// The knight is on the start.
    pub fn new(request: &Request) -> Self {
        let &Request { ref shape, end, goal, order, .. } = request;
        let start = request.start();
        let board = shape.board();
        let width = board.cols() + 4;
        let moves = order.0.map(|place| MOVES[usize::from(place)]);
        let mut trail = Self {
            length: shape.length() as usize,
            goal,
            end: None,
            prunes: super::prunes(request),
            width,
            offsets: moves.map(|(down, right)| down * width as i32 + right),
            // The border's counts are never read, but must have room to fall.
            cells: vec![TAKEN + 8; (width * (board.rows() + 4)) as usize],
            stack: Vec::new(),
        };
        for square in board.squares() {
            let cell = trail.cell(square) as usize;
            let has_all_moves =
                board.shifted(square, (-2, -2)).and(board.shifted(square, (2, 2))).is_some();
            trail.cells[cell] =
                if has_all_moves { 8 } else { board.moves_from(square).count() as u8 };
        }
        for hole in shape.holes() {
            trail.take(trail.cell(hole));
        }
        if goal == Goal::Closed {
            trail.offer(trail.cell(start));
        }
        // The end needs no way out, which is as good as having one.
        trail.end = end.map(|end| trail.cell(end) as usize);
        if let Some(end) = trail.end {
            trail.cells[end] += 1;
        }
        trail.place(trail.cell(start));
        trail
    }

    pub fn cell(&self, square: Square) -> u32 {
        (square.row() + 2) * self.width + square.col() + 2
    }

    pub fn square(&self, cell: u32) -> Square {
        Square::new(cell / self.width - 2, cell % self.width - 2)
    }

    pub fn neighbour(&self, cell: u32, i: usize) -> usize {
        cell.wrapping_add_signed(self.offsets[i]) as usize
    }

    pub fn top(&self) -> Frame {
        self.stack[self.stack.len() - 1]
    }

    /// Takes a cell from its neighbours, and gives a bit for each move to one that is free.
    #[inline(always)]
    fn take(&mut self, cell: u32) -> u8 {
        self.cells[cell as usize] |= TAKEN;
        let mut free = 0;
        for_each_move(|i| {
            let neighbour = self.neighbour(cell, i);
            self.cells[neighbour] -= 1;
            free |= u8::from(self.cells[neighbour] < TAKEN) << i;
        });
        free
    }

    /// Counts a cell as an onward move for its neighbours.
    fn offer(&mut self, cell: u32) {
        for_each_move(|i| {
            let neighbour = self.neighbour(cell, i);
            self.cells[neighbour] += 1;
        });
    }

    pub fn place(&mut self, cell: u32) {
        let mut untried = self.take(cell);
        if let Some(end) = self.end
            && self.stack.len() + 2 < self.length
            && let Some(i) = (0..8).find(|&i| self.neighbour(cell, i) == end)
        {
            untried &= !(1 << i);
        }
        if self.prunes
            && let Some(left) = self.stack.last()
            && (self.stranded_by(left.cell).is_some() || self.is_cut_off())
        {
            untried = 0;
        }
        self.stack.push(Frame { cell, untried });
    }

    /// Takes back the last placement.
    pub fn lift(&mut self) {
        if let Some(Frame { cell, .. }) = self.stack.pop() {
            self.cells[cell as usize] &= !TAKEN;
            self.offer(cell);
        }
    }

    #[inline(always)]
    fn neighbour_under(&self, cell: u32, count: u8) -> Option<usize> {
        (0..8).map(|i| self.neighbour(cell, i)).find(|&at| self.cells[at] < count)
    }

    /// A free square that has too few moves now that the knight has gone on from `left`. Only the
    /// neighbours of that have lost a way in, and none of them is a move from the knight.
    #[inline(always)]
    pub fn stranded_by(&self, left: u32) -> Option<usize> {
        let may_be_last = self.goal == Goal::Any && self.end.is_none();
        self.neighbour_under(left, 2 - u8::from(may_be_last))
    }

    /// Whether the tour must close, and the start has no free neighbour to close it from.
    #[inline(always)]
    pub fn is_cut_off(&self) -> bool {
        self.goal == Goal::Closed && self.neighbour_under(self.stack[0].cell, TAKEN).is_none()
    }

    pub fn is_tour(&self) -> bool {
        // With every square taken, only the start can be counted as an onward move.
        self.stack.len() == self.length
            && (self.goal == Goal::Any || self.cells[self.top().cell as usize] > TAKEN)
    }
}
