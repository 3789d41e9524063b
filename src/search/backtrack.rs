//! Plain backtracking: placement for placement the classic program, without its recursion.
//!
//! The classic program spends its time on mispredicted branches: which of the eight moves are free,
//! and how far to back up. The loop here has neither. Each placement stacks all its free moves, so
//! the next placement is always the top of that stack, at whatever depth. Nothing is unmarked on the
//! way back: a square holds the depth at which it was taken, and is free again at that depth or less.

use super::{Engine, Goal, Halt, Request};
use crate::board::{MOVES, Square, for_each_move};
use crate::request::MoveOrder;
use std::hint::select_unpredictable as select;

/// A fixed width makes each move a constant offset. It leaves room for a border of two.
const WIDTH: usize = crate::request::Method::Backtrack.max_side() as usize + 4;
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

/// How far each move leads from a cell to the middle of another, in the order of trying.
type Offsets = [usize; 8];

const fn offsets(order: [u8; 8]) -> Offsets {
    let (mut offsets, mut i) = ([0; 8], 0);
    while i < 8 {
        let (down, right) = MOVES[order[i] as usize];
        offsets[i] = (down + 2) as usize * WIDTH + (right + 2) as usize;
        i += 1;
    }
    offsets
}

const CLASSIC: Offsets = offsets([0, 1, 2, 3, 4, 5, 6, 7]);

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

pub(crate) struct Backtrack {
    /// The number of squares in a tour.
    length: u16,
    goal: Goal,
    end: Option<Square>,
    order: MoveOrder,
    /// The depth at which each square was last taken; [`FREE`] once another square has been taken at
    /// that depth. The border and the holes have 0.
    depths: Table<u16>,
    /// The last placement at each depth.
    path: Table<Placement>,
    /// The depth of the knight's square.
    pub depth: u16,
    /// The placements still to try, from index 1 to `top`. None of a board's 40,000 moves is there
    /// twice.
    stack: Table<Placement>,
    pub top: usize,
    /// The number of the last placement at each depth.
    pub placed: Table<u64>,
    pub placements: u64,
}

/// Replaces the top of the stack, which is `from`, by the free moves from it. Gives the new top and
/// what is there, which is quicker than reading it back.
#[inline(always)]
fn branch_out(
    from: Placement,
    offsets: &Offsets,
    depths: &Table<u16>,
    stack: &mut Table<Placement>,
    top: usize,
) -> (usize, Placement) {
    let room = &mut stack[usize::from((top - 1) as u16)..];
    let (under, mut first, mut count) = (room[0], from, 0);
    for_each_move(
        #[inline(always)]
        |i| {
            // The first move is stacked last. The limit is never passed, but spares a bounds check.
            let offset = offsets[7 - i].min(2 * CENTRE);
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
    pub fn new(request: &Request) -> Self {
        let &Request { ref shape, end, goal, order, .. } = request;
        let (depths, path, stack, placed) = (table(), table(), table(), table());
        let (length, (depth, top, placements)) = (shape.length() as u16, Default::default());
        let mut search =
            Self { length, goal, end, order, depths, path, depth, stack, top, placed, placements };
        search.begin(request);
        search
    }

    /// Empties the board, and puts the knight on the start.
    pub fn begin(&mut self, request: &Request) {
        let (shape, start) = (&request.shape, request.start());
        for square in shape.squares() {
            self.depths[cell(square) + CENTRE] = if square == start { 1 } else { FREE };
        }
        let first = Placement(1 << 16 | cell(start) as u32);
        keep_for_last(self.end, first, self.length, &mut self.depths);
        (self.top, _) = branch_out(first, &offsets(self.order.0), &self.depths, &mut self.stack, 1);
        (self.path[1], self.depth, self.placements) = (first, 1, 0);
    }

    /// The moves still to try from the knight's square, in order.
    pub fn untried(&self) -> impl Iterator<Item = Square> {
        let stacked = self.stack[..=self.top].iter().rev();
        stacked.take_while(|next| next.depth() > self.depth).map(|next| next.square())
    }

    #[inline(always)]
    fn run_to(&mut self, offsets: &Offsets, end: Option<Square>, budget: u64) -> Halt {
        let Self { depths, path, stack, placed, .. } = self;
        let full = self.length;
        let (mut depth, mut top, mut placements) = (self.depth, self.top, self.placements);
        let limit = placements.saturating_add(budget);
        let mut next = stack[top];
        let halt = loop {
            if placements == limit {
                break Halt::Paused;
            } else if top == 0 {
                depth = 1;
                break Halt::Exhausted;
            }
            let here = next;
            keep_for_last(end, here, full, depths);
            (top, next) = branch_out(here, offsets, depths, stack, top);
            (depth, placements) = (here.depth(), placements + 1);
            let earlier = std::mem::replace(&mut path[usize::from(depth)], here);
            let held = &mut depths[earlier.cell() + CENTRE];
            *held = select(*held == depth, FREE, *held);
            depths[here.cell() + CENTRE] = depth;
            placed[usize::from(depth)] = placements;
            if depth == full && (self.goal == Goal::Any || here.square().attacks(path[1].square()))
            {
                break Halt::Found;
            }
        };
        (self.depth, self.top, self.placements) = (depth, top, placements);
        halt
    }
}

impl Engine for Backtrack {
    fn run(&mut self, budget: u64) -> Halt {
        // Three copies of the loop, so that the usual one has constant moves and never asks whether
        // there is an end.
        match (self.order == MoveOrder::default(), self.end) {
            (true, None) => self.run_to(&CLASSIC, None, budget),
            (true, end) => self.run_to(&CLASSIC, end, budget),
            (false, end) => self.run_to(&offsets(self.order.0), end, budget),
        }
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

    fn square(&self, step: usize) -> Square {
        self.path[step].square()
    }
}
