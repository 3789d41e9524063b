//! The boundary with JS: the only code that knows about it. Its TypeScript types are generated from
//! the Rust ones, so a renamed field fails `tsc`.
//!
//! Every value comes in through [`Argument`], which refuses what a plain parameter would coerce
//! without a word. A refusal is thrown as an `Error` with a `kind` and fields, since a panic would
//! leave the module unusable.
//!
//! An export that gives a JS object returns a [`JsResult`] even if it cannot fail, because of a bug
//! in Node 20. `tools/bindgen/main.rs` explains it, and stops the build otherwise.

mod answer;
mod argument;
mod board;
mod count;
mod facts;
mod game;
mod library;
mod merge;
mod notation;
mod paint;
mod pattern;
mod puzzle;
mod reader;
mod request;
mod route;
mod search;
mod story;
mod write;

use crate::board::{Shape, Square};
use argument::Argument;
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type JsResult<T> = Result<T, JsValue>;

#[wasm_bindgen(start)]
fn start() {
    // Without this, JS would see a panic only as "unreachable".
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    // Each growth of wasm memory costs a third of a millisecond, and the allocator asks for 64 kB
    // at a time. One large request leaves room for any tour.
    std::hint::black_box(Vec::<u8>::with_capacity(1 << 20));
}

/// `tools/bindgen/split.rs` calls this in place of a function whose file has not been loaded.
#[wasm_bindgen(js_name = notLoaded)]
pub fn not_loaded() {
    wasm_bindgen::throw_str("this part of the solver is not loaded: await loadAll() first");
}

/// Gives every `u64` as a BigInt, whatever its size, so that a step has one type.
fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let serializer =
        serde_wasm_bindgen::Serializer::new().serialize_large_number_types_as_bigints(true);
    Ts::new_unchecked(value.serialize(&serializer).unwrap_or_default())
}

/// An `Error` with the fields of `why`.
fn refusal<T: Serialize + Tsify>(message: &str, why: &T) -> JsValue {
    let fields = JsValue::from(to_js(why));
    js_sys::Object::assign(&js_sys::Error::new(message), fields.unchecked_ref()).into()
}

impl From<crate::board::Error> for JsValue {
    fn from(error: crate::board::Error) -> Self {
        refusal(&error.to_string(), &error)
    }
}

/// Squares cross in bulk as `[row, col, row, col, …]`.
fn packed(squares: &[Square]) -> Uint32Array {
    let pairs: Vec<_> = squares.iter().map(|square| [square.row(), square.col()]).collect();
    pairs.as_flattened().into()
}

/// Holes cross as a byte for each square, row by row: 1 for a hole, else 0.
fn holes_of(shape: &Shape) -> Uint8Array {
    let holes: Vec<_> = shape.board().squares().map(|at| u8::from(!shape.contains(at))).collect();
    holes[..].into()
}

fn unpacked(numbers: &[u32]) -> Vec<Square> {
    numbers.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1])).collect()
}
