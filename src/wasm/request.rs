//! A request as JS spells it, and what theory says of it.

use super::{Argument, JsResult, argument, to_js};
use crate::board::existence::{NoClosedTour, NoTour, no_closed_tour, no_tour};
use crate::board::{Board, Shape, Square};
use crate::request::{Goal, Method, Pattern, Request};
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Each field is read on its own, so that a refusal says which was wrong.
#[derive(Deserialize, Tsify)]
pub struct RequestFields {
    #[serde(with = "preserve")]
    #[tsify(type = "Board")]
    size: JsValue,
    /// A byte for each square, row by row, which is not 0 for a hole.
    #[serde(default, with = "preserve")]
    #[tsify(type = "Uint8Array | undefined", optional)]
    holes: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "Square | undefined", optional)]
    start: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "Square | undefined", optional)]
    end: JsValue,
    /// Whether a tour that does not close will do.
    #[serde(default, with = "preserve")]
    #[tsify(type = "boolean | undefined", optional)]
    open: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "Method | undefined", optional)]
    method: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "bigint | number | undefined", optional)]
    budget: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "bigint | number | undefined", optional)]
    seed: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "Symmetry | undefined", optional)]
    symmetry: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "PatternName | undefined", optional)]
    pattern: JsValue,
    /// A byte for each square, row by row, which is 0 on the figure to weave.
    #[serde(default, with = "preserve")]
    #[tsify(type = "Uint8Array | undefined", optional)]
    weave: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "string | undefined", optional)]
    order: JsValue,
    #[serde(default, with = "preserve")]
    #[tsify(type = "boolean | undefined", optional)]
    prune: JsValue,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum PatternName {
    Straight,
    Untangled,
    Whirl,
}

impl RequestFields {
    fn of(request: &Ts<Self>) -> JsResult<Self> {
        argument::read(request.js_value(), "a request must be an object with a size")
    }

    fn pattern(&self) -> JsResult<Option<Pattern>> {
        let rule = "a pattern must be one of the strings straight, untangled, whirl";
        Ok(match (optional(self.pattern.clone(), rule)?, self.weave.is_null_or_undefined()) {
            (None, true) => None,
            (None, false) => Some(Pattern::Weave(self.shape_with(&self.weave)?)),
            (Some(PatternName::Straight), true) => Some(Pattern::Straight),
            (Some(PatternName::Untangled), true) => Some(Pattern::Untangled),
            (Some(PatternName::Whirl), true) => Some(Pattern::Whirl),
            (Some(_), false) => {
                return Err(argument::bad_request("give either a pattern or a figure to weave"));
            }
        })
    }

    fn shape_with(&self, holes: &JsValue) -> JsResult<Shape> {
        let board = Ts::<Board>::new_unchecked(self.size.clone()).read()?;
        if holes.is_null_or_undefined() {
            return Ok(board.into());
        }
        Shape::require_drawable(board)?;
        let rule = "holes must be a Uint8Array of rows * cols numbers, row by row";
        let holes = holes.dyn_ref::<Uint8Array>();
        let holes = holes.filter(|holes| u64::from(holes.length()) == board.area());
        let holes = holes.ok_or_else(|| argument::bad_request(rule))?.to_vec();
        let squares = board.squares().zip(holes);
        Ok(Shape::new(board, squares.filter_map(|(at, hole)| (hole != 0).then_some(at)))?)
    }
}

fn optional<T: DeserializeOwned>(value: JsValue, rule: &str) -> JsResult<Option<T>> {
    argument::read(value, rule)
}

/// The shape alone, whatever else is asked.
pub(super) fn shape_of(request: &Ts<RequestFields>) -> JsResult<Shape> {
    let fields = RequestFields::of(request)?;
    fields.shape_with(&fields.holes)
}

impl Argument<Request> for Ts<RequestFields> {
    fn read(&self) -> JsResult<Request> {
        let fields = RequestFields::of(self)?;
        let square = |value: JsValue| {
            (!value.is_null_or_undefined())
                .then(|| Ts::<Square>::new_unchecked(value).read())
                .transpose()
        };
        let methods = "a method must be one of the strings divide, merge, backtrack, warnsdorff";
        let (shape, pattern) = (fields.shape_with(&fields.holes)?, fields.pattern()?);
        let order: Option<String> = optional(fields.order, "an order must be a string")?;
        Ok(Request::on(shape)
            .start(square(fields.start)?)
            .end(square(fields.end)?)
            .goal(match optional(fields.open, "open must be true or false")? {
                Some(true) => Goal::Any,
                _ => Goal::Closed,
            })
            .method(optional(fields.method, methods)?)
            .budget(optional(fields.budget, "a budget must be a whole number from 0")?)
            .seed(optional(fields.seed, "a seed must be a whole number from 0, below 2**64")?)
            .symmetry(optional(fields.symmetry, "a symmetry must be the string half or quarter")?)
            .pattern(pattern)
            .order(order.as_deref().map(str::parse).transpose()?)
            .prune(optional(fields.prune, "prune must be true or false")?.unwrap_or(false))
            .build()?)
    }
}

/// Refuses a bad request, and gives the start of a good one.
#[wasm_bindgen(js_name = checkRequest)]
pub fn check_request(request: Ts<RequestFields>) -> JsResult<Ts<Square>> {
    Ok(to_js(&request.read()?.start()))
}

/// The method that answers a request, whether it names one or not.
#[wasm_bindgen(js_name = methodOf)]
pub fn method_of(request: Ts<RequestFields>) -> JsResult<Ts<Method>> {
    Ok(to_js(&request.read()?.method))
}

/// What is known of a rectangle and a start without looking for a tour.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Theory {
    no_closed_tour: Option<NoClosedTour>,
    no_tour: Option<NoTour>,
    nearest_start: Option<Square>,
    nearest_size: Board,
}

#[wasm_bindgen]
pub fn theory(request: Ts<RequestFields>) -> JsResult<Ts<Theory>> {
    let request = request.read()?;
    if !request.is_plain() {
        return Err(argument::bad_request("theory is for rectangles without a given end"));
    }
    let (board, start) = (request.shape.board(), request.start());
    Ok(to_js(&Theory {
        no_closed_tour: no_closed_tour(board),
        no_tour: no_tour(board, start),
        nearest_start: board.nearest_start(start),
        nearest_size: board.nearest_with_tour(),
    }))
}
