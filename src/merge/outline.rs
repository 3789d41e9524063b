//! Removes squares and restores holes until every square can have two moves.
//!
//! Where squares of one colour need more moves than they can get, it helps to remove one of them or
//! to restore a hole that they can move to. A solid shape loses squares from its outline. A thin
//! stroke would vanish that way, so it gains squares instead.

use super::cell::each;
use super::cover::cover;
use super::grid::{Grid, Spent};
use super::paths::alternating;
use super::trim::{Abandoned, Draft, Place};

/// Changes are ranked from 0, the best. First come removals from a solid outline, then restored
/// holes, then any other removals. A removal's rank rises with the square's moves, of up to eight.
const RANKS: u32 = 48;
const FIRST_HOLE: u32 = 9;
const FIRST_OTHER_REMOVAL: u32 = RANKS - 10;

impl Draft {
    /// This ends, since a place is restored at most once and removed at most once.
    pub fn mend_outline(&mut self) -> Result<(), Abandoned> {
        let mut round = 0;
        loop {
            // Thin strokes first get the chance to grow together.
            if round % 4 == 1 {
                self.link_ends();
            }
            round += 1;
            cover(&mut self.grid, &mut self.joiner.paths)?;
            let grid = &self.grid;
            let lacking: Vec<usize> =
                grid.squares().filter(|&at| grid.cells[at].lacks_a_move()).collect();
            if lacking.is_empty() {
                return Ok(());
            }
            // One colour at a time, since a change for one may be what the other needs.
            let colour = lacking[self.grid.random.below(lacking.len())] % 2;
            let lacking: Vec<usize> = lacking.into_iter().filter(|at| at % 2 == colour).collect();
            let mut changes = 0;
            for group in self.groups(&lacking) {
                changes += self.relieve(group)?;
            }
            if changes == 0 {
                return Err(Abandoned::Hopeless);
            }
        }
    }

    /// The squares that alternating paths reach from those that lack a move, so that any of them
    /// could go without instead. They come in groups that compete for the same moves.
    fn groups(&mut self, lacking: &[usize]) -> Vec<Vec<usize>> {
        let (grid, paths) = (&mut self.grid, &mut self.joiner.paths);
        let mut is_left = vec![false; grid.cells.len()];
        paths.search(grid, lacking, usize::MAX, alternating(lacking[0]), |_, _| false);
        paths.reached().for_each(|at| is_left[at] = true);
        let mut groups = Vec::new();
        for &from in lacking {
            if is_left[from] {
                let moves = |grid: &Grid, at| grid.moves_to(at, |to| is_left[to]);
                paths.search(grid, &[from], usize::MAX, moves, |_, _| false);
                paths.reached().for_each(|at| is_left[at] = false);
                groups.push(paths.reached().filter(|at| at % 2 == from % 2).collect());
            }
        }
        groups
    }

    /// Makes one change for every two moves that the group lacks, the best first, and counts them.
    fn relieve(&mut self, mut group: Vec<usize>) -> Result<u32, Spent> {
        let lack: u32 = group.iter().map(|&at| 2 - self.grid.cells[at].chosen.count_ones()).sum();
        let mut changes = 0;
        // Changes that crowd together would leave a gap, and make work for the other colour.
        self.grid.random.shuffle(&mut group);
        for limit in 0..RANKS {
            self.grid.spend(group.len())?;
            for &at in &group {
                let cell = self.grid.cells[at];
                if !cell.is_square() || cell.possible.count_ones() > limit {
                    continue;
                }
                if self.rank_of_removing(at) <= limit {
                    self.remove(at);
                } else if let Some(hole) = self.hole_to_restore(at, limit) {
                    self.restore(hole);
                } else {
                    continue;
                }
                changes += 1;
                if changes >= lack / 2 {
                    return Ok(changes);
                }
            }
        }
        Ok(changes)
    }

    /// Squares with few moves lie on the outline. The neighbours of an end go last.
    fn rank_of_removing(&self, at: usize) -> u32 {
        let moves = self.grid.cells[at].possible.count_ones();
        match self.places[at] {
            Place::End => RANKS,
            _ if self.grid.moves_to(at, |to| self.places[to] == Place::End) != 0 => RANKS - 1,
            // An isolated square, or one on the edge of a solid area.
            Place::Square if self.allowance > 0 && !matches!(self.touching(at), 1 | 2) => moves,
            _ => FIRST_OTHER_REMOVAL + moves,
        }
    }

    /// A hole a move away, of at most this rank. The best lie in the shape's hollows.
    fn hole_to_restore(&self, at: usize, limit: u32) -> Option<usize> {
        if limit < FIRST_HOLE {
            return None;
        }
        let holes = self.grid.moves_to(at, |to| self.places[to] == Place::Hole);
        each(holes).map(|direction| self.grid.step(at, direction)).find(|&hole| {
            let moves = self.grid.moves_to_squares(hole).count_ones();
            let touching = self.touching(hole);
            let cost = 12 * u32::from(moves < 2) + 4 * u32::from(touching == 0);
            FIRST_HOLE + cost + 12_u32.saturating_sub(moves + touching) <= limit
        })
    }

    /// How many of the shape's own squares touch this place, at a side or a corner.
    fn touching(&self, at: usize) -> u32 {
        let width = self.grid.width;
        let around = [1, width - 1, width, width + 1].map(|step| [at - step, at + step]);
        let is_own = |&&at: &&usize| matches!(self.places[at], Place::Square | Place::End);
        around.as_flattened().iter().filter(is_own).count() as u32
    }
}
