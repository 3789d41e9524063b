//! Constraint propagation for the exact search: fixes and forbids moves, deduces what that forces,
//! and keeps a trail so that all of it can be undone.
//!
//! The fixed moves form paths. A square with two of them can have no other move, a square with only
//! two possible moves must have both, and no path may close before it holds every square.

use super::cell::{EXIT, Moves, each, has_two};
use super::grid::{Grid, OUTSIDE, Spent};
use super::paths::Paths;
use super::random::scramble;

/// No tour agrees with the decisions. It showed at this square.
pub(super) struct Conflict(pub usize);

/// What a square was like before a decision.
struct Saved {
    at: u32,
    possible: Moves,
    fixed: Moves,
    other_end: u32,
}

/// A state to come back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    saved: usize,
    /// The number of moves that are still to be fixed.
    pub missing: usize,
    /// A hash of the problem that is left: the undecided moves, and which ends belong together.
    pub hash: u128,
}

pub(super) struct Decisions {
    /// For the end of a fixed path, its other end. A square without fixed moves is its own.
    other_end: Vec<u32>,
    trail: Vec<Saved>,
    pub now: Mark,
    /// Squares whose moves have changed, which may force more.
    pending: Vec<u32>,
    /// Odd squares that may have lost a move of the cover.
    lacking: Vec<u32>,
}

/// What a move (kind 1) or the two ends of a path (kind 2) add to the hash.
fn key(kind: u64, one: usize, other: usize) -> u128 {
    let half = scramble(kind << 60 | (one.min(other) as u64) << 30 | one.max(other) as u64);
    u128::from(half) << 64 | u128::from(scramble(half))
}

impl Decisions {
    pub fn new(grid: &Grid) -> Self {
        let mut other_end: Vec<u32> = (0..grid.cells.len() as u32).collect();
        let pending: Vec<u32> = grid.squares().map(|at| at as u32).collect();
        let mut missing = pending.len();
        if let Some(start) = grid.start {
            // The stubs count as a fixed move, which closes the tour.
            let end = if grid.has_free_end { OUTSIDE } else { grid.end };
            other_end.swap(start, end);
            missing -= usize::from(!grid.has_free_end);
        }
        // Any hash but 0, which marks an empty place in a table.
        let now = Mark { saved: 0, missing, hash: key(0, 0, 1) };
        Self { other_end, trail: Vec::new(), now, pending, lacking: Vec::new() }
    }

    fn save(&mut self, grid: &mut Grid, at: usize) {
        let (cell, other_end) = (grid.cells[at], self.other_end[at]);
        let (possible, fixed) = (cell.possible, cell.fixed);
        self.trail.push(Saved { at: at as u32, possible, fixed, other_end });
        self.now.saved += 1;
        self.pending.push(at as u32);
        grid.work += 2;
    }

    /// Takes back all that was decided since the mark. The cover stays, as it is still allowed.
    pub fn undo(&mut self, grid: &mut Grid, mark: Mark) {
        for saved in self.trail.drain(mark.saved..).rev() {
            let cell = &mut grid.cells[saved.at as usize];
            (cell.possible, cell.fixed) = (saved.possible, saved.fixed);
            self.other_end[saved.at as usize] = saved.other_end;
        }
        self.pending.clear();
        self.now = mark;
    }

    /// Makes the decisions so far final, which frees their memory.
    pub fn keep(&mut self) {
        self.trail.clear();
        self.now.saved = 0;
    }

    fn drop_move(&mut self, grid: &mut Grid, at: usize, direction: usize) {
        let to = grid.flip(at, direction);
        self.lacking.push(if at % 2 == 1 { at } else { to } as u32);
    }

    /// Forbids an undecided move.
    pub fn forbid(&mut self, grid: &mut Grid, at: usize, direction: usize) {
        let to = grid.neighbour(at, direction);
        if grid.cells[at].chosen & 1 << direction != 0 {
            self.drop_move(grid, at, direction);
        }
        for (end, direction) in [(at, direction), (to, direction ^ 1)] {
            self.save(grid, end);
            grid.cells[end].possible &= !(1 << direction);
        }
        self.now.hash ^= key(1, at, to);
    }

    /// Fixes an undecided move.
    pub fn fix(&mut self, grid: &mut Grid, at: usize, direction: usize) -> Result<(), Conflict> {
        let to = grid.neighbour(at, direction);
        let (first, last) = (self.other_end[at] as usize, self.other_end[to] as usize);
        let closes_early = first == to && self.now.missing > 1;
        if closes_early || has_two(grid.cells[at].fixed) || has_two(grid.cells[to].fixed) {
            return Err(Conflict(at));
        }
        if grid.cells[at].chosen & 1 << direction == 0 {
            for end in [at, to] {
                if !grid.cells[end].lacks_a_move() {
                    self.drop_move(grid, end, grid.cells[end].loose().trailing_zeros() as usize);
                }
            }
            grid.flip(at, direction);
        }
        for (end, direction, far) in [(at, direction, first), (to, direction ^ 1, last)] {
            self.save(grid, end);
            grid.cells[end].fixed |= 1 << direction;
            if far != end {
                self.save(grid, far);
                self.now.hash ^= key(2, end, far);
            }
        }
        (self.other_end[first], self.other_end[last]) = (last as u32, first as u32);
        self.now.hash ^= key(1, at, to) ^ key(2, first, last);
        self.now.missing -= 1;
        Ok(())
    }

    /// Decides all that the decisions so far force.
    pub fn follow(&mut self, grid: &mut Grid) -> Result<(), Conflict> {
        while let Some(at) = self.pending.pop() {
            self.settle(grid, at as usize)?;
        }
        Ok(())
    }

    /// Completes the cover again, unless the decisions allow none.
    pub fn mend(
        &mut self,
        grid: &mut Grid,
        paths: &mut Paths,
    ) -> Result<Result<(), Conflict>, Spent> {
        while let Some(&at) = self.lacking.last() {
            grid.spend(1)?;
            if !paths.augment(grid, at as usize) {
                return Ok(Err(Conflict(at as usize)));
            }
            self.lacking.pop();
        }
        Ok(Ok(()))
    }

    /// Decides what is forced at one square.
    fn settle(&mut self, grid: &mut Grid, at: usize) -> Result<(), Conflict> {
        let cell = grid.cells[at];
        if cell.undecided() == 0 && (at == OUTSIDE || has_two(cell.fixed)) {
            return Ok(());
        }
        let mut barred = if has_two(cell.fixed) { cell.undecided() } else { 0 };
        if has_two(grid.cells[OUTSIDE].fixed) {
            barred |= 1 << EXIT;
        }
        if cell.fixed != 0 && self.now.missing > 1 {
            barred |= grid.direction(at, self.other_end[at] as usize).map_or(0, |way| 1 << way);
        }
        each(barred & cell.undecided()).for_each(|direction| self.forbid(grid, at, direction));
        let cell = grid.cells[at];
        match (cell.possible | cell.fixed).count_ones() {
            0 | 1 => Err(Conflict(at)),
            2 => each(cell.undecided()).try_for_each(|direction| self.fix(grid, at, direction)),
            _ => Ok(()),
        }
    }
}
