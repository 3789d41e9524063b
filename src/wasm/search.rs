//! A search that JS runs in slices of time, so that the page never waits for it.

mod diagnosis;
mod lesson;

use super::argument::{Whole, bad_request};
use super::{Argument, JsResult, packed, request::RequestFields, to_js};
use crate::lesson::search::{STRIDE, Status};
use crate::search::{Progress, Search};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

const NOT_A_SEARCH: &str = "a search's method must be backtrack or warnsdorff";
/// No search holds more memory than this.
const BYTES_A_SQUARE: f64 = 64.0;

#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Counts {
    status: Status,
    placements: u64,
    backtracks: u64,
    depth: u64,
    milliseconds: f64,
}

/// Takes turns until one says that it was the last or the time is up, and gives the time taken.
fn in_time(clock: &Performance, milliseconds: f64, mut turn: impl FnMut() -> bool) -> f64 {
    let began = clock.now();
    while turn() && clock.now() - began < milliseconds {}
    clock.now() - began
}

#[wasm_bindgen]
pub struct SearchHandle {
    search: Search,
    /// `Instant::now` traps in wasm.
    clock: Performance,
    status: Status,
    budget: u64,
    milliseconds: f64,
    #[wasm_bindgen(readonly)]
    pub bytes: f64,
}

/// Goes on for at most that many placements.
fn advance(search: &mut Search, placements: u64) -> Status {
    match search.run(placements) {
        Progress::Unfinished => Status::Searching,
        Progress::Found(_) => Status::Found,
        Progress::Exhausted => Status::Exhausted,
    }
}

#[wasm_bindgen]
impl SearchHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        request: Ts<RequestFields>,
        #[wasm_bindgen(unchecked_param_type = "{ now(): number }")] clock: Performance,
    ) -> JsResult<Self> {
        let (request, began) = (request.read()?, clock.now());
        let search = Search::of(&request).ok_or_else(|| bad_request(NOT_A_SEARCH))?;
        let (budget, milliseconds) = (request.budget(), clock.now() - began);
        let bytes = request.shape.board().area() as f64 * BYTES_A_SQUARE;
        Ok(Self { search, clock, status: Status::Searching, budget, milliseconds, bytes })
    }

    /// Runs at full speed for about that long, unless it has ended or used up its budget.
    pub fn run(&mut self, milliseconds: f64) {
        let Self { search, status, budget, .. } = self;
        self.milliseconds += in_time(&self.clock, milliseconds, || {
            if *status == Status::Searching {
                *status = match advance(search, STRIDE.min(*budget - search.placements())) {
                    Status::Searching if search.placements() == *budget => Status::GaveUp,
                    status => status,
                };
            }
            *status == Status::Searching
        });
    }

    /// In place of `run`: goes on for at most that many placements, past a tour and the budget.
    pub fn advance(&mut self, placements: Ts<Whole>) -> JsResult<()> {
        self.status = advance(&mut self.search, placements.read()?);
        Ok(())
    }

    pub fn counts(&self) -> JsResult<Ts<Counts>> {
        Ok(to_js(&Counts {
            status: self.status,
            placements: self.search.placements(),
            backtracks: self.search.backtracks(),
            depth: self.search.depth(),
            milliseconds: self.milliseconds,
        }))
    }

    pub fn path(&self) -> JsResult<js_sys::Uint32Array> {
        Ok(packed(&self.search.path()))
    }
}
