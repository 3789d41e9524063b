//! Counting and listing. Numbers of any length cross as decimal text.

mod starts;

use super::request::RequestFields;
use super::{Argument, JsResult, packed, refusal, to_js};
use crate::board::Square;
use crate::count::{CountError, Question, Tours, number};
use js_sys::{Function, Uint32Array};
use num_bigint::BigUint;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The memory budget in MiB. A browser may end a tab that takes much more.
const MEMORY: u32 = 512;

impl From<CountError> for JsValue {
    fn from(error: CountError) -> Self {
        refusal(&error.to_string(), &error)
    }
}

/// Progress is only shown, so a failure to report it does not stop the work.
fn watcher(watch: Option<Function>) -> impl FnMut(f64) {
    move |share| drop(watch.as_ref().map(|watch| watch.call1(&JsValue::UNDEFINED, &share.into())))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Counted {
    tours: String,
    #[tsify(type = "string | undefined")]
    quoted_from: Option<&'static str>,
}

#[wasm_bindgen(js_name = countTours)]
pub fn count_tours(request: Ts<RequestFields>, watch: Option<Function>) -> JsResult<Ts<Counted>> {
    let count = Question::of(&request.read()?)?.count(MEMORY, &mut watcher(watch))?;
    Ok(to_js(&Counted { tours: count.tours.to_string(), quoted_from: count.quoted_from }))
}

/// A number from 1 to `last` as people type it, in plain digits.
#[wasm_bindgen(js_name = parseTourNumber)]
pub fn parse_tour_number(text: &str, last: &str) -> Option<String> {
    Some(number::parse_number(text, &last.parse().ok()?)?.to_string())
}

#[derive(Serialize, Tsify)]
pub struct Starts(Vec<(Square, String)>);

#[wasm_bindgen]
pub struct ToursHandle(Tours);

#[wasm_bindgen]
impl ToursHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<RequestFields>, watch: Option<Function>) -> JsResult<Self> {
        Ok(Self(Question::of(&request.read()?)?.tours(MEMORY, &mut watcher(watch))?))
    }

    #[wasm_bindgen(getter)]
    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> String {
        self.0.count().to_string()
    }

    pub fn squares(&self, number: &str) -> JsResult<Option<Uint32Array>> {
        let tour = number.parse::<BigUint>().ok().and_then(|number| self.0.get(number));
        let squares = tour.map(|tour| tour.squares(1, tour.length())).transpose()?;
        Ok(squares.as_deref().map(packed))
    }

    pub fn starts(&self) -> JsResult<Ts<Starts>> {
        let starts = self.0.starts().into_iter();
        Ok(to_js(&Starts(starts.map(|(square, count)| (square, count.to_string())).collect())))
    }
}
