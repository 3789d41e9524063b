//! Counts the loops of a cover that keeps changing, without following all its moves each time.
//!
//! The loops are traced once in a while. Squares whose moves have changed since then are marked, and
//! between two marks a loop still runs as it was traced. So a count jumps from mark to mark.

use crate::merge::cell::{KNIGHT, each};
use crate::merge::grid::Grid;
use crate::merge::loops::Loops;

#[derive(Default)]
pub struct Census {
    loops: Loops,
    /// Where each square is in the order of the trace.
    places: Vec<u32>,
    /// A bit for each place that is marked, and for each of those that a count has yet to pass.
    marks: Vec<u64>,
    unseen: Vec<u64>,
    /// The marks that counts have passed since the trace.
    passed: usize,
}

impl Census {
    /// Starts afresh from the cover as it is, and gives its number of loops.
    pub fn trace(&mut self, grid: &mut Grid) -> usize {
        // Each turned copy of a loop is a loop of its own here.
        let turn = grid.turn.take();
        self.loops.trace(grid);
        grid.turn = turn;
        self.places.resize(grid.cells.len(), 0);
        for (&at, place) in self.loops.order.iter().zip(0..) {
            self.places[at as usize] = place;
        }
        self.marks = vec![0; self.loops.order.len().div_ceil(64)];
        self.passed = 0;
        // With both ends of each traced loop marked, no jump leaves its loop.
        for number in 0..self.loops.traced() {
            let span = self.loops.span(number);
            for place in [span.start, span.end - 1] {
                self.mark(self.loops.order[place] as usize);
            }
        }
        self.loops.count
    }

    /// Notes that the moves of a square have changed, and those of its turned copies.
    pub fn mark_with_copies(&mut self, grid: &Grid, at: usize) {
        self.mark(at);
        if let Some(turn) = &grid.turn {
            turn.copies_of(at, 0).for_each(|(copy, _)| self.mark(copy));
        }
    }

    fn mark(&mut self, at: usize) {
        let place = self.places[at] as usize;
        self.marks[place / 64] |= 1 << (place % 64);
    }

    /// Whether the counts since the last trace have cost about as much as another trace.
    pub fn is_stale(&self) -> bool {
        self.passed > self.loops.order.len() / 2
    }

    /// The number of loops of a complete cover. The path of an open tour counts as one.
    pub fn count(&mut self, grid: &Grid) -> usize {
        self.unseen.clone_from(&self.marks);
        let mut count = 0;
        // A path was traced first, and so it is followed from its start.
        for word in 0..self.unseen.len() {
            while self.unseen[word] != 0 {
                self.follow(grid, 64 * word + self.unseen[word].trailing_zeros() as usize);
                count += 1;
            }
        }
        count
    }

    /// Passes the marks of the loop through a marked place.
    fn follow(&mut self, grid: &Grid, mut place: usize) {
        let (order, mut before) = (&self.loops.order, usize::MAX);
        while self.unseen[place / 64] & 1 << (place % 64) != 0 {
            self.unseen[place / 64] ^= 1 << (place % 64);
            self.passed += 1;
            let at = order[place] as usize;
            let mut onward = each(grid.cells[at].chosen & KNIGHT).map(|way| grid.step(at, way));
            let Some(next) = onward.find(|&to| to != before) else { return };
            let to = self.places[next] as usize;
            (place, before) = if self.marks[to / 64] & 1 << (to % 64) != 0 {
                (to, at)
            } else if to > place {
                let mark = self.mark_after(to);
                (mark, order[mark - 1] as usize)
            } else {
                let mark = self.mark_before(to);
                (mark, order[mark + 1] as usize)
            };
        }
    }

    fn mark_after(&self, place: usize) -> usize {
        let (mut word, mut bits) = (place / 64, self.marks[place / 64] & u64::MAX << (place % 64));
        while bits == 0 {
            word += 1;
            bits = self.marks[word];
        }
        64 * word + bits.trailing_zeros() as usize
    }

    fn mark_before(&self, place: usize) -> usize {
        let (mut word, mut bits) =
            (place / 64, self.marks[place / 64] & !(u64::MAX << (place % 64)));
        while bits == 0 {
            word -= 1;
            bits = self.marks[word];
        }
        64 * word + bits.ilog2() as usize
    }
}
