//! The handle through which JS asks about a route. `lib/handles.js` owns it.

use super::argument::{Whole, bad_request};
use super::request::{RequestFields, shape_of};
use super::{Argument, JsResult, packed, to_js, unpacked};
use crate::board::{Board, Error, Shape, Square};
use crate::paint::{Layers, Loops};
use crate::tour::Tour;
use crate::tour::route::{Body, Route};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// No level of joins in a tour holds more memory than this.
const BYTES_A_LEVEL: f64 = 80_000.0;

#[wasm_bindgen]
pub struct RouteHandle {
    pub(super) route: Route,
    pub(super) layers: Layers,
}

fn squares_on(shape: &Shape, numbers: &[u32]) -> JsResult<Vec<Square>> {
    let squares = unpacked(numbers);
    for &square in &squares {
        if !shape.contains(shape.board().require(square)?) {
            return Err(Error::NotATour { board: shape.board() }.into());
        }
    }
    Ok(squares)
}

impl RouteHandle {
    pub(super) fn tour(&self) -> Result<Tour, Error> {
        let board = self.route.board();
        let is_whole = self.route.len() == self.total();
        is_whole.then(|| Tour::new(self.route.clone())).ok_or(Error::NotATour { board })
    }
}

#[wasm_bindgen]
impl RouteHandle {
    /// The tour that is asked for, before any pattern, or an empty route if there is none.
    pub fn solve(request: Ts<RequestFields>) -> JsResult<Self> {
        let request = request.read()?;
        let route = match request.solve_uncombed(|_| {}).into_tour() {
            Some(tour) => tour.route().clone(),
            None => Route::listed(request.shape, Vec::new()),
        };
        Ok(Self { route, layers: Layers::default() })
    }

    /// A route of squares that merging, a search, a game or the reader has given, on the request's
    /// shape. `tints` go row by row: 1 is green, 2 red and 3 amber.
    pub fn listed(
        request: Ts<RequestFields>,
        squares: &[u32],
        tints: Option<Vec<u8>>,
    ) -> JsResult<Self> {
        let shape = shape_of(&request)?;
        if tints.as_ref().is_some_and(|tints| tints.len() as u64 != shape.board().area()) {
            return Err(bad_request("tints must have a number for each square"));
        }
        let squares = squares_on(&shape, squares)?;
        Ok(Self { route: Route::listed(shape, squares), layers: Layers { tints, loops: None } })
    }

    /// An empty route that is painted as several loops, each in its colour: a `MergeStage`.
    pub fn loops(
        request: Ts<RequestFields>,
        squares: &[u32],
        lengths: &[u32],
        colours: &[u32],
        #[wasm_bindgen(js_name = firstIsPath)] first_is_path: bool,
    ) -> JsResult<Self> {
        let shape = shape_of(&request)?;
        let squares = squares_on(&shape, squares)?;
        let total: u64 = lengths.iter().map(|&length| u64::from(length)).sum();
        if total != squares.len() as u64 || colours.len() != lengths.len() {
            return Err(bad_request("each loop must have its length and a colour"));
        }
        let mut rest = &squares[..];
        let loops = lengths.iter().filter_map(|&length| rest.split_off(..length as usize));
        let loops = Loops::new(shape.board(), loops.zip(colours.iter().copied()), first_is_path);
        let layers = Layers { loops: Some(loops), ..Layers::default() };
        Ok(Self { route: Route::listed(shape, Vec::new()), layers })
    }

    /// The length of a whole tour: the board's area less its holes.
    #[wasm_bindgen(getter)]
    pub fn total(&self) -> u64 {
        self.route.shape().length()
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> JsResult<Ts<Board>> {
        Ok(to_js(&self.route.board()))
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
        let Layers { tints, loops } = &self.layers;
        let a_square = u64::from(self.route.shape().has_holes())
            + u64::from(tints.is_some())
            + 3 * u64::from(loops.is_some());
        (size_of_val(&**root) + listed) as f64
            + (a_square * self.route.board().area()) as f64
            + f64::from(root.height()) * BYTES_A_LEVEL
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
}
