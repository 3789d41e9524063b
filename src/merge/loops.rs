//! The loops of a cover, and which of them have been merged. The path between the ends of an open
//! tour counts as a loop, and the copies of a loop in a symmetric cover count as one.

use super::cell::KNIGHT;
use super::grid::Grid;
use crate::board::Square;

const NONE: u32 = u32::MAX;
/// The most squares in a short loop.
const SHORT: usize = 128;

#[derive(Default)]
pub(crate) struct Loops {
    /// Every square, loop after loop, each in the knight's order. A path comes first.
    pub order: Vec<u32>,
    /// Where each loop begins in `order`, and where the last one ends.
    bounds: Vec<u32>,
    /// For each square, the loop that it was on when they were traced.
    traced_on: Vec<u32>,
    /// A union-find forest of the loops, and the number of squares under each root.
    parents: Vec<u32>,
    sizes: Vec<u32>,
    /// The number of loops, after merging.
    pub count: usize,
}

impl Loops {
    /// Finds the loops of a complete cover.
    pub fn trace(&mut self, grid: &Grid) {
        self.traced_on.clear();
        self.traced_on.resize(grid.cells.len(), NONE);
        for list in [&mut self.order, &mut self.bounds, &mut self.parents, &mut self.sizes] {
            list.clear();
        }
        self.bounds.push(0);
        self.count = 0;
        if let Some(start) = grid.start {
            self.follow(grid, start);
        }
        for at in 1..grid.cells.len() {
            if self.traced_on[at] == NONE && grid.cells[at].is_square() {
                self.follow(grid, at);
            }
        }
    }

    /// Traces again, under new numbers, the short loops through these squares.
    pub fn trace_short(&mut self, grid: &mut Grid, squares: impl Iterator<Item = usize>) {
        let known = self.traced();
        for at in squares.filter(|at| at % 2 == 1) {
            if (self.traced_on[at] as usize) < known {
                grid.work += SHORT as u64 / 2;
                if grid.walk(at, KNIGHT).take(SHORT).any(|to| to == at) {
                    self.follow(grid, at);
                }
            }
        }
    }

    fn follow(&mut self, grid: &Grid, first: usize) {
        let (number, before) = (self.parents.len() as u32, self.order.len());
        let mut add = |at: usize| {
            self.traced_on[at] = number;
            if let Some(turn) = &grid.turn {
                turn.copies_of(at, 0).for_each(|(copy, _)| self.traced_on[copy] = number);
            }
            self.order.push(at as u32);
        };
        add(first);
        grid.walk(first, KNIGHT).take_while(|&at| at != first).for_each(add);
        self.count += 1;
        self.parents.push(number);
        self.sizes.push((self.order.len() - before) as u32);
        self.bounds.push(self.order.len() as u32);
    }

    /// The number of loops that were traced.
    pub fn traced(&self) -> usize {
        self.parents.len()
    }

    /// Where the squares of a traced loop are in `order`.
    pub fn span(&self, number: usize) -> std::ops::Range<usize> {
        self.bounds[number] as usize..self.bounds[number + 1] as usize
    }

    /// The squares of a traced loop, from `start` if that is one of them.
    pub fn squares(&self, grid: &Grid, number: usize, start: Square) -> Vec<Square> {
        let (order, start) = (&self.order[self.span(number)], grid.number(start) as u32);
        let (before, after) = order.split_at(order.iter().position(|&at| at == start).unwrap_or(0));
        after.iter().chain(before).map(|&at| grid.square(at as usize)).collect()
    }

    /// The loop that a traced loop has become part of.
    pub fn root(&mut self, mut number: usize) -> usize {
        while self.parents[number] as usize != number {
            self.parents[number] = self.parents[self.parents[number] as usize];
            number = self.parents[number] as usize;
        }
        number
    }

    /// The traced loop that a square was on, if it was there at the time.
    pub fn traced_on(&self, at: usize) -> Option<usize> {
        Some(self.traced_on[at]).filter(|&number| number != NONE).map(|number| number as usize)
    }

    /// The squares of a traced loop.
    pub fn members(&self, number: usize) -> Vec<usize> {
        self.order[self.span(number)].iter().map(|&at| at as usize).collect()
    }

    /// The loop that a square is on.
    pub fn of(&mut self, at: usize) -> usize {
        self.root(self.traced_on[at] as usize)
    }

    pub fn size(&self, root: usize) -> usize {
        self.sizes[root] as usize
    }

    pub fn largest(&self) -> usize {
        (0..self.traced()).max_by_key(|&number| self.sizes[number]).unwrap_or(0)
    }

    /// Notes that two loops have become one, under the larger's number. Returns the other number.
    pub fn unite(&mut self, one: usize, other: usize) -> usize {
        let (large, small) =
            if self.sizes[one] >= self.sizes[other] { (one, other) } else { (other, one) };
        self.parents[small] = large as u32;
        self.sizes[large] += self.sizes[small];
        self.count -= 1;
        small
    }
}
