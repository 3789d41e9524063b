//! A tour played by hand.

use super::{Answer, board_from, from_js, to_js, walk::Walk};
use crate::route::Route;
use crate::search::complete::{Advice, Adviser, MAX_SIDE};
use crate::{Board, Error, Square, Verdict, check};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The board and the squares played on it, if they are a legal game.
fn game_from(size: JsValue, squares: JsValue) -> Answer<(Board, Vec<Square>)> {
    let (board, squares): (_, Vec<_>) = (board_from(size)?, from_js(squares)?);
    if board.rows().max(board.cols()) > MAX_SIDE {
        return Err(Error::TooLargeToSearch { board, limit: MAX_SIDE }.into());
    } else if squares.is_empty() || matches!(check(board, &squares), Verdict::Invalid(_)) {
        return Err(Error::NotATour { board }.into());
    }
    Ok((board, squares))
}

#[derive(Serialize)]
struct Position {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    walk: JsValue,
    /// Each legal move, and the number of moves on from it.
    moves: Vec<(Square, Option<u8>)>,
}

#[wasm_bindgen]
pub fn position(size: JsValue, squares: JsValue) -> Answer {
    let (board, squares) = game_from(size, squares)?;
    let knight = squares[squares.len() - 1];
    let route = Route::listed(board, squares);
    let free = |from| board.moves_from(from).filter(|&to| route.index_of(to).is_none());
    let moves = free(knight).map(|to| (to, Some(free(to).count() as u8))).collect();
    to_js(&Position { walk: Walk::of(route).into(), moves })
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
        let (board, squares) = game_from(size, squares)?;
        Ok(Self(Adviser::new(board, squares)))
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
