//! The handle through which JS asks about a route.

use super::{Answer, from_js, to_js};
use crate::route::Route;
use wasm_bindgen::prelude::*;

/// A tour, or the beginning of one, on its board.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Walk {
    pub(super) route: Route,
    /// The placements on each square, if the route is a search's.
    pub(super) effort: Option<Vec<u64>>,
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
}
