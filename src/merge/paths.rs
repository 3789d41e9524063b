//! Breadth-first search, chiefly for alternating paths: those whose moves are in turn spare and
//! chosen. Flipping such a path leaves every square inside it with as many moves as before.

use super::grid::{Grid, Moves, each};

/// The link of a square from which the search began.
const SOURCE: u32 = u32::MAX;

/// A square that the search reached, and how.
#[derive(Clone, Copy)]
struct Visit {
    at: u32,
    /// The index of the visit before it, times 16, plus the direction from there.
    link: u32,
}

/// The room for one search after another, so that a short search costs little on a large board.
pub(super) struct Paths {
    visits: Vec<Visit>,
    seen: Vec<bool>,
}

impl Paths {
    pub fn new(grid: &Grid) -> Self {
        Self { visits: Vec::new(), seen: vec![false; grid.cells.len()] }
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
        self.visits.drain(..).for_each(|visit| self.seen[visit.at as usize] = false);
        for &at in from.iter().filter(|&&at| !std::mem::replace(&mut self.seen[at], true)) {
            self.visits.push(Visit { at: at as u32, link: SOURCE });
        }
        let mut done = 0;
        while done < self.visits.len() && self.visits.len() < limit {
            let at = self.visits[done].at as usize;
            grid.work += 2;
            for direction in each(moves(grid, at)) {
                let to = grid.neighbour(at, direction);
                if !std::mem::replace(&mut self.seen[to], true) {
                    self.visits.push(Visit { at: to as u32, link: (done * 16 + direction) as u32 });
                    if is_goal(grid, to) {
                        return Some(to);
                    }
                }
            }
            done += 1;
        }
        None
    }

    /// Looks for an alternating path from a square that lacks a move to one of the other colour
    /// that does. If there is none, the squares reached show why.
    pub fn find_partner(&mut self, grid: &mut Grid, from: usize, limit: usize) -> bool {
        let is_goal = |grid: &Grid, at: usize| at % 2 != from % 2 && grid.cells[at].lacks_a_move();
        self.search(grid, &[from], limit, alternating(from), is_goal).is_some()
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
