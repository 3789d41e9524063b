//! Solving, and the handle through which JS asks about a route.

use super::{Answer, board_from, from_js, to_js};
use crate::existence::no_closed_tour;
use crate::route::Route;
use crate::view::{self, Scene, Sheet};
use crate::{Board, NoClosedTour, NoTour, Solution, Square};
use serde::Serialize;
use std::cell::RefCell;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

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

/// A tour, or the beginning of one, on its board.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Walk {
    pub(super) route: Route,
    /// The placements on each square, if the route is a search's.
    effort: Option<Vec<u64>>,
}

#[derive(Serialize)]
struct Painted {
    key: view::Key,
    /// The squares that have plates: their top left, their columns, and their steps row by row.
    corner: Square,
    cols: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    steps: JsValue,
}

thread_local! {
    static SHEET: RefCell<Sheet> = RefCell::default();
}

impl Walk {
    pub(super) fn of(route: Route) -> Self {
        Self { route, effort: None }
    }

    pub(super) fn with_effort(route: Route, effort: Vec<u64>) -> Self {
        Self { route, effort: Some(effort) }
    }
}

#[wasm_bindgen]
impl Walk {
    #[wasm_bindgen(getter)]
    pub fn size(&self) -> Answer {
        to_js(&self.route.board())
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> u64 {
        self.route.len()
    }

    #[wasm_bindgen(getter)]
    pub fn closed(&self) -> bool {
        self.route.is_closed()
    }

    /// Another handle, which outlives this one.
    pub fn copy(&self) -> Self {
        self.clone()
    }

    #[wasm_bindgen(js_name = squareAt)]
    pub fn square_at(&self, step: JsValue) -> Answer {
        to_js(&from_js::<u64>(step)?.checked_sub(1).and_then(|index| self.route.square_at(index)))
    }

    #[wasm_bindgen(js_name = stepOf)]
    pub fn step_of(&self, square: JsValue) -> Answer<Option<u64>> {
        Ok(self.route.index_of(from_js(square)?).map(|index| index + 1))
    }

    /// Paints the board's part of a viewport that begins `at` a pixel of the canvas, and gives what JS needs to write on top.
    pub fn paint(&self, canvas: &CanvasRenderingContext2d, at: JsValue, scene: JsValue) -> Answer {
        let ((left, top), scene): ((u32, u32), Scene) = (from_js(at)?, from_js(scene)?);
        SHEET.with_borrow_mut(|sheet| {
            let key = view::paint(&self.route, self.effort.as_deref(), &scene, sheet);
            let mut painted =
                Painted { key, corner: Square::default(), cols: 0, steps: JsValue::UNDEFINED };
            if !sheet.is_empty() {
                let (x, y, bytes) = sheet.image();
                let image =
                    ImageData::new_with_u8_clamped_array(Clamped(bytes), sheet.width() as u32)?;
                canvas.put_image_data(&image, (left + x).into(), (top + y).into())?;
                if scene.plates.is_some() {
                    let rect = sheet.squares(0);
                    painted.corner = Square::new(rect.rows.start, rect.cols.start);
                    painted.cols = rect.cols.len() as u32;
                    painted.steps =
                        js_sys::BigUint64Array::from(&self.route.steps(&rect)[..]).into();
                }
            }
            to_js(&painted)
        })
    }
}
