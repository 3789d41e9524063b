//! The facts about a tour that JS holds as a list of squares.

use super::request::{RequestFields, shape_of};
use super::{JsResult, to_js, unpacked};
use crate::tour::{Facts, Tour};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The facts about a whole tour of the request's shape, whatever else the request asks.
#[wasm_bindgen]
pub fn facts(request: Ts<RequestFields>, squares: &[u32]) -> JsResult<Ts<Facts>> {
    let shape = shape_of(&request)?;
    Facts::require_within_limit(shape.length())?;
    Ok(to_js(&Tour::checked(shape, unpacked(squares))?.facts()?))
}
