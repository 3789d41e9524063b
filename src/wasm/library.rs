//! What only the npm package asks: verdicts in English.

use super::request::{RequestFields, shape_of};
use super::{JsResult, holes_of, packed, to_js, unpacked};
use crate::board::{Board, Shape, Square};
use crate::format::{Outcome, check_text, check_text_with_holes};
use crate::tour::{Fault, Verdict};
use js_sys::Uint32Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Without a route, the text could not be read.
#[derive(Serialize, Tsify)]
pub struct Checked {
    message: String,
    route: Option<CheckedRoute>,
}

#[derive(Serialize, Tsify)]
struct CheckedRoute {
    outcome: Outcome,
    size: Board,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array | undefined")]
    holes: JsValue,
    /// Up to the first flaw.
    #[serde(with = "preserve")]
    squares: Uint32Array,
}

fn checked(outcome: Outcome, shape: &Shape, squares: &[Square], message: String) -> Ts<Checked> {
    let (size, holes) = (shape.board(), shape.has_holes().then(|| holes_of(shape)).into());
    let route = Some(CheckedRoute { outcome, size, holes, squares: packed(squares) });
    to_js(&Checked { message, route })
}

#[wasm_bindgen(js_name = checkSquares)]
pub fn check_squares(board: Ts<RequestFields>, squares: &[u32]) -> JsResult<Ts<Checked>> {
    let (shape, squares) = (shape_of(&board)?, unpacked(squares));
    let verdict = shape.check(&squares);
    let (outcome, legal) = match verdict {
        Verdict::Closed => (Outcome::Closed, squares.len()),
        Verdict::Open => (Outcome::Open, squares.len()),
        Verdict::Partial => (Outcome::Partial, squares.len()),
        Verdict::Invalid(
            Fault::OffBoard { step, .. }
            | Fault::OnHole { step, .. }
            | Fault::Repeated { step, .. }
            | Fault::NotAKnightsMove { step, .. },
        ) => (Outcome::Invalid, step as usize - 1),
    };
    Ok(checked(outcome, &shape, &squares[..legal], verdict.to_string()))
}

#[wasm_bindgen(js_name = checkText)]
pub fn check_each(
    text: &str,
    board: Option<Ts<RequestFields>>,
    from_one: Option<bool>,
    #[wasm_bindgen(js_name = withHoles)] with_holes: bool,
) -> JsResult<Vec<Ts<Checked>>> {
    let shape = board.as_ref().map(shape_of).transpose()?;
    let results = match with_holes {
        true => check_text_with_holes(text, shape.as_ref().map(Shape::board), from_one),
        false => check_text(text, shape.as_ref(), from_one),
    };
    let results = results.into_iter().map(|result| match result {
        Ok(it) => checked(it.outcome, &it.shape, &it.squares, it.message),
        Err(why) => to_js(&Checked { message: why.to_string(), route: None }),
    });
    Ok(results.collect())
}
