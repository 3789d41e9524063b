//! A tour played by hand.

use super::{Argument, JsResult, to_js, unpacked};
use crate::game::{Advice, Adviser, Game};
use crate::{Board, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A move that is on offer, and the number of moves on from it if that matters.
#[derive(Serialize, Tsify)]
pub struct Move {
    pub(super) square: Square,
    pub(super) onward: Option<u8>,
}

/// Refuses squares that are no legal game.
#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(size: Ts<Board>, squares: &[u32]) -> JsResult<Vec<Ts<Move>>> {
    let moves = Game::new(size.read()?, unpacked(squares))?.moves().into_iter();
    Ok(moves.map(|(square, onward)| to_js(&Move { square, onward: Some(onward) })).collect())
}

/// It has neither field if the search could not decide.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    #[tsify(optional)]
    tour: Option<Vec<Square>>,
    #[tsify(optional)]
    back_to: Option<u32>,
}

#[wasm_bindgen]
pub fn hint(size: Ts<Board>, squares: &[u32]) -> JsResult<Ts<Hint>> {
    let mut adviser = Adviser::new(Game::new(size.read()?, unpacked(squares))?);
    Ok(to_js(&match std::iter::repeat_with(|| adviser.think()).flatten().next() {
        Some(Advice::Tour(tour)) => Hint { tour: Some(tour), back_to: None },
        Some(Advice::Lost { back_to }) => Hint { tour: None, back_to: Some(back_to as u32) },
        _ => Hint::default(),
    }))
}
