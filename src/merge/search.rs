//! The exact search, for loops that will not merge. It is backtracking with constraint propagation:
//! fix a move, deduce what that forces, and forbid the move if no tour has it.
//!
//! No one order of the squares suits every board, so the search restarts with more and more work
//! allowed, in each [`Order`] by turns. A hash table remembers the subproblems that have no
//! solution.

use super::cell::{KNIGHT, each};
use super::decisions::{Conflict, Decisions, Mark};
use super::grid::{Grid, Spent};
use super::join::Joiner;
use super::prune::Pruner;

#[derive(Clone, Copy)]
pub(super) enum Order {
    /// The squares with the most conflicts first, which finds an obstacle wherever it is. Pruning
    /// after each decision saves many decisions, but on a large board it costs more than they do.
    Conflicts { prunes: bool },
    /// Along the longer side. On a narrow board few different problems are left at each point, so
    /// remembering them makes the work linear in the length.
    Sweep { backwards: bool },
}

pub(super) const ORDERS: [Order; 4] = [
    Order::Conflicts { prunes: false },
    Order::Conflicts { prunes: true },
    Order::Sweep { backwards: false },
    Order::Sweep { backwards: true },
];

/// A board with more squares is not narrow, so a sweep would only use up work and memory.
const MOST_TO_SWEEP: usize = 50_000;

/// A decision that may be taken back.
struct Branch {
    before: Mark,
    at: usize,
    direction: usize,
    /// How far the sweep had come.
    swept: usize,
    is_forbidden: bool,
}

struct Search<'a> {
    grid: &'a mut Grid,
    joiner: &'a mut Joiner,
    decisions: Decisions,
    pruner: Pruner,
    /// Hashes of problems without a solution. One half picks the place, and the other is kept.
    failed: Vec<u64>,
    /// How often each square has been in a conflict, and the squares that have been.
    conflicts: Vec<u32>,
    in_conflict: Vec<u32>,
    sweep: Vec<u32>,
}

/// Says whether there is a tour, and leaves it as the cover.
pub(super) fn search(
    grid: &mut Grid,
    joiner: &mut Joiner,
    orders: &[Order],
) -> Result<bool, Spent> {
    let size = grid.cells.len();
    grid.spend(4 * size)?;
    let stride = if grid.width * grid.width > size { grid.width } else { 1 };
    let sweep = (0..stride).flat_map(|first| (first + 1..size).step_by(stride));
    let mut search = Search {
        decisions: Decisions::new(grid),
        pruner: Pruner::default(),
        failed: Vec::new(),
        conflicts: vec![0; size],
        in_conflict: Vec::new(),
        sweep: sweep.filter(|&at| grid.cells[at].is_square()).map(|at| at as u32).collect(),
        grid,
        joiner,
    };
    let is_large = search.sweep.len() > MOST_TO_SWEEP;
    let applies = |order: &&Order| !is_large || matches!(order, Order::Conflicts { .. });
    let mut allowance = (100 * size.min(1000) + 10 * size) as u64;
    loop {
        let places = (allowance / 16).next_power_of_two().min(1 << 21) as usize;
        if places > search.failed.len() {
            search.failed = vec![0; places];
        }
        for &order in orders.iter().filter(applies) {
            if let Some(has_tour) = search.run(order, allowance)? {
                return Ok(has_tour);
            }
        }
        allowance += allowance / 2;
    }
}

impl Search<'_> {
    /// Searches from the beginning. Gives `None` if the allowance of work is not enough.
    fn run(&mut self, order: Order, allowance: u64) -> Result<Option<bool>, Spent> {
        if self.deduce(order)?.is_err() {
            return Ok(Some(false));
        }
        self.decisions.keep();
        // Old conflicts would hold the search to one place, though the obstacle may be elsewhere.
        self.in_conflict.drain(..).for_each(|at| self.conflicts[at as usize] = 0);
        let limit = self.grid.work + allowance;
        let (mut branches, mut swept) = (Vec::<Branch>::new(), 0);
        while self.grid.work < limit {
            let Some((at, direction)) = self.next_move(order, &mut swept)? else {
                return Ok(Some(true));
            };
            let before = self.decisions.now;
            branches.push(Branch { before, at, direction, swept, is_forbidden: false });
            let mut result = self.decisions.fix(self.grid, at, direction);
            loop {
                if result.is_ok() {
                    result = self.deduce(order)?;
                }
                match result {
                    Ok(()) if !self.has_failed(self.decisions.now) => break,
                    Err(Conflict(at)) if matches!(order, Order::Conflicts { .. }) => {
                        self.count_conflict(at);
                        if let Some(branch) = branches.last() {
                            self.count_conflict(branch.at);
                        }
                    }
                    _ => {}
                }
                while let Some(branch) = branches.pop_if(|branch| branch.is_forbidden) {
                    let place = self.place(branch.before);
                    self.failed[place] = branch.before.hash as u64;
                }
                let Some(branch) = branches.last_mut() else { return Ok(Some(false)) };
                self.decisions.undo(self.grid, branch.before);
                self.decisions.forbid(self.grid, branch.at, branch.direction);
                (branch.is_forbidden, swept, result) = (true, branch.swept, Ok(()));
            }
        }
        // What was forbidden before any open choice holds for every tour.
        let open = branches.iter().find(|branch| !branch.is_forbidden);
        self.decisions.undo(self.grid, open.map_or(self.decisions.now, |branch| branch.before));
        Ok(None)
    }

    fn place(&self, problem: Mark) -> usize {
        (problem.hash >> 64) as usize & (self.failed.len() - 1)
    }

    fn has_failed(&self, problem: Mark) -> bool {
        self.failed[self.place(problem)] == problem.hash as u64
    }

    /// Follows the decisions until they force nothing more.
    fn deduce(&mut self, order: Order) -> Result<Result<(), Conflict>, Spent> {
        loop {
            self.grid.spend(8)?;
            let mut result = self.decisions.follow(self.grid);
            if result.is_ok() {
                result = self.decisions.mend(self.grid, &mut self.joiner.paths)?;
            }
            let before = self.decisions.now.hash;
            if matches!(order, Order::Conflicts { prunes: true }) && result.is_ok() {
                result = self.pruner.prune(self.grid, &mut self.decisions);
            }
            if result.is_err() || self.decisions.now.hash == before {
                return Ok(result);
            }
        }
    }

    fn count_conflict(&mut self, at: usize) {
        if self.conflicts[at] == 0 {
            self.in_conflict.push(at as u32);
        }
        self.conflicts[at] += 1;
    }

    /// The move to decide next, or `None` if the cover is a tour.
    fn next_move(
        &mut self,
        order: Order,
        swept: &mut usize,
    ) -> Result<Option<(usize, usize)>, Spent> {
        let at = match order {
            Order::Conflicts { .. } => self.most_in_conflict()?,
            Order::Sweep { backwards } => loop {
                let Some(left) = self.sweep.len().checked_sub(*swept + 1) else { break None };
                let at = self.sweep[if backwards { left } else { *swept }] as usize;
                if self.grid.cells[at].undecided() != 0 {
                    break Some(at);
                }
                self.grid.work += 1;
                *swept += 1;
            },
        };
        // A move of the cover can be fixed without changing the cover.
        Ok(at.map(|at| (at, self.grid.cells[at].loose().trailing_zeros() as usize)))
    }

    /// The undecided square with the most conflicts for its number of moves. When there is none,
    /// merging may finish the tour. If it does not, the smallest loop counts as a conflict.
    fn most_in_conflict(&mut self) -> Result<Option<usize>, Spent> {
        loop {
            self.grid.spend(self.in_conflict.len() / 4)?;
            let (mut best, mut most) = (None, 0);
            for at in self.in_conflict.iter().map(|&at| at as usize) {
                let moves = self.grid.cells[at].undecided();
                if moves != 0 && 64 * self.conflicts[at] / moves.count_ones() > most {
                    (best, most) = (Some(at), 64 * self.conflicts[at] / moves.count_ones());
                }
            }
            if best.is_some() || self.joiner.join(self.grid, 3, &mut |_, _| {})? {
                return Ok(best);
            }
            let loops = &mut self.joiner.loops;
            loops.trace(self.grid);
            let smallest = (0..loops.count).min_by_key(|&number| loops.size(number)).unwrap_or(0);
            let mut border = Vec::new();
            for place in loops.span(smallest) {
                let at = loops.order[place] as usize;
                let mut ways = each(self.grid.cells[at].spare() & KNIGHT);
                if ways.any(|way| loops.of(self.grid.step(at, way)) != smallest) {
                    border.push(at);
                }
            }
            if border.is_empty() {
                border.extend(loops.span(smallest).map(|place| loops.order[place] as usize));
            }
            border.into_iter().for_each(|at| self.count_conflict(at));
        }
    }
}
