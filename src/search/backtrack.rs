//! Plain backtracking: placement for placement the classic program, without its recursion.
//!
//! The classic program spends its time on mispredicted branches, testing eight moves for bounds and
//! for a free square. Here the board has a border of taken squares, and on arrival the eight tests
//! become one byte with no branch. That byte stays true for as long as the square is on the path,
//! since all later placements are taken back before it is read again.

use super::{Engine, Goal, Halt};
use crate::board::{Board, MOVES, Square};

pub(super) const MAX_SIDE: u32 = 100;

/// A fixed width makes each move a constant offset. It leaves room for a border of two.
const WIDTH: usize = 104;
/// Cells are bytes of an array that any `u16` may index, which spares every bounds check.
const CELLS: usize = 1 << 16;
const OFFSETS: [i16; 8] = {
    let mut offsets = [0; 8];
    let mut i = 0;
    while i < 8 {
        offsets[i] = (MOVES[i].0 * WIDTH as i32 + MOVES[i].1) as i16;
        i += 1;
    }
    offsets
};

fn cell(square: Square) -> u16 {
    ((square.row() as usize + 2) * WIDTH + square.col() as usize + 2) as u16
}

fn square(cell: u16) -> Square {
    Square::new(u32::from(cell) / WIDTH as u32 - 2, u32::from(cell) % WIDTH as u32 - 2)
}

fn table<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

#[derive(Clone, Copy, Default)]
struct Frame {
    cell: u16,
    /// A bit for each move not yet tried from here.
    untried: u8,
}

pub(super) struct Backtrack {
    board: Board,
    goal: Goal,
    /// 0xff on a free square, 0 on a taken one and on the border.
    free: Box<[u8; CELLS]>,
    effort: Box<[u64; CELLS]>,
    stack: Box<[Frame; CELLS]>,
    /// The place on the stack of the knight's square.
    top: u16,
    placements: u64,
}

fn free_moves(free: &[u8; CELLS], at: u16) -> u8 {
    (0..8)
        .fold(0, |moves, i| moves | free[usize::from(at.wrapping_add_signed(OFFSETS[i]))] & 1 << i)
}

impl Backtrack {
    pub fn new(board: Board, start: Square, goal: Goal) -> Self {
        let (mut free, mut stack) = (table(), table());
        for square in board.squares().filter(|&square| square != start) {
            free[usize::from(cell(square))] = 0xff;
        }
        stack[0] = Frame { cell: cell(start), untried: free_moves(&free, cell(start)) };
        Self { board, goal, free, effort: table(), stack, top: 0, placements: 0 }
    }
}

impl Engine for Backtrack {
    fn run(&mut self, budget: u64) -> Halt {
        let (free, stack, effort) = (&mut *self.free, &mut *self.stack, &mut *self.effort);
        let (start, full) = (square(stack[0].cell), (self.board.area() - 1) as u16);
        let (mut top, mut left) = (self.top, budget);
        let mut here = stack[usize::from(top)];
        let halt = 'search: loop {
            if left == 0 {
                break Halt::Paused;
            }
            while here.untried == 0 {
                if top == 0 {
                    break 'search Halt::Exhausted;
                }
                free[usize::from(here.cell)] = 0xff;
                top -= 1;
                here = stack[usize::from(top)];
            }
            let to = here.cell.wrapping_add_signed(OFFSETS[here.untried.trailing_zeros() as usize]);
            stack[usize::from(top)] = Frame { untried: here.untried & (here.untried - 1), ..here };
            top += 1;
            left -= 1;
            free[usize::from(to)] = 0;
            effort[usize::from(to)] += 1;
            here = Frame { cell: to, untried: free_moves(free, to) };
            if top == full && (self.goal == Goal::Any || square(to).attacks(start)) {
                break Halt::Found;
            }
        };
        stack[usize::from(top)] = here;
        self.top = top;
        self.placements += budget - left;
        halt
    }

    fn retreat(&mut self) -> bool {
        let here = self.stack[usize::from(self.top)];
        let is_dead_end = here.untried == 0 && self.top > 0;
        if is_dead_end {
            self.free[usize::from(here.cell)] = 0xff;
            self.top -= 1;
        }
        is_dead_end
    }

    fn placements(&self) -> u64 {
        self.placements
    }

    fn depth(&self) -> usize {
        usize::from(self.top) + 1
    }

    fn path(&self) -> Vec<Square> {
        self.stack[..self.depth()].iter().map(|frame| square(frame.cell)).collect()
    }

    #[cfg(any(feature = "wasm", test))]
    fn effort(&self) -> Vec<u64> {
        self.board.squares().map(|square| self.effort[usize::from(cell(square))]).collect()
    }

    #[cfg(any(feature = "wasm", test))]
    fn candidates(&self) -> Vec<(Square, Option<u8>)> {
        let here = self.stack[usize::from(self.top)];
        let untried = (0..8).filter(|i| here.untried >> i & 1 == 1);
        untried.map(|i| (square(here.cell.wrapping_add_signed(OFFSETS[i])), None)).collect()
    }
}
