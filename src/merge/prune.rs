//! Two deductions that look at the whole board, each by one of Tarjan's depth-first searches.
//!
//! Strongly connected components: any two covers differ by alternating cycles, so a move that is on
//! no such cycle is in every cover or in none. Cut vertices: a tour cannot pass twice through one
//! square, so a part that only one square joins to the rest must hold the end.

use super::cell::{EXIT, KNIGHT, Moves, each};
use super::decisions::{Conflict, Decisions};
use super::grid::Grid;
use super::paths::alternating;

/// Tarjan's numbers for each square.
#[derive(Default)]
pub(super) struct Pruner {
    /// When the search first came to it, from 1.
    entered: Vec<u32>,
    /// The earliest `entered` that is a move away from it or from its descendants.
    low: Vec<u32>,
    clock: u32,
    stack: Vec<(u32, Moves)>,
}

impl Pruner {
    /// Decides what follows from both deductions. The cover must be complete.
    pub fn prune(&mut self, grid: &mut Grid, decisions: &mut Decisions) -> Result<(), Conflict> {
        grid.work += 8 * grid.cells.len() as u64;
        let (first, last) = self.places_for_the_end(grid)?;
        let may_end: Vec<bool> =
            self.entered.iter().map(|at| (first..=last).contains(at)).collect();
        self.find_components(grid);
        let mut unchanging = Vec::new();
        for at in (1..grid.cells.len()).step_by(2) {
            for direction in each(grid.cells[at].undecided()) {
                if direction == EXIT && !may_end[at] {
                    unchanging.push((at as u32, EXIT as u8, false));
                } else if self.entered[at] != self.entered[grid.neighbour(at, direction)] {
                    let is_chosen = grid.cells[at].chosen & 1 << direction != 0;
                    unchanging.push((at as u32, direction as u8, is_chosen));
                }
            }
        }
        for (at, direction, is_needed) in unchanging {
            if is_needed {
                decisions.fix(grid, at as usize, direction.into())?;
            } else {
                decisions.forbid(grid, at as usize, direction.into());
            }
        }
        Ok(())
    }

    fn reset(&mut self, grid: &Grid) {
        self.entered.clear();
        self.entered.resize(grid.cells.len(), 0);
        self.low.resize(grid.cells.len(), 0);
        self.clock = 0;
    }

    /// Searches from the root, and calls `leave` with each square that is done and its parent.
    fn search(
        &mut self,
        grid: &Grid,
        root: usize,
        moves: impl Fn(&Grid, usize) -> Moves,
        mut leave: impl FnMut(&mut Self, usize, usize),
    ) {
        self.enter(root, moves(grid, root));
        while let Some((at, left)) = self.stack.last_mut() {
            let at = *at as usize;
            if let Some(direction) = each(*left).next() {
                *left &= *left - 1;
                let to = grid.neighbour(at, direction);
                match self.entered[to] {
                    0 => self.enter(to, moves(grid, to)),
                    entered => self.low[at] = self.low[at].min(entered),
                }
            } else {
                self.stack.pop();
                let parent = self.stack.last().map_or(at, |&(parent, _)| parent as usize);
                self.low[parent] = self.low[parent].min(self.low[at]);
                leave(self, at, parent);
            }
        }
    }

    fn enter(&mut self, at: usize, moves: Moves) {
        self.clock += 1;
        (self.entered[at], self.low[at]) = (self.clock, self.clock);
        self.stack.push((at as u32, moves));
    }

    /// The first and last `entered` of the squares on which the tour can end.
    fn places_for_the_end(&mut self, grid: &Grid) -> Result<(u32, u32), Conflict> {
        self.reset(grid);
        let root = grid.start.or(grid.squares().next()).unwrap_or_default();
        let (mut places, mut conflict) = ((0, u32::MAX), None);
        let moves = |grid: &Grid, at: usize| grid.cells[at].possible & KNIGHT;
        self.search(grid, root, moves, |this, at, parent| {
            let branch = this.entered[at]..=this.clock;
            // The root and its first child cut nothing off.
            if this.entered[at] > 2 && this.low[at] >= this.entered[parent] {
                places = (places.0.max(*branch.start()), places.1.min(*branch.end()));
                let holds_end = grid.has_free_end || branch.contains(&this.entered[grid.end]);
                if parent == root || places.0 > places.1 || !holds_end {
                    conflict = conflict.or(Some(parent));
                }
            }
        });
        match conflict.or_else(|| grid.squares().find(|&at| self.entered[at] == 0)) {
            Some(at) => Err(Conflict(at)),
            None => Ok(places),
        }
    }

    /// Gives two squares the same `entered` if alternating paths lead from each to the other.
    fn find_components(&mut self, grid: &Grid) {
        self.reset(grid);
        let mut waiting: Vec<u32> = Vec::new();
        for root in (1..grid.cells.len()).step_by(2) {
            if self.entered[root] != 0 || grid.cells[root].undecided() == 0 {
                continue;
            }
            self.search(grid, root, alternating(1), |this, at, _| {
                waiting.push(at as u32);
                let first = this.entered[at];
                if this.low[at] == first {
                    // A finished component gets a number too high to lower any `low`.
                    while let Some(member) =
                        waiting.pop_if(|at| this.entered[*at as usize] >= first)
                    {
                        this.entered[member as usize] = u32::MAX - first;
                    }
                }
            });
        }
    }
}
