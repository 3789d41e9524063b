//! Combing a tour into a pattern, round by round, for the page to watch.

use super::merge::{Packed, pack};
use super::{Argument, JsResult, request::RequestFields, to_js, unpacked};
use crate::pattern::{Comb, ROUNDS};
use crate::tour::Tour;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The best tour after some rounds.
#[derive(Serialize, Tsify)]
pub struct Combed {
    rounds: u32,
    /// The share of all rounds that those are.
    share: f64,
    squares: Packed,
    turns: u32,
    crossings: u32,
}

/// Combs the request's `first` tour for at most so many rounds. `watch` is shown that tour, and then
/// each better one.
#[wasm_bindgen]
pub fn comb(
    request: Ts<RequestFields>,
    first: &[u32],
    rounds: Option<u32>,
    #[wasm_bindgen(unchecked_param_type = "(combed: Combed) => void")] watch: &js_sys::Function,
) -> JsResult<()> {
    let request = request.read()?;
    let first = Tour::checked(request.shape.clone(), unpacked(first))?;
    let show = |tour: &Tour, rounds: u32| {
        let (facts, squares) = (tour.facts()?, pack(&tour.squares(1, u64::MAX)?));
        let share = f64::from(rounds) / f64::from(ROUNDS);
        let combed =
            Combed { rounds, share, squares, turns: facts.turns, crossings: facts.crossings };
        watch.call1(&JsValue::NULL, &to_js(&combed).into()).map(drop)
    };
    let Some(mut comb) = Comb::new(&request, &first) else { return show(&first, 0) };
    for round in 0..=rounds.unwrap_or(ROUNDS).min(ROUNDS) {
        if comb.run(round) || round == 0 {
            show(&comb.tour(), round)?;
        }
    }
    Ok(())
}
