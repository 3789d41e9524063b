//! How divide and conquer built a tour, for the page to tell.

use super::request::RequestFields;
use super::{Argument, JsResult, route::RouteHandle, to_js};
use crate::board::Square;
use crate::format::colour::Rgb;
use crate::lesson::story::{Story, branch::Branch};
use crate::paint::Parts;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl RouteHandle {
    pub fn story(&self) -> JsResult<Ts<Story>> {
        Ok(to_js(&Story::of(self.tour()?.route())))
    }
}

/// The branch of the recursion that leads to a square.
#[wasm_bindgen(js_name = branchTo)]
pub fn branch_to(request: Ts<RequestFields>, square: Ts<Square>) -> JsResult<Ts<Branch>> {
    let tour = RouteHandle::solve(request)?.tour()?;
    Ok(to_js(&Branch::to(tour.route(), tour.board().require(square.read()?)?)))
}

/// What the colours of parts stand for.
#[wasm_bindgen(js_name = partColours)]
pub fn part_colours(dark: bool) -> Vec<Rgb> {
    Parts::palette(dark).into()
}
