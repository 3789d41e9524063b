//! The handle through which JS asks about a route. `lib/handles.js` owns it.

use super::argument::Whole;
use super::request::RequestFields;
use super::{Argument, JsResult, packed, to_js, unpacked};
use crate::divide::story::Story;
use crate::route::{Body, Route};
use crate::{Board, Error, Square, Tour};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// No level of joins in a tour holds more memory than this.
const BYTES_A_LEVEL: f64 = 30_000.0;

#[wasm_bindgen]
pub struct RouteHandle {
    pub(super) route: Route,
    /// The placements on each square, if the route is a search's.
    pub(super) effort: Option<Vec<u64>>,
}

impl RouteHandle {
    pub(super) fn tour(&self) -> Result<Tour, Error> {
        let board = self.route.board();
        let is_whole = self.route.len() == board.area();
        is_whole.then(|| Tour::new(self.route.clone())).ok_or(Error::NotATour { board })
    }
}

#[wasm_bindgen]
impl RouteHandle {
    /// The tour that is asked for or, if there is none, an empty route.
    pub fn solve(request: Ts<RequestFields>) -> JsResult<Self> {
        let request = request.read()?;
        let route = match request.solve().into_tour() {
            Some(tour) => tour.route().clone(),
            None => Route::listed(request.board, Vec::new()),
        };
        Ok(Self { route, effort: None })
    }

    /// A route of squares that a search, a game or the reader has given.
    pub fn listed(size: Ts<Board>, squares: &[u32], effort: Option<Vec<u64>>) -> JsResult<Self> {
        let (board, squares) = (size.read()?, unpacked(squares));
        squares.iter().try_for_each(|&square| board.require(square).map(drop))?;
        Ok(Self { route: Route::listed(board, squares), effort })
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> Ts<Board> {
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

    /// An upper bound on the memory that it holds.
    #[wasm_bindgen(getter)]
    pub fn bytes(&self) -> f64 {
        let root = self.route.root();
        let listed = match &root.body {
            Body::Block(block) => size_of_val(&block.squares[..]) + size_of_val(&block.indices[..]),
            Body::Joined(_) => 0,
        };
        let effort = self.effort.as_deref().map_or(0, size_of_val);
        (size_of_val(&**root) + listed + effort) as f64 + f64::from(root.height()) * BYTES_A_LEVEL
    }

    #[wasm_bindgen(js_name = squareAt)]
    pub fn square_at(&self, step: Ts<Whole>) -> JsResult<Option<Ts<Square>>> {
        let square = step.read()?.checked_sub(1).and_then(|index| self.route.square_at(index));
        Ok(square.as_ref().map(to_js))
    }

    #[wasm_bindgen(js_name = stepOf)]
    pub fn step_of(&self, square: Ts<Square>) -> JsResult<Option<u64>> {
        Ok(self.route.index_of(square.read()?).map(|index| index + 1))
    }

    pub fn squares(&self, first: Ts<Whole>, count: Ts<Whole>) -> JsResult<js_sys::Uint32Array> {
        Ok(packed(&self.tour()?.squares(first.read()?, count.read()?)?))
    }

    pub fn story(&self) -> JsResult<Ts<Story>> {
        Ok(to_js(&self.tour()?.story()))
    }
}
