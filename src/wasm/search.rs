//! A search that JS runs in slices of time, so that the page never waits for it.

use super::{Answer, board_from, from_js, to_js, walk::Walk};
use crate::{Goal, Progress, Search, Strategy};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// The placements between two looks at the clock: a fraction of a millisecond.
const STRIDE: u64 = 8192;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
enum Status {
    Searching,
    Found,
    Exhausted,
    GaveUp,
}

#[derive(Serialize)]
struct Counts {
    status: Status,
    placements: u64,
    backtracks: u64,
    depth: u64,
    milliseconds: f64,
}

#[wasm_bindgen]
pub struct Searcher {
    search: Search,
    /// `Instant::now` traps in wasm.
    clock: Performance,
    status: Status,
    allowance: u64,
    budget: u64,
    milliseconds: f64,
}

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new(
        strategy: JsValue,
        size: JsValue,
        start: JsValue,
        open: bool,
        clock: Performance,
    ) -> Answer<Self> {
        let strategy: Strategy = from_js(strategy)?;
        let (board, start) = (board_from(size)?, from_js(start)?);
        let began = clock.now();
        let search =
            Search::new(strategy, board, start, if open { Goal::Any } else { Goal::Closed })?;
        let (allowance, milliseconds) = (strategy.default_budget(), clock.now() - began);
        Ok(Self {
            search,
            clock,
            status: Status::Searching,
            allowance,
            budget: allowance,
            milliseconds,
        })
    }

    /// Runs flat out for about that long.
    pub fn run(&mut self, milliseconds: f64) {
        self.work(milliseconds, u32::MAX, |search, left| search.run(left.min(STRIDE)));
    }

    /// Makes that many single moves, forward or back, or as many as fit in the time.
    pub fn step(&mut self, moves: JsValue, milliseconds: f64) -> Answer<()> {
        self.work(milliseconds, from_js(moves)?, |search, _| search.step());
        Ok(())
    }

    /// After giving up, allows as many placements again.
    pub fn persist(&mut self) {
        if self.status == Status::GaveUp {
            (self.status, self.budget) = (Status::Searching, self.budget + self.allowance);
        }
    }

    pub fn counts(&self) -> Answer {
        let Self { search, status, milliseconds, .. } = self;
        let (placements, backtracks, depth) =
            (search.placements(), search.backtracks(), search.depth());
        to_js(&Counts {
            status: *status,
            placements,
            backtracks,
            depth,
            milliseconds: *milliseconds,
        })
    }

    pub fn candidates(&self) -> Answer {
        to_js(&self.search.candidates())
    }

    /// The present path, with or without its heat map.
    pub fn walk(&self, heat: bool) -> Walk {
        let route = self.search.route();
        if heat { Walk::with_effort(route, self.search.effort()) } else { Walk::of(route) }
    }

    fn work(&mut self, milliseconds: f64, turns: u32, turn: fn(&mut Search, u64) -> Progress) {
        let began = self.clock.now();
        for _ in 0..turns {
            if self.status != Status::Searching {
                break;
            }
            let left = self.budget - self.search.placements();
            self.status = match turn(&mut self.search, left) {
                Progress::Found(_) => Status::Found,
                Progress::Exhausted => Status::Exhausted,
                Progress::Unfinished if self.search.placements() >= self.budget => Status::GaveUp,
                Progress::Unfinished => Status::Searching,
            };
            if self.clock.now() - began >= milliseconds {
                break;
            }
        }
        self.milliseconds += self.clock.now() - began;
    }
}
