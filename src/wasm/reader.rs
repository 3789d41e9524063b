//! Checking a tour that is given as text.

use super::{Argument, JsResult};
use crate::Board;
use crate::format::read::{self, Settings};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str, size: Option<Ts<Board>>, base: Option<u32>) -> JsResult<JsValue> {
    let size = size.map(|size| size.read()).transpose()?;
    Ok(serde_wasm_bindgen::to_value(&read::read(text, Settings { size, base, shape: None }).ok())?)
}
