//! A tour played by hand.

use super::{Answer, board_from, from_js, to_js, walk::Walk};
use crate::Square;
use crate::game::{Advice, Adviser, Game};
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn game_from(size: JsValue, squares: JsValue) -> Answer<Game> {
    Ok(Game::new(board_from(size)?, from_js(squares)?)?)
}

#[derive(Serialize)]
struct Position {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    walk: JsValue,
    moves: Vec<(Square, u8)>,
}

#[wasm_bindgen]
pub fn position(size: JsValue, squares: JsValue) -> Answer {
    let game = game_from(size, squares)?;
    to_js(&Position { walk: Walk::of(game.route()).into(), moves: game.moves() })
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Hint {
    tour: Option<Vec<Square>>,
    back_to: Option<u32>,
}

#[wasm_bindgen]
pub struct Hinter(Adviser);

#[wasm_bindgen]
impl Hinter {
    #[wasm_bindgen(constructor)]
    pub fn new(size: JsValue, squares: JsValue) -> Answer<Self> {
        Ok(Self(Adviser::new(game_from(size, squares)?)))
    }

    /// Works for about a millisecond. Gives nothing until it has an answer, and an answer with
    /// neither field if it could not decide.
    pub fn think(&mut self) -> Answer {
        to_js(&self.0.think().map(|advice| match advice {
            Advice::Tour(tour) => Hint { tour: Some(tour), back_to: None },
            Advice::Lost { back_to } => Hint { tour: None, back_to: Some(back_to as u32) },
            Advice::Undecided => Hint::default(),
        }))
    }
}
