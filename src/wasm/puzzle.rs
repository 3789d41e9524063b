//! Puzzles as plain data, which can cross from a worker.

use super::argument::{self, Whole};
use super::merge::{Packed, pack};
use super::request::{RequestFields, shape_of};
use super::{Argument, JsResult, holes_of, to_js};
use crate::board::{Board, Square};
use crate::puzzle::advice::Advice;
use crate::puzzle::{Conflict, DEFAULT_BUDGET, Level, Puzzle, PuzzleAnswer};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Serialize, Tsify)]
pub struct Given {
    square: Square,
    step: u32,
}

/// Its size and holes are those of a request.
#[derive(Serialize, Tsify)]
pub struct PuzzleFields {
    size: Board,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array | undefined", optional)]
    holes: JsValue,
    given: Vec<Given>,
}

impl Argument<Puzzle> for Ts<PuzzleFields> {
    fn read(&self) -> JsResult<Puzzle> {
        #[derive(Deserialize)]
        struct Steps {
            given: Vec<Given>,
        }
        let shape = shape_of(&Ts::new_unchecked(self.js_value()))?;
        let rule = "given must be an array of { square, step }, each step a whole number from 1";
        let Steps { given } = argument::read(self.js_value(), rule)?;
        Ok(Puzzle::new(shape, given.into_iter().map(|it| (it.square, it.step)))?)
    }
}

fn fields(puzzle: &Puzzle) -> Ts<PuzzleFields> {
    let shape = puzzle.shape();
    to_js(&PuzzleFields {
        size: shape.board(),
        holes: if shape.has_holes() { holes_of(shape).into() } else { JsValue::UNDEFINED },
        given: puzzle.given().iter().map(|&(square, step)| Given { square, step }).collect(),
    })
}

fn budget_of(budget: Option<Ts<Whole>>) -> JsResult<u64> {
    budget.map_or(Ok(DEFAULT_BUDGET), |budget| budget.read())
}

/// A puzzle on the request's board, or nothing if that has no tour.
#[wasm_bindgen(js_name = makePuzzle)]
pub fn make_puzzle(
    request: Ts<RequestFields>,
    level: Ts<Level>,
    seed: Ts<Whole>,
) -> JsResult<Option<Ts<PuzzleFields>>> {
    let level =
        argument::read(level.js_value(), "a level must be the string easy, medium or hard")?;
    let seed =
        argument::read(seed.js_value(), "a seed must be a whole number from 0, below 2**64")?;
    Ok(Puzzle::make(shape_of(&request)?, level, seed)?.as_ref().map(fields))
}

#[wasm_bindgen(js_name = parsePuzzle)]
pub fn parse_puzzle(text: &str, holes: Option<String>) -> JsResult<Ts<PuzzleFields>> {
    Ok(fields(&Puzzle::parse(text, holes.as_deref())?))
}

/// The puzzle that a text to be checked is, if it is more like one than like a tour.
#[wasm_bindgen(js_name = puzzleInText)]
pub fn puzzle_in_text(text: &str) -> JsResult<Option<Ts<PuzzleFields>>> {
    Ok(Puzzle::in_text(text).as_ref().map(fields))
}

/// Its table. This also refuses a bad puzzle.
#[wasm_bindgen(js_name = writePuzzle)]
pub fn write_puzzle(puzzle: Ts<PuzzleFields>) -> JsResult<String> {
    Ok(puzzle.read()?.to_string())
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Solved {
    One { squares: Packed },
    Several { squares: Packed },
    None { reason: Conflict },
    GaveUp { squares: Option<Packed> },
}

#[wasm_bindgen(js_name = solvePuzzle)]
pub fn solve_puzzle(puzzle: Ts<PuzzleFields>, budget: Option<Ts<Whole>>) -> JsResult<Ts<Solved>> {
    let packed = |tour: Tour| pack(&Vec::from_iter(tour.iter()));
    Ok(to_js(&match puzzle.read()?.solve_within(budget_of(budget)?) {
        PuzzleAnswer::One(tour) => Solved::One { squares: packed(tour) },
        PuzzleAnswer::Several(tour) => Solved::Several { squares: packed(tour) },
        PuzzleAnswer::None(reason) => Solved::None { reason },
        PuzzleAnswer::GaveUp(tour) => Solved::GaveUp { squares: tour.map(packed) },
    }))
}

/// The two squares of each pair of successive steps that are no knight's move apart.
#[wasm_bindgen(js_name = brokenMoves)]
pub fn broken_moves(written: Ts<PuzzleFields>) -> JsResult<Ts<Packed>> {
    Ok(to_js(&pack(written.read()?.broken_moves().as_flattened())))
}

/// `written` has the given steps and the player's, of which the step `near` was the last.
#[wasm_bindgen]
pub fn advise(
    puzzle: Ts<PuzzleFields>,
    written: Ts<PuzzleFields>,
    near: usize,
    budget: Option<Ts<Whole>>,
) -> JsResult<Ts<Advice>> {
    let (puzzle, written) = (puzzle.read()?, written.read()?);
    if puzzle.shape() != written.shape() {
        return Err(argument::bad_request("what is written must be on the puzzle's board"));
    }
    Ok(to_js(&puzzle.advise(&written, near, budget_of(budget)?)))
}
