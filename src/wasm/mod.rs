//! The boundary with JS: the only code that knows about it.
//!
//! Every number comes in through serde, which refuses what a plain parameter would coerce without a
//! word: negative, fractional, NaN and oversized values. A fault is thrown as an `Error` with a
//! `kind` and fields, since a panic would leave the module unusable.

#[cfg(feature = "wasm-full")]
mod export;
#[cfg(feature = "wasm-full")]
mod game;
mod notation;
mod paint;
#[cfg(feature = "wasm-full")]
mod reader;
#[cfg(feature = "wasm-full")]
mod search;
mod solve;
mod walk;

use crate::Board;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

type Answer<T = JsValue> = Result<T, JsValue>;

/// Each growth of wasm memory costs a third of a millisecond, and the allocator asks for 64 kB at a
/// time. One large request leaves room for any tour.
#[wasm_bindgen(start)]
fn reserve_heap() {
    std::hint::black_box(Vec::<u8>::with_capacity(1 << 20));
}

/// Gives every `u64` as a BigInt, whatever its size, so that a step has one type.
fn to_js(value: &impl Serialize) -> Answer {
    Ok(value.serialize(
        &serde_wasm_bindgen::Serializer::new().serialize_large_number_types_as_bigints(true),
    )?)
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| bad_request(JsValue::from(error).unchecked_into()))
}

fn bad_request(error: js_sys::Error) -> JsValue {
    let _ = js_sys::Reflect::set(&error, &"kind".into(), &"badRequest".into());
    error.into()
}

fn refusal(message: &str) -> JsValue {
    bad_request(js_sys::Error::new(message))
}

fn fault(message: &str, fields: &impl Serialize) -> JsValue {
    let error = js_sys::Error::new(message);
    to_js(fields).map_or_else(
        |failure| failure,
        |fields| js_sys::Object::assign(&error, fields.unchecked_ref()).into(),
    )
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        fault(&error.to_string(), &error)
    }
}

/// A board as JS gives it, not yet checked.
#[derive(Deserialize)]
struct Size {
    rows: u32,
    cols: u32,
}

fn board_from(size: JsValue) -> Answer<Board> {
    let Size { rows, cols } = from_js(size)?;
    Ok(Board::new(rows, cols)?)
}
