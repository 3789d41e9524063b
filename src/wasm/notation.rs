//! What people type, and the names of squares.

use super::{Answer, board_from, from_js, to_js};
use crate::{Board, notation};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = parseSide)]
pub fn parse_side(text: &str) -> Answer<u32> {
    Ok(notation::parse_side(text)?)
}

#[wasm_bindgen(js_name = parseSize)]
pub fn parse_size(text: &str) -> Answer {
    to_js(&text.parse::<Board>()?)
}

#[wasm_bindgen(js_name = parseSquare)]
pub fn parse_square(size: JsValue, text: &str) -> Answer {
    to_js(&board_from(size)?.parse_square(text)?)
}

#[wasm_bindgen(js_name = parseStep)]
pub fn parse_step(text: &str, last: JsValue) -> Answer<u64> {
    Ok(notation::parse_step(text, from_js(last)?)?)
}

#[wasm_bindgen(js_name = fileName)]
pub fn file_name(col: JsValue) -> Answer<String> {
    Ok(notation::file_name(from_js(col)?))
}

#[wasm_bindgen(js_name = chessName)]
pub fn chess_name(size: JsValue, square: JsValue) -> Answer<Option<String>> {
    Ok(board_from(size)?.chess_name(from_js(square)?))
}
