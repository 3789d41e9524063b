//! Plain backtracking: placement for placement the classic program, without its recursion.
//!
//! The classic program spends its time on mispredicted branches: which of the eight moves are free,
//! and how far to back up. The loop here has neither. Each placement stacks all its free moves, so
//! the next placement is always the top of that stack, at whatever depth. Nothing is unmarked on the
//! way back: a square holds the depth at which it was taken, and is free again at that depth or less.

use super::{Engine, Goal, Halt, Request};
use crate::board::{Board, MOVES, Square, for_each_move};
use std::hint::select_unpredictable as select;

/// A fixed width makes each move a constant offset. It leaves room for a border of two.
const WIDTH: usize = crate::Method::Backtrack.max_side() as usize + 4;
/// A cell is the top left of the 5×5 squares round its square, so every move is a step forward.
const CENTRE: usize = 2 * WIDTH + 2;

/// Any `u16` may index a table, even with an offset, which spares every bounds check.
type Table<T> = Box<[T; (1 << 16) + 2 * CENTRE]>;

fn table<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

fn cell(square: Square) -> usize {
    square.row() as usize * WIDTH + square.col() as usize
}

/// A depth from 1 and a cell, in one number so that a move is one addition.
#[derive(Clone, Copy, Default)]
struct Placement(u32);

impl Placement {
    fn depth(self) -> u16 {
        (self.0 >> 16) as u16
    }

    fn cell(self) -> usize {
        usize::from(self.0 as u16)
    }

    fn square(self) -> Square {
        Square::new((self.cell() / WIDTH) as u32, (self.cell() % WIDTH) as u32)
    }
}

const FREE: u16 = u16::MAX;

pub(super) struct Backtrack {
    board: Board,
    /// The number of squares in a tour.
    length: u16,
    goal: Goal,
    end: Option<Square>,
    /// The depth at which each square was last taken; [`FREE`] once another square has been taken at
    /// that depth. The border and the holes have 0.
    depths: Table<u16>,
    /// The last placement at each depth.
    path: Table<Placement>,
    /// The depth of the knight's square.
    depth: u16,
    /// The placements still to try, from index 1 to `top`. None of a board's 40,000 moves is there
    /// twice.
    stack: Table<Placement>,
    top: usize,
    effort: Table<u64>,
    placements: u64,
}

/// Replaces the top of the stack, which is `from`, by the free moves from it. Gives the new top and
/// what is there, which is quicker than reading it back.
#[inline(always)]
fn branch_out(
    from: Placement,
    depths: &Table<u16>,
    stack: &mut Table<Placement>,
    top: usize,
) -> (usize, Placement) {
    let room = &mut stack[usize::from((top - 1) as u16)..];
    let (under, mut first, mut count) = (room[0], from, 0);
    for_each_move(
        #[inline(always)]
        |i| {
            // The first move is stacked last.
            let (down, right) = MOVES[7 - i];
            let offset = (down + 2) as usize * WIDTH + (right + 2) as usize;
            let to = Placement(from.0 + ((1 << 16) + offset - CENTRE) as u32);
            let is_free = depths[from.cell() + offset] >= from.depth();
            room[1 + count] = to;
            first = select(is_free, to, first);
            count += usize::from(is_free);
        },
    );
    (top - 1 + count, select(count > 0, first, under))
}

/// A given end is free only from the last square but one.
#[inline(always)]
fn keep_for_last(end: Option<Square>, from: Placement, length: u16, depths: &mut Table<u16>) {
    if let Some(end) = end {
        depths[cell(end) + CENTRE] = if from.depth() + 1 == length { FREE } else { 0 };
    }
}

impl Backtrack {
    pub fn new(&Request { ref shape, start, end, goal, .. }: &Request) -> Self {
        let (mut depths, mut path, mut stack): (Table<_>, Table<_>, _) =
            (table(), table(), table());
        let (board, length) = (shape.board(), shape.length() as u16);
        for square in shape.squares() {
            depths[cell(square) + CENTRE] = if square == start { 1 } else { FREE };
        }
        path[1] = Placement(1 << 16 | cell(start) as u32);
        keep_for_last(end, path[1], length, &mut depths);
        let (top, _) = branch_out(path[1], &depths, &mut stack, 1);
        let effort = table();
        Self { board, length, goal, end, depths, path, depth: 1, stack, top, effort, placements: 0 }
    }

    /// The moves still to try from the knight's square, in order.
    fn untried(&self) -> impl Iterator<Item = &Placement> {
        self.stack[..=self.top].iter().rev().take_while(|next| next.depth() > self.depth)
    }

    #[inline(always)]
    fn run_to(&mut self, end: Option<Square>, budget: u64) -> Halt {
        let Self { depths, path, stack, effort, .. } = self;
        let full = self.length;
        let (mut depth, mut top, mut left) = (self.depth, self.top, budget);
        let mut next = stack[top];
        let halt = loop {
            if left == 0 {
                break Halt::Paused;
            } else if top == 0 {
                depth = 1;
                break Halt::Exhausted;
            }
            let here = next;
            keep_for_last(end, here, full, depths);
            (top, next) = branch_out(here, depths, stack, top);
            (depth, left) = (here.depth(), left - 1);
            let earlier = std::mem::replace(&mut path[usize::from(depth)], here);
            let held = &mut depths[earlier.cell() + CENTRE];
            *held = select(*held == depth, FREE, *held);
            depths[here.cell() + CENTRE] = depth;
            effort[here.cell()] += 1;
            if depth == full && (self.goal == Goal::Any || here.square().attacks(path[1].square()))
            {
                break Halt::Found;
            }
        };
        (self.depth, self.top) = (depth, top);
        self.placements += budget - left;
        halt
    }
}

impl Engine for Backtrack {
    fn run(&mut self, budget: u64) -> Halt {
        // Two copies of the loop, so that the usual one never asks whether there is an end.
        if self.end.is_some() { self.run_to(self.end, budget) } else { self.run_to(None, budget) }
    }

    fn retreat(&mut self) -> bool {
        let is_dead_end = self.depth > 1 && self.untried().next().is_none();
        self.depth -= u16::from(is_dead_end);
        is_dead_end
    }

    fn placements(&self) -> u64 {
        self.placements
    }

    fn depth(&self) -> usize {
        self.depth.into()
    }

    fn path(&self) -> Vec<Square> {
        self.path[1..=self.depth()].iter().map(|placement| placement.square()).collect()
    }

    fn effort(&self) -> Vec<u64> {
        self.board.squares().map(|square| self.effort[cell(square)]).collect()
    }

    fn candidates(&self) -> Vec<(Square, Option<u8>)> {
        self.untried().map(|next| (next.square(), None)).collect()
    }
}
