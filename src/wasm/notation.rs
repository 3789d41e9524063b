//! What people type, and the names of squares.

use super::{Argument, JsResult, to_js};
use crate::board::{Board, Square, notation};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = parseSide)]
pub fn parse_side(text: &str) -> JsResult<u32> {
    Ok(notation::parse_side(text)?)
}

#[wasm_bindgen(js_name = parseSize)]
pub fn parse_size(text: &str) -> JsResult<Ts<Board>> {
    Ok(to_js(&text.parse()?))
}

#[wasm_bindgen(js_name = parseSquare)]
pub fn parse_square(size: Ts<Board>, text: &str) -> JsResult<Ts<Square>> {
    Ok(to_js(&size.read()?.parse_square(text)?))
}

#[wasm_bindgen(js_name = parseStep)]
pub fn parse_step(text: &str, last: u64) -> JsResult<u64> {
    Ok(notation::parse_step(text, last)?)
}

#[wasm_bindgen(js_name = fileName)]
pub fn file_name(col: u32) -> String {
    notation::file_name(col)
}

#[wasm_bindgen(js_name = chessName)]
pub fn chess_name(size: Ts<Board>, square: Ts<Square>) -> JsResult<Option<String>> {
    Ok(size.read()?.chess_name(square.read()?))
}
