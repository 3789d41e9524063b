//! Breadth-first search, chiefly for the alternating paths of matching theory: those whose moves are
//! in turn outside the cover (spare) and in it (chosen). Flipping a path exchanges the two kinds,
//! and leaves every square inside it with as many moves as before.

use super::cell::{KNIGHT, Moves, each};
use super::grid::Grid;
use crate::board::Square;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The link of a square from which the search began.
const SOURCE: u32 = u32::MAX;

/// A square that the search reached, and how.
#[derive(Clone, Copy)]
struct Visit {
    at: u32,
    /// The index of the visit before it, times 16, plus the direction from there.
    link: u32,
}

/// Buffers that successive searches share, so that a short search costs little on a large board.
pub(super) struct Paths {
    visits: Vec<Visit>,
    seen: Vec<bool>,
}

impl Paths {
    pub fn new(grid: &Grid) -> Self {
        Self { visits: Vec::new(), seen: vec![false; grid.cells.len()] }
    }

    fn begin(&mut self, from: &[usize]) {
        self.visits.drain(..).for_each(|visit| self.seen[visit.at as usize] = false);
        for &at in from {
            self.visit(at, SOURCE as usize);
        }
    }

    /// Notes a visit to the square, if it is the first.
    fn visit(&mut self, at: usize, link: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.seen[at], true);
        if is_new {
            self.visits.push(Visit { at: at as u32, link: link as u32 });
        }
        is_new
    }

    /// Follows `moves` until a goal is found, which it returns, or `limit` squares are reached.
    pub fn search(
        &mut self,
        grid: &mut Grid,
        from: &[usize],
        limit: usize,
        moves: impl Fn(&Grid, usize) -> Moves,
        is_goal: impl Fn(&Grid, usize) -> bool,
    ) -> Option<usize> {
        self.begin(from);
        let mut done = 0;
        while done < self.visits.len() && self.visits.len() < limit {
            let at = self.visits[done].at as usize;
            grid.work += 2;
            for direction in each(moves(grid, at)) {
                let to = grid.neighbour(at, direction);
                if self.visit(to, done * 16 + direction) && is_goal(grid, to) {
                    return Some(to);
                }
            }
            done += 1;
        }
        None
    }

    /// The squares that a knight can reach from this one.
    pub fn part(&mut self, grid: &mut Grid, from: usize) -> Vec<usize> {
        let moves = |grid: &Grid, at: usize| grid.cells[at].possible & KNIGHT;
        self.search(grid, &[from], usize::MAX, moves, |_, _| false);
        self.reached().collect()
    }

    /// Looks for an alternating path from a square that lacks a move to one of the other colour
    /// that does. If there is none, the squares reached show why.
    pub fn find_partner(&mut self, grid: &mut Grid, from: usize, limit: usize) -> bool {
        let is_goal = |grid: &Grid, at: usize| at % 2 != from % 2 && grid.cells[at].lacks_a_move();
        self.search(grid, &[from], limit, alternating(from), is_goal).is_some()
    }

    /// As [`Self::find_partner`] from an odd square, but goes on from a square that is about the
    /// nearest to `aim`. In the open, that costs only as much as the path is long.
    pub fn head_for(&mut self, grid: &mut Grid, from: usize, aim: Square, limit: usize) -> bool {
        self.begin(&[from]);
        let mut nearest = BinaryHeap::from([Reverse(0_u64)]);
        while let Some(Reverse(entry)) = nearest.pop().filter(|_| self.visits.len() < limit) {
            let nth = entry as u32 as usize;
            let odd = self.visits[nth].at as usize;
            grid.work += 12;
            for taken in each(grid.cells[odd].spare()) {
                let (even, link) = (grid.step(odd, taken), self.visits.len() * 16);
                if !self.visit(even, nth * 16 + taken) {
                    continue;
                }
                if grid.cells[even].lacks_a_move() {
                    return true;
                }
                for dropped in each(grid.cells[even].loose()) {
                    let (to, nth) = (grid.step(even, dropped), self.visits.len() as u64);
                    if self.visit(to, link + dropped) {
                        // The randomness bends the paths. Straight ones side by side would leave a
                        // band of parallel moves, which has no short alternating cycles.
                        let far = (distance(grid.square(to), aim) as f32 * 64.0).sqrt() as u64;
                        nearest.push(Reverse((far + grid.random.below(64) as u64) << 32 | nth));
                    }
                }
            }
        }
        false
    }

    /// Gives the square the moves that it lacks, at no other square's cost, if that can be done.
    pub fn augment(&mut self, grid: &mut Grid, at: usize) -> bool {
        while grid.cells[at].lacks_a_move() {
            if !self.find_partner(grid, at, usize::MAX) {
                return false;
            }
            self.flip(grid);
        }
        true
    }

    /// The moves of the path that was found, from the goal back, as a square and a direction.
    pub fn path(&self) -> impl Iterator<Item = (usize, usize)> {
        let mut nth = self.visits.len() - 1;
        std::iter::from_fn(move || {
            let link = Some(self.visits[nth].link).filter(|&link| link != SOURCE)? as usize;
            nth = link / 16;
            Some((self.visits[nth].at as usize, link % 16))
        })
    }

    /// Flips the path that was found.
    pub fn flip(&self, grid: &mut Grid) {
        for (at, direction) in self.path() {
            grid.flip(at, direction);
        }
    }

    /// The squares that the last search reached, nearest first.
    pub fn reached(&self) -> impl ExactSizeIterator<Item = usize> {
        self.visits.iter().map(|visit| visit.at as usize)
    }
}

/// The moves of paths that leave squares of `taker`'s colour by spare moves, and others by chosen.
pub(super) fn alternating(taker: usize) -> impl Fn(&Grid, usize) -> Moves {
    move |grid, at| {
        if at % 2 == taker % 2 { grid.cells[at].spare() } else { grid.cells[at].loose() }
    }
}

/// The squared Euclidean distance.
pub(super) fn distance(one: Square, other: Square) -> u32 {
    one.row().abs_diff(other.row()).pow(2) + one.col().abs_diff(other.col()).pow(2)
}
