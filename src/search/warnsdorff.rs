//! Warnsdorff's rule (1823) as the move order of a backtracking search.
//!
//! The knight goes to the square with the fewest onward moves, since that is the one most likely to
//! be cut off later. For a closed tour the start counts as an onward move, and a given end is kept
//! for last. The search backs up as soon as a square is stranded or the way home is gone. It discards
//! only paths that cannot become a tour, so running out of moves proves that there is none.

use super::{Engine, Goal, Halt, Request};
use crate::board::{Board, MOVES, Square};

/// Added to a cell's count while the knight has been there, on the border and on holes.
const TAKEN: u8 = 0x80;

#[derive(Clone, Copy)]
struct Frame {
    cell: u32,
    /// A bit for each move not yet tried from here.
    untried: u8,
}

pub(super) struct Warnsdorff {
    board: Board,
    /// The number of squares in a tour.
    length: usize,
    goal: Goal,
    /// The cell of a given end.
    end: Option<usize>,
    /// Rows are this long: the board has a border of two on every side.
    width: u32,
    offsets: [i32; 8],
    /// Each cell's onward moves, plus [`TAKEN`].
    cells: Vec<u8>,
    effort: Vec<u64>,
    stack: Vec<Frame>,
    placements: u64,
}

impl Warnsdorff {
    pub fn new(&Request { ref shape, start, end, goal, .. }: &Request) -> Self {
        let board = shape.board();
        let width = board.cols() + 4;
        let count = (width * (board.rows() + 4)) as usize;
        let mut search = Self {
            board,
            length: shape.length() as usize,
            goal,
            end: None,
            width,
            offsets: MOVES.map(|(down, right)| down * width as i32 + right),
            // The border's counts are never read, but must have room to fall.
            cells: vec![TAKEN + 8; count],
            effort: vec![0; count],
            stack: Vec::new(),
            placements: 0,
        };
        for square in board.squares() {
            let cell = search.cell(square) as usize;
            let has_all_moves =
                board.shifted(square, (-2, -2)).and(board.shifted(square, (2, 2))).is_some();
            search.cells[cell] =
                if has_all_moves { 8 } else { board.moves_from(square).count() as u8 };
        }
        for hole in shape.holes() {
            search.take(search.cell(hole));
        }
        if goal == Goal::Closed {
            for cell in search.neighbours(search.cell(start)) {
                search.cells[cell] += 1;
            }
        }
        // The end needs no way out, which is as good as having one.
        search.end = end.map(|end| search.cell(end) as usize);
        if let Some(end) = search.end {
            search.cells[end] += 1;
        }
        search.place(search.cell(start));
        search
    }

    fn cell(&self, square: Square) -> u32 {
        (square.row() + 2) * self.width + square.col() + 2
    }

    fn square(&self, cell: u32) -> Square {
        Square::new(cell / self.width - 2, cell % self.width - 2)
    }

    fn neighbours(&self, cell: u32) -> [usize; 8] {
        self.offsets.map(|offset| cell.wrapping_add_signed(offset) as usize)
    }

    fn top(&self) -> Frame {
        self.stack[self.stack.len() - 1]
    }

    /// Takes a cell from its neighbours, and gives a bit for each move to one that is free.
    #[inline(always)]
    fn take(&mut self, cell: u32) -> u8 {
        self.cells[cell as usize] |= TAKEN;
        let mut free = 0;
        for (i, neighbour) in self.neighbours(cell).into_iter().enumerate() {
            self.cells[neighbour] -= 1;
            free |= u8::from(self.cells[neighbour] < TAKEN) << i;
        }
        free
    }

    fn place(&mut self, cell: u32) {
        let mut untried = self.take(cell);
        if let Some(end) = self.end
            && self.stack.len() + 2 < self.length
            && let Some(i) = self.neighbours(cell).iter().position(|&to| to == end)
        {
            untried &= !(1 << i);
        }
        if !self.stack.is_empty() && self.is_lost() {
            untried = 0;
        }
        self.stack.push(Frame { cell, untried });
    }

    /// Whether leaving the square on top of the stack has lost the tour. Only its own neighbours
    /// have lost a way in, and none of them is a move from the knight's new square.
    fn is_lost(&self) -> bool {
        let has_neighbour_under = |cell, count| {
            self.neighbours(cell).iter().any(|&neighbour| self.cells[neighbour] < count)
        };
        match self.goal {
            Goal::Any => has_neighbour_under(self.top().cell, 1 + u8::from(self.end.is_some())),
            Goal::Closed => {
                has_neighbour_under(self.top().cell, 2)
                    || !has_neighbour_under(self.stack[0].cell, TAKEN)
            }
        }
    }

    /// Lower is better: the onward count, then nearness to the centre.
    fn rank(&self, cell: usize) -> (u8, i32) {
        let square = self.square(cell as u32);
        let from_centre = |line: u32, side: u32| (2 * line as i32 + 1 - side as i32).pow(2);
        let distance = from_centre(square.row(), self.board.rows())
            + from_centre(square.col(), self.board.cols());
        (self.cells[cell], -distance)
    }

    /// The number and cell of the best of the given moves from a frame.
    fn best(&self, frame: Frame) -> Option<(usize, usize)> {
        let (mut left, mut best, mut least) = (frame.untried, None, (u8::MAX, 0));
        while left != 0 {
            let i = left.trailing_zeros() as usize;
            let cell = frame.cell.wrapping_add_signed(self.offsets[i]) as usize;
            let rank = self.rank(cell);
            if rank < least {
                (best, least) = (Some((i, cell)), rank);
            }
            left &= left - 1;
        }
        best
    }
}

impl Engine for Warnsdorff {
    fn run(&mut self, budget: u64) -> Halt {
        for _ in 0..budget {
            while self.retreat() {}
            let Some((i, cell)) = self.best(self.top()) else { return Halt::Exhausted };
            let top = self.stack.len() - 1;
            self.stack[top].untried ^= 1 << i;
            self.place(cell as u32);
            self.effort[cell] += 1;
            self.placements += 1;
            // With every square taken, only the start can be counted as an onward move.
            let closes = self.cells[cell] > TAKEN;
            if self.stack.len() == self.length && (self.goal == Goal::Any || closes) {
                return Halt::Found;
            }
        }
        Halt::Paused
    }

    fn retreat(&mut self) -> bool {
        let Frame { cell, untried } = self.top();
        let is_dead_end = untried == 0 && self.stack.len() > 1;
        if is_dead_end {
            self.stack.pop();
            self.cells[cell as usize] &= !TAKEN;
            for neighbour in self.neighbours(cell) {
                self.cells[neighbour] += 1;
            }
        }
        is_dead_end
    }

    fn placements(&self) -> u64 {
        self.placements
    }

    fn depth(&self) -> usize {
        self.stack.len()
    }

    fn path(&self) -> Vec<Square> {
        self.stack.iter().map(|frame| self.square(frame.cell)).collect()
    }

    fn effort(&self) -> Vec<u64> {
        self.board.squares().map(|square| self.effort[self.cell(square) as usize]).collect()
    }

    fn candidates(&self) -> Vec<(Square, Option<u8>)> {
        let mut frame = self.top();
        std::iter::from_fn(|| {
            let (i, cell) = self.best(frame)?;
            frame.untried ^= 1 << i;
            Some((self.square(cell as u32), Some(self.cells[cell])))
        })
        .collect()
    }
}
