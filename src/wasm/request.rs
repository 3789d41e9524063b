//! A request as JS spells it, and what theory says of it.

use super::{Argument, JsResult, argument, to_js};
use crate::existence::{no_closed_tour, no_tour};
use crate::{Board, Goal, Method, NoClosedTour, NoTour, Request, Square};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct RequestFields {
    // These two are read on their own, so that a refusal says which was wrong.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Board")]
    size: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Square")]
    start: JsValue,
    /// Whether a tour that does not close will do.
    open: bool,
    #[tsify(optional)]
    method: Option<Method>,
    #[tsify(optional)]
    budget: Option<u64>,
}

impl Argument<Request> for Ts<RequestFields> {
    fn read(&self) -> JsResult<Request> {
        let fields: RequestFields = argument::read(self.js_value(), "this is not a request")?;
        Ok(Request::on(Ts::<Board>::new_unchecked(fields.size).read()?)
            .start(Ts::<Square>::new_unchecked(fields.start).read()?)
            .goal(if fields.open { Goal::Any } else { Goal::Closed })
            .method(fields.method)
            .budget(fields.budget)
            .build()?)
    }
}

/// What is known of a board and a start without looking for a tour.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Theory {
    no_closed_tour: Option<NoClosedTour>,
    no_tour: Option<NoTour>,
    nearest_start: Option<Square>,
    nearest_size: Board,
}

#[wasm_bindgen]
pub fn theory(request: Ts<RequestFields>) -> JsResult<Ts<Theory>> {
    let Request { board, start, .. } = request.read()?;
    Ok(to_js(&Theory {
        no_closed_tour: no_closed_tour(board),
        no_tour: no_tour(board, start),
        nearest_start: board.nearest_start(start),
        nearest_size: board.nearest_with_tour(),
    }))
}
