//! The lesson on backtracking for JS: a search that goes both ways.

use super::{Counts, NOT_A_SEARCH, in_time};
use crate::lesson::search::program::{Program, Row};
use crate::lesson::search::{Lesson, Moment, Spot, Status};
use crate::wasm::{Argument, JsResult, argument, packed, request::RequestFields, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
pub struct LessonHandle {
    lesson: Lesson,
    clock: Performance,
    /// The most placements so far, and the time that they took. Going over them again is not timed.
    furthest: u64,
    milliseconds: f64,
}

#[wasm_bindgen]
impl LessonHandle {
    /// With a `width`, the test for a move from the start has no bounds check.
    #[wasm_bindgen(constructor)]
    pub fn new(
        request: Ts<RequestFields>,
        #[wasm_bindgen(unchecked_param_type = "{ now(): number }")] clock: Performance,
        width: Option<u32>,
    ) -> JsResult<Self> {
        let (request, began) = (request.read()?, clock.now());
        let lesson = Lesson::new(&request, width).ok_or(NOT_A_SEARCH)?;
        Ok(Self { lesson, furthest: 0, milliseconds: clock.now() - began, clock })
    }

    /// Runs at full speed for about that long.
    pub fn run(&mut self, milliseconds: f64) {
        self.work(milliseconds, Lesson::run);
    }

    /// Takes that many steps, or as many as fit in the time.
    pub fn forward(&mut self, milliseconds: f64, mut steps: u32) {
        self.work(milliseconds, |lesson| {
            lesson.forward();
            steps = steps.saturating_sub(1);
            steps > 0 && lesson.status() == Status::Searching
        });
    }

    /// Sets out for the step before. `travel` goes there.
    pub fn back(&mut self) {
        self.lesson.back();
    }

    /// Sets out for a place. `travel` goes there.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, spot: Ts<Spot>) -> JsResult<()> {
        self.lesson.go_to(argument::read(spot.js_value(), "a place must be whole numbers")?);
        Ok(())
    }

    /// Goes on for about that long, and says whether it has arrived.
    pub fn travel(&mut self, milliseconds: f64) -> bool {
        let mut is_under_way = true;
        self.work(milliseconds, |lesson| {
            is_under_way = lesson.travel();
            is_under_way
        });
        !is_under_way
    }

    #[wasm_bindgen(js_name = stepByLine)]
    pub fn step_by_line(&mut self, by_line: bool) {
        self.lesson.step_by_line(by_line);
    }

    #[wasm_bindgen(js_name = keepGoing)]
    pub fn keep_going(&mut self) {
        self.lesson.keep_going();
    }

    /// The time is that of the placements up to here, at the mean rate of all that were timed.
    pub fn counts(&self) -> JsResult<Ts<Counts>> {
        let Spot { placement: placements, depth, .. } = self.lesson.spot();
        let share = placements as f64 / self.furthest.max(1) as f64;
        let (status, milliseconds) = (self.lesson.status(), self.milliseconds * share);
        let backtracks = placements + 1 - depth;
        Ok(to_js(&Counts { status, placements, backtracks, depth, milliseconds }))
    }

    #[wasm_bindgen(js_name = isFalseTour)]
    pub fn is_false_tour(&self) -> bool {
        self.lesson.is_false_tour()
    }

    pub fn spot(&self) -> JsResult<Ts<Spot>> {
        Ok(to_js(&self.lesson.spot()))
    }

    pub fn moment(&self) -> JsResult<Ts<Moment>> {
        Ok(to_js(&self.lesson.moment()))
    }

    pub fn program(&self) -> JsResult<Ts<Program>> {
        Ok(to_js(&self.lesson.program()))
    }

    pub fn path(&self) -> JsResult<js_sys::Uint32Array> {
        Ok(packed(&self.lesson.path()))
    }

    fn work(&mut self, milliseconds: f64, mut turn: impl FnMut(&mut Lesson) -> bool) {
        let taken = in_time(&self.clock, milliseconds, || turn(&mut self.lesson));
        let placements = self.lesson.spot().placement;
        if placements > self.furthest {
            (self.furthest, self.milliseconds) = (placements, self.milliseconds + taken);
        }
    }
}

/// The backtracking program for a request, as a whole file in the template's language. The page
/// brings the template, because all of this module's text is part of its first download.
#[wasm_bindgen(js_name = programFile)]
pub fn program_file(
    template: &str,
    request: Ts<RequestFields>,
    width: Option<u32>,
) -> JsResult<Vec<Ts<Row>>> {
    let lesson = Lesson::new(&request.read()?, width).ok_or(NOT_A_SEARCH)?;
    Ok(lesson.file(template).iter().map(to_js).collect())
}
