//! A search that JS runs in slices of time, so that the page never waits for it.

use super::{Argument, JsResult, game::Move, packed, request::RequestFields, to_js};
use crate::{Progress, Search};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// The placements between two looks at the clock: a fraction of a millisecond.
const STRIDE: u64 = 8192;

#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Status {
    Searching,
    Found,
    Exhausted,
    GaveUp,
}

#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Counts {
    status: Status,
    placements: u64,
    backtracks: u64,
    depth: u64,
    milliseconds: f64,
}

#[wasm_bindgen]
pub struct SearchHandle {
    search: Search,
    /// `Instant::now` traps in wasm.
    clock: Performance,
    status: Status,
    /// The request's budget, and the placements at which the search next gives up.
    budget: u64,
    limit: u64,
    milliseconds: f64,
}

#[wasm_bindgen]
impl SearchHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        request: Ts<RequestFields>,
        #[wasm_bindgen(unchecked_param_type = "{ now(): number }")] clock: Performance,
    ) -> JsResult<Self> {
        let (request, began) = (request.read()?, clock.now());
        let search = Search::of(&request).ok_or("the request's method is not a search")?;
        let (budget, milliseconds) = (request.budget, clock.now() - began);
        Ok(Self { search, clock, status: Status::Searching, budget, limit: budget, milliseconds })
    }

    /// Runs at full speed for about that long, and no further than the placement `until`.
    pub fn run(&mut self, milliseconds: f64, until: Option<u64>) {
        self.work(milliseconds, |search, limit| {
            let left = limit.min(until.unwrap_or(limit)).saturating_sub(search.placements());
            (left > 0).then(|| search.run(left.min(STRIDE)))
        });
    }

    /// Makes that many single moves, forward or back, or as many as fit in the time.
    pub fn step(&mut self, milliseconds: f64, moves: u32) {
        let mut moves = 0..moves;
        self.work(milliseconds, |search, _| moves.next().map(|_| search.step()));
    }

    /// After giving up, allows as many placements again.
    #[wasm_bindgen(js_name = keepGoing)]
    pub fn keep_going(&mut self) {
        if self.status == Status::GaveUp {
            (self.status, self.limit) = (Status::Searching, self.limit.saturating_add(self.budget));
        }
    }

    pub fn counts(&self) -> Ts<Counts> {
        to_js(&Counts {
            status: self.status,
            placements: self.search.placements(),
            backtracks: self.search.backtracks(),
            depth: self.search.depth(),
            milliseconds: self.milliseconds,
        })
    }

    pub fn candidates(&self) -> Vec<Ts<Move>> {
        let candidates = self.search.candidates().into_iter();
        candidates.map(|(square, onward)| to_js(&Move { square, onward })).collect()
    }

    pub fn path(&self) -> js_sys::Uint32Array {
        packed(&self.search.path())
    }

    pub fn effort(&self) -> Vec<u64> {
        self.search.effort()
    }

    /// Takes turns until one gives `None`, the search ends or the time is up.
    fn work(
        &mut self,
        milliseconds: f64,
        mut turn: impl FnMut(&mut Search, u64) -> Option<Progress>,
    ) {
        let began = self.clock.now();
        while self.status == Status::Searching
            && let Some(progress) = turn(&mut self.search, self.limit)
        {
            self.status = match progress {
                Progress::Found(_) => Status::Found,
                Progress::Exhausted => Status::Exhausted,
                Progress::Unfinished if self.search.placements() >= self.limit => Status::GaveUp,
                Progress::Unfinished => Status::Searching,
            };
            if self.clock.now() - began >= milliseconds {
                break;
            }
        }
        self.milliseconds += self.clock.now() - began;
    }
}
