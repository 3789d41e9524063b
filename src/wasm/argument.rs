//! Reads values from JS, and says in JS's terms what was expected instead of a bad one.

use super::{JsResult, refusal};
use crate::board::{Board, Square};
use crate::format::Format;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(super) trait Argument<T> {
    fn read(&self) -> JsResult<T>;
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum ArgumentError {
    /// A value is not of the type that was expected.
    BadRequest,
}

pub(super) fn bad_request(rule: &str) -> JsValue {
    refusal(rule, &ArgumentError::BadRequest)
}

pub(super) fn read<T: DeserializeOwned>(value: JsValue, rule: &str) -> JsResult<T> {
    serde_wasm_bindgen::from_value(value).map_err(|_| bad_request(rule))
}

/// A step, or a number of steps.
#[derive(Deserialize, Tsify)]
#[serde(transparent)]
#[tsify(type = "bigint | number")]
pub struct Whole(u64);

impl Argument<u64> for Ts<Whole> {
    fn read(&self) -> JsResult<u64> {
        let rule =
            "a step or a count must be a whole number from 0, given as a BigInt from 2**53 on";
        read(self.js_value(), rule).map(|Whole(number)| number)
    }
}

impl Argument<Square> for Ts<Square> {
    fn read(&self) -> JsResult<Square> {
        read(self.js_value(), "a square must be { row, col }, both whole numbers from 0")
    }
}

impl Argument<Board> for Ts<Board> {
    fn read(&self) -> JsResult<Board> {
        #[derive(Deserialize)]
        struct Sides {
            rows: u32,
            cols: u32,
        }
        let rule = "a size must be { rows, cols }, both whole numbers from 1 to 1000000000";
        let Sides { rows, cols } = read(self.js_value(), rule)?;
        Ok(Board::new(rows, cols)?)
    }
}

#[derive(Tsify)]
#[tsify(
    type = r#""table" | "plain" | "pairs" | "textbook" | "algebraic" | "csv" | "json" | "svg" | "plot""#
)]
pub struct FormatName;

impl Argument<Format> for Ts<FormatName> {
    fn read(&self) -> JsResult<Format> {
        self.js_value().as_string().and_then(|name| Format::from_name(&name)).ok_or_else(|| {
            let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
            bad_request(&format!("a format must be one of the strings {}", names.join(", ")))
        })
    }
}
