//! A tour played by hand.

use super::{Argument, JsResult, request::RequestFields, to_js, unpacked};
use crate::board::Square;
use crate::game::{self, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A move that is on offer, and the number of moves on from it.
#[derive(Serialize, Tsify)]
pub struct Move {
    square: Square,
    onward: u8,
}

/// Refuses squares that are no legal game.
#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(request: Ts<RequestFields>, squares: &[u32]) -> JsResult<Vec<Ts<Move>>> {
    let moves = Game::new(request.read()?, unpacked(squares))?.moves().into_iter();
    Ok(moves.map(|(square, onward)| to_js(&Move { square, onward })).collect())
}

/// It has neither field if loop merging gave up.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    #[tsify(optional)]
    tour: Option<Vec<Square>>,
    #[tsify(optional)]
    back_to: Option<u32>,
}

#[wasm_bindgen]
pub fn hint(request: Ts<RequestFields>, squares: &[u32]) -> JsResult<Ts<Hint>> {
    Ok(to_js(&match Game::new(request.read()?, unpacked(squares))?.hint() {
        game::Hint::Tour(tour) => Hint { tour: Some(tour), back_to: None },
        game::Hint::Lost { back_to } => Hint { tour: None, back_to: Some(back_to as u32) },
        game::Hint::Undecided => Hint::default(),
    }))
}
