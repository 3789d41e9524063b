//! Patterns: combs a tour into one with few turns, few crossings, a whirl or a woven figure.
//!
//! This is simulated annealing on loop merging's grid, and the patterns differ only in their
//! [`cost`]. What is annealed is a cover of loops, which a [`worm`] changes far more freely than it
//! could a tour. As the cover cools ([`schedule`]), each loop costs more ([`census`]), and after
//! each round loop merging makes a tour of it. The best tour so far is kept, so combing can stop at
//! any time. `docs/patterns.md` describes the whole method.

mod census;
mod cost;
mod schedule;
#[cfg(test)]
mod tests;
mod worm;

pub(crate) use schedule::ROUNDS;

use crate::board::{Shape, Square};
use crate::merge::cell::{Moves, each};
use crate::merge::{self, Shuffle};
use crate::request::{Ends, Request};
use crate::tour::Tour;
use crate::tour::route::Route;
use census::Census;
use cost::{Cost, DOWN, is_turn};
use schedule::{Round, Schedule};
use worm::{Chances, Worm};

/// Passing over this many squares takes about as long as one step of a worm.
const SQUARES_A_STEP: usize = 32;

/// A tour that is being combed.
pub(crate) struct Comb {
    worm: Worm,
    census: Census,
    schedule: Schedule,
    shape: Shape,
    start: Square,
    /// The rounds that are done.
    rounds: u32,
    /// The square from which the last worm set out.
    at: usize,
    /// The chosen moves of the best tour so far, and its cost.
    best: (Vec<Moves>, i32),
}

impl Comb {
    /// `None` if the request has no pattern, or its `tour` is too short to be changed.
    pub fn new(request: &Request, tour: &Tour) -> Option<Self> {
        let pattern = request.pattern.as_ref().filter(|_| tour.length() > 2)?;
        let (shape, start) = (tour.shape().clone(), tour.start());
        let squares = tour.route().squares(0, tour.length() as usize);
        let closes = request.end.is_none() && tour.is_closed();
        let ends = if closes { Ends::Closed { start } } else { Ends::Open { start } };
        let seed = request.seed.map_or(0, |seed| !seed);
        let shuffle = Shuffle { seed, kept: &[], symmetry: request.symmetry };
        let mut grid = shuffle.grid(&shape, ends, &squares, u64::MAX);
        let cost = Cost::new(pattern, shape.board(), &mut grid);
        let worm = Worm::new(grid, cost);
        Some(Self {
            schedule: Schedule::new(pattern, tour.length(), worm.copies()),
            best: (cover_of(&worm), worm.cost.total),
            census: Census::default(),
            rounds: 0,
            at: 0,
            worm,
            shape,
            start,
        })
    }

    /// The tour after all rounds.
    pub fn finish(mut self) -> Tour {
        self.run(ROUNDS);
        self.tour()
    }

    /// Goes on until so many rounds are done, or all. Says whether it found a better tour.
    pub fn run(&mut self, rounds: u32) -> bool {
        let before = self.best.1;
        while self.rounds < rounds.min(ROUNDS) {
            self.anneal(self.schedule.round(self.rounds));
            self.try_merged();
            self.rounds += 1;
        }
        self.best.1 < before
    }

    /// The best tour so far.
    pub fn tour(&mut self) -> Tour {
        let cover = cover_of(&self.worm);
        adopt(&mut self.worm, &self.best.0);
        let squares = merge::tour(&self.worm.grid, self.start);
        adopt(&mut self.worm, &cover);
        Tour::new(Route::listed(self.shape.clone(), squares))
    }

    fn anneal(&mut self, Round { temperature, price, grain, work }: Round) {
        let chances = Chances::at(temperature);
        self.worm.grain = std::array::from_fn(|direction| if direction < 2 { 0 } else { grain });
        let limit = self.worm.work + work;
        let mut loops = self.census.trace(&mut self.worm.grid);
        while self.worm.work < limit {
            let cells = &self.worm.grid.cells;
            self.at = if self.at + 1 < cells.len() { self.at + 1 } else { 0 };
            // Where the knight goes straight on, there is seldom anything to gain.
            if !is_turn(cells[self.at].chosen) {
                self.worm.work += u64::from(self.at.is_multiple_of(SQUARES_A_STEP));
            } else if self.worm.crawl(self.at, &chances) && price > 0 {
                loops = self.charge_loops(loops, price, &chances);
            }
        }
    }

    /// Keeps or undoes the last worm, by the price of the loops that it added. Gives their number.
    fn charge_loops(&mut self, before: usize, price: i32, chances: &Chances) -> usize {
        let Self { worm, census, .. } = self;
        worm.trail.iter().for_each(|&(at, _)| census.mark_with_copies(&worm.grid, at));
        let mut loops = census.count(&worm.grid);
        let rise = price * (loops as i32 - before as i32) / worm.copies();
        if !chances.accepts(rise, worm.grid.random.bits()) {
            worm.undo();
            loops = before;
        }
        if census.is_stale() {
            census.trace(&mut worm.grid);
        }
        if loops == 1 {
            self.keep_if_best();
        }
        loops
    }

    /// Looks at the tour that loop merging makes of the cover, and leaves the cover as it is.
    fn try_merged(&mut self) {
        let (cells, cover) = (self.worm.grid.cells.clone(), cover_of(&self.worm));
        let merged = merge::join_loops(&mut self.worm.grid).then(|| cover_of(&self.worm));
        self.worm.grid.cells = cells;
        if let Some(merged) = merged {
            adopt(&mut self.worm, &merged);
            // In a symmetric cover, merging takes a loop and its copies for one.
            if self.census.trace(&mut self.worm.grid) == 1 {
                self.keep_if_best();
            }
            adopt(&mut self.worm, &cover);
        }
    }

    /// The cover must be a tour.
    fn keep_if_best(&mut self) {
        if self.worm.cost.total < self.best.1 {
            self.best = (cover_of(&self.worm), self.worm.cost.total);
        }
    }
}

fn cover_of(worm: &Worm) -> Vec<Moves> {
    worm.grid.cells.iter().map(|cell| cell.chosen).collect()
}

/// Changes the cover into another, move by move, so that its cost follows.
fn adopt(Worm { grid, cost, .. }: &mut Worm, cover: &[Moves]) {
    for (at, chosen) in cover.iter().enumerate() {
        each((grid.cells[at].chosen ^ chosen) & DOWN).for_each(|way| cost.flip(grid, at, way));
    }
}
