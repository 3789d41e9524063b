//! Checking a tour that is given as text.

use super::{Answer, board_from, fault, from_js, to_js, walk::Walk};
use crate::format::read::{self, Report, Settings, Unreadable};
use crate::route::Route;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

/// The page reads on its own thread, so the text must be short enough not to hold it up.
const LIMIT_MIB: u32 = 8;
/// A partial tour is drawn from a table of its whole board.
const MOST_SQUARES: u64 = 1 << 23;

impl From<Unreadable> for JsValue {
    fn from(why: Unreadable) -> Self {
        fault("the text cannot be read as a tour", &why)
    }
}

/// Refuses a text of that many bytes if it is too long, before anyone has loaded it.
#[wasm_bindgen(js_name = admitText)]
pub fn admit_text(bytes: f64) -> Answer<()> {
    let is_too_long = bytes > f64::from(LIMIT_MIB << 20);
    if is_too_long { Err(Unreadable::TextTooLong { mebibytes: LIMIT_MIB }.into()) } else { Ok(()) }
}

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Answer<String> {
    let strictly = TextDecoderOptions::new();
    strictly.set_fatal(true);
    Ok(read::decode(bytes, |label| {
        TextDecoder::new_with_label_and_options(label, &strictly)
            .ok()?
            .decode_with_u8_array(bytes)
            .ok()
    })?)
}

#[derive(Serialize)]
struct Checked {
    report: Report,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    walk: JsValue,
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str, size: JsValue, base: JsValue) -> Answer {
    admit_text(text.len() as f64)?;
    let size = (!size.is_undefined()).then(|| board_from(size)).transpose()?;
    let base = from_js::<Option<u32>>(base)?.map(|base| base.min(1));
    let mut report = read::read(text, Settings { size, base })?;
    let board = report.board;
    if board.area() > MOST_SQUARES {
        return Err(
            crate::Error::TooManySquares { asked: board.area(), limit: MOST_SQUARES }.into()
        );
    }
    let walk = Walk::of(Route::listed(board, std::mem::take(&mut report.squares))).into();
    to_js(&Checked { report, walk })
}
