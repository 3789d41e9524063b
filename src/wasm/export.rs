//! What can be taken from a walk in bulk: its squares, its text and its story.

use super::{Answer, from_js, refusal, to_js, walk::Walk};
use crate::divide::story::Story;
use crate::{Error, Export, Format, Square, Tour};
use wasm_bindgen::prelude::*;

impl Walk {
    fn tour(&self) -> Result<Tour, Error> {
        let board = self.route.board();
        if self.route.len() == board.area() {
            Ok(Tour::new(self.route.clone()))
        } else {
            Err(Error::NotATour { board })
        }
    }
}

#[wasm_bindgen]
impl Walk {
    pub fn squares(&self, first: JsValue, count: JsValue) -> Answer<js_sys::Uint32Array> {
        Ok(flattened(&self.tour()?.squares(from_js(first)?, from_js(count)?)?))
    }

    /// The whole tour in a format, or a slice if `first` is given.
    pub fn write(&self, format: &str, first: JsValue, count: JsValue) -> Answer<Writer> {
        let format =
            Format::from_name(format).ok_or_else(|| refusal("there is no format of that name"))?;
        Ok(Writer(match from_js(first)? {
            Some(first) => Export::slice(&self.tour()?, format, first, from_js(count)?)?,
            None => Export::new(&self.tour()?, format)?,
        }))
    }

    pub fn story(&self) -> Answer {
        to_js(&Story::of(&self.route))
    }
}

#[wasm_bindgen]
pub struct Writer(Export);

#[wasm_bindgen]
impl Writer {
    pub fn next(&mut self) -> Option<js_sys::Uint8Array> {
        self.0.next_chunk().map(Into::into)
    }

    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// Squares as `[row, col, row, col, …]`.
fn flattened(squares: &[Square]) -> js_sys::Uint32Array {
    let numbers: Vec<_> = squares.iter().flat_map(|square| [square.row(), square.col()]).collect();
    numbers[..].into()
}
