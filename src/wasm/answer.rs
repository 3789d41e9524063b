//! The answer to any request, as plain data for the npm package.

use super::merge::{Packed, pack};
use super::{Argument, JsResult, request::RequestFields, to_js};
use crate::board::existence::{NoClosedTour, NoTour};
use crate::merge::Proof;
use crate::request::Method;
use crate::solve::Answer;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(rename = "Answer")]
pub enum PackedAnswer {
    /// A tour by divide and conquer is not listed: `RouteHandle.solve` gives it at once.
    Tour {
        squares: Option<Packed>,
    },
    NoClosedTour {
        reason: NoClosedTour,
    },
    NoTour {
        reason: NoTour,
    },
    Proof {
        proof: Proof,
    },
    GaveUp,
}

#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn answer(request: Ts<RequestFields>) -> JsResult<Ts<PackedAnswer>> {
    let request = request.read()?;
    Ok(to_js(&match request.solve() {
        Answer::Tour(_) if request.method == Method::Divide && request.pattern.is_none() => {
            PackedAnswer::Tour { squares: None }
        }
        Answer::Tour(tour) => {
            PackedAnswer::Tour { squares: Some(pack(&tour.squares(1, u64::MAX)?)) }
        }
        Answer::NoClosedTour(reason) => PackedAnswer::NoClosedTour { reason },
        Answer::NoTour(reason) => PackedAnswer::NoTour { reason },
        Answer::Proof(proof) => PackedAnswer::Proof { proof },
        Answer::GaveUp => PackedAnswer::GaveUp,
    }))
}
