//! Joins loops that will not merge, such as those of a character's separate strokes.
//!
//! Each of two loops is cut open, and the cut ends are joined by two chains of knight's moves
//! through holes, which are restored. Where there are no holes to use, wider cuts remove squares.

use super::cell::{KNIGHT, each};
use super::grid::Grid;
use super::paths::Paths;
use super::trim::{Abandoned, Draft, Place};

/// The most squares that a cut removes from a loop.
const WIDEST_CUT: usize = 6;
/// How many places are tried for a bridge, after the one that is nearest to another loop.
const TRIES: usize = 16;

impl Draft {
    /// Leaves one loop. What cannot be joined to it is removed.
    pub fn bridge_loops(&mut self) -> Result<(), Abandoned> {
        self.grid.squares().next().ok_or(Abandoned::Hopeless)?;
        let mut patience = 4;
        while !self.joiner.join(&mut self.grid, patience, &mut |_, _| {})? {
            patience = 0;
            let loops = &mut self.joiner.loops;
            loops.trace(&self.grid);
            let (count, largest) = (loops.count, loops.largest());
            let mut is_joined = vec![false; count];
            for number in (0..count).filter(|&number| number != largest) {
                if !is_joined[number]
                    && let Some(other) = self.bridge_from(number)?
                {
                    is_joined[other] = true;
                }
            }
            if self.joiner.loops.count == count {
                let kept = self.start.map_or(largest, |start| self.joiner.loops.of(start));
                for number in (0..count).filter(|&number| number != kept) {
                    self.joiner.loops.members(number).into_iter().for_each(|at| self.remove(at));
                }
            }
        }
        Ok(())
    }

    /// Restores a chain of holes between the parts of the two ends, if those differ. A part with
    /// just one end has no cover, whatever its outline.
    pub fn link_ends(&mut self) {
        let Some(start) = self.grid.start else { return };
        let (grid, paths) = (&mut self.grid, &mut self.joiner.paths);
        let [near, far] = [start, grid.end].map(|from| paths.part(grid, from));
        if near.contains(&grid.end) {
            return;
        }
        let mut is_far = vec![false; grid.cells.len()];
        far.into_iter().for_each(|at| is_far[at] = true);
        let is_open = |to: usize| !matches!(self.places[to], Place::Margin | Place::Removed);
        let moves = |grid: &Grid, at| grid.moves_to(at, is_open);
        if paths.search(grid, &near, usize::MAX, moves, |_, at| is_far[at]).is_some() {
            let mut chain: Vec<usize> = paths.path().map(|(at, _)| at).collect();
            chain.retain(|&at| self.places[at] == Place::Hole);
            chain.into_iter().for_each(|at| self.restore(at));
        }
    }

    /// Joins a loop to another, if it can, and says to which.
    fn bridge_from(&mut self, number: usize) -> Result<Option<usize>, Abandoned> {
        let mut members = self.joiner.loops.members(number);
        for cut in 0..=WIDEST_CUT {
            for attempt in 0..=TRIES {
                self.grid.spend(members.len())?;
                self.grid.random.shuffle(&mut members);
                // Fewer and fewer squares to set out from give other places, the nearer ones first.
                let from = &members[..(members.len() >> (attempt / 2)).max(1)];
                let loops = &self.joiner.loops;
                let is_other = |at| loops.traced_on(at).is_some_and(|other| other != number);
                let paths = &mut self.joiner.paths;
                let Some(first) =
                    chain(&mut self.grid, paths, &self.places, from, usize::MAX, &is_other)
                else {
                    continue;
                };
                let other = self.joiner.loops.of(first[0]);
                if self.build(&first, cut) {
                    self.joiner.loops.unite(number, other);
                    return Ok(self.joiner.loops.traced_on(first[0]));
                }
            }
        }
        Ok(None)
    }

    /// Finds a second chain beside the first, and leads the loops over both.
    fn build(&mut self, first: &[usize], cut: usize) -> bool {
        let (last, holes) = (first.len() - 1, &first[1..first.len() - 1]);
        let [far, near] = [first[0], first[last]].map(|at| self.cuts(at, cut));
        let [goals, sources] = [&far, &near].map(|cuts| cuts.iter().map(|cut| cut[cut.len() - 1]));
        let (goals, sources): (Vec<usize>, Vec<usize>) = (goals.collect(), sources.collect());
        holes.iter().for_each(|&at| self.places[at] = Place::Restored);
        let limit = 30 + 40 * holes.len() * holes.len();
        let (paths, is_goal) = (&mut self.joiner.paths, |at| goals.contains(&at));
        let Some(second) = chain(&mut self.grid, paths, &self.places, &sources, limit, &is_goal)
        else {
            holes.iter().for_each(|&at| self.places[at] = Place::Hole);
            return false;
        };
        for (cuts, end) in [(far, second[0]), (near, second[second.len() - 1])] {
            if let Some(cut) = cuts.iter().find(|cut| cut.last() == Some(&end)) {
                self.flip_along(cut);
                cut[1..cut.len() - 1].iter().for_each(|&at| self.remove(at));
            }
        }
        for chain in [first, &second] {
            chain[1..chain.len() - 1].iter().for_each(|&at| self.restore(at));
            self.flip_along(chain);
        }
        true
    }

    /// The stretches of a loop that begin at this square and have at most `widest` squares inside,
    /// the shortest first.
    fn cuts(&self, from: usize, widest: usize) -> Vec<Vec<usize>> {
        let mut cuts = Vec::new();
        for length in 1..=widest + 1 {
            for direction in each(self.grid.cells[from].chosen & KNIGHT) {
                let mut cut = vec![from];
                cut.extend(self.grid.walk(from, 1 << direction).take(length));
                let can_go = |&at: &usize| at != from && self.places[at] != Place::End;
                if cut.len() > length && cut[length] != from && cut[1..length].iter().all(can_go) {
                    cuts.push(cut);
                }
            }
        }
        cuts
    }

    fn flip_along(&mut self, squares: &[usize]) {
        for pair in squares.windows(2) {
            if let Some(direction) = self.grid.direction(pair[0], pair[1]) {
                self.grid.flip(pair[0], direction);
            }
        }
    }
}

/// A shortest chain of moves through holes, from a goal back to one of the squares `from`.
fn chain(
    grid: &mut Grid,
    paths: &mut Paths,
    places: &[Place],
    from: &[usize],
    limit: usize,
    is_goal: &dyn Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let is_goal = |grid: &Grid, at: usize| grid.cells[at].is_square() && is_goal(at);
    let moves =
        |grid: &Grid, at| grid.moves_to(at, |to| places[to] == Place::Hole || is_goal(grid, to));
    let goal = paths.search(grid, from, limit, moves, is_goal)?;
    Some(std::iter::once(goal).chain(paths.path().map(|(at, _)| at)).collect())
}
