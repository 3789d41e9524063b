//! Boards with holes: board files, and lists of holes.

use super::request::RequestFields;
use super::{Argument, JsResult, holes_of, to_js};
use crate::board::{Board, Shape, Square};
use crate::format::BoardFile;
use crate::request::Request;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct DrawnBoard {
    size: Board,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    holes: Uint8Array,
    #[tsify(optional)]
    start: Option<Square>,
    #[tsify(optional)]
    end: Option<Square>,
}

pub(super) fn drawn(BoardFile { shape, start, end, .. }: BoardFile) -> Ts<DrawnBoard> {
    to_js(&DrawnBoard { size: shape.board(), holes: holes_of(&shape), start, end })
}

#[wasm_bindgen(js_name = parseBoard)]
pub fn parse_board(text: &str) -> JsResult<Ts<DrawnBoard>> {
    Ok(drawn(BoardFile::parse(text, None)?))
}

/// Checks a list of holes, and gives them as a request takes them.
#[wasm_bindgen(js_name = holeTable)]
pub fn hole_table(
    size: Ts<Board>,
    #[wasm_bindgen(unchecked_param_type = "(Square | string)[]")] holes: &Array,
) -> JsResult<Uint8Array> {
    let board = size.read()?;
    Shape::require_drawable(board)?;
    let square = |hole: JsValue| match hole.as_string() {
        Some(text) => Ok(board.parse_square(&text)?),
        None => Ts::<Square>::new_unchecked(hole).read(),
    };
    let holes = holes.iter().map(square).collect::<JsResult<Vec<_>>>()?;
    Ok(holes_of(&Shape::new(board, holes)?))
}

/// It has an `S` only if the request gives a start.
#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(request: Ts<RequestFields>) -> JsResult<String> {
    let Request { shape, start, end, .. } = request.read()?;
    Shape::require_drawable(shape.board())?;
    Ok(BoardFile::new(shape, start, end).to_string())
}
