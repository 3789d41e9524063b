//! The tour of a board, or why it has none.

use super::{Answer, board_from, from_js, to_js, walk::Walk};
use crate::existence::no_closed_tour;
use crate::route::Route;
use crate::{Board, NoClosedTour, NoTour, Solution, Square};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solved {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    walk: JsValue,
    no_closed_tour: Option<NoClosedTour>,
    no_tour: Option<NoTour>,
    nearest_start: Option<Square>,
    nearest_size: Board,
}

/// A walk is always given: the tour, or an empty board.
#[wasm_bindgen]
pub fn solve(size: JsValue, start: JsValue) -> Answer {
    let (board, start) = (board_from(size)?, from_js(start)?);
    let (route, no_tour) = match crate::solve(board, start)? {
        Solution::Closed(tour) | Solution::Open(tour, _) => (tour.route().clone(), None),
        Solution::Impossible(reason) => (Route::listed(board, Vec::new()), Some(reason)),
    };
    to_js(&Solved {
        walk: Walk::of(route).into(),
        no_closed_tour: no_closed_tour(board),
        no_tour,
        nearest_start: board.nearest_start(start),
        nearest_size: board.nearest_with_tour(),
    })
}

#[wasm_bindgen(js_name = emptyWalk)]
pub fn empty_walk(size: JsValue) -> Answer<Walk> {
    Ok(Walk::of(Route::listed(board_from(size)?, Vec::new())))
}
