//! Board files.

use super::request::RequestFields;
use super::{Argument, JsResult, argument, holes_of, to_js};
use crate::{Board, BoardFile, Error, Request, Shape, Square};
use js_sys::{JsString, Uint8Array};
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

#[wasm_bindgen(js_name = parseBoard)]
pub fn parse_board(
    text: JsString,
    #[wasm_bindgen(js_name = holeMarks)] hole_marks: Option<JsString>,
) -> JsResult<Ts<DrawnBoard>> {
    let string = |value: JsString| {
        value
            .as_string()
            .ok_or_else(|| argument::bad_request("a board and its marks must be strings"))
    };
    let hole_marks = hole_marks.map(string).transpose()?;
    let BoardFile { shape, start, end } = BoardFile::parse(&string(text)?, hole_marks.as_deref())?;
    Ok(to_js(&DrawnBoard { size: shape.board(), holes: holes_of(&shape), start, end }))
}

/// It has an `S` only if the request gives a start.
#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(request: Ts<RequestFields>) -> JsResult<String> {
    let Request { shape, start, is_start_given, end, .. } = request.read()?;
    let board = shape.board();
    if board.rows().max(board.cols()) > Shape::MAX_SIDE {
        return Err(Error::TooLargeToDraw { board, limit: Shape::MAX_SIDE }.into());
    }
    Ok(BoardFile { shape, start: is_start_given.then_some(start), end }.to_string())
}
