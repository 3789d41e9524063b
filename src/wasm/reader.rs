//! Checking a tour that is given as text.

use super::{Argument, JsResult, packed, to_js};
use crate::Board;
use crate::format::read::{self, Report, Settings, Span, Unreadable};
use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A report or the reason that there is none. Its spans count UTF-16 units, as a JS string does.
#[derive(Serialize, Tsify)]
pub struct Reading {
    report: Option<Report>,
    unreadable: Option<Unreadable>,
    /// The route up to its first flaw.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    squares: Uint32Array,
    /// Where the first flaw lies, or what could not be read.
    flaw: Option<Span>,
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str, size: Option<Ts<Board>>, base: Option<u32>) -> JsResult<Ts<Reading>> {
    let size = size.map(|size| size.read()).transpose()?;
    let units = |bytes: u32| text[..bytes as usize].encode_utf16().count() as u32;
    let in_units = |Span { start, end }| Span { start: units(start), end: units(end) };
    Ok(to_js(&match read::read(text, Settings { size, base, shape: None }) {
        Ok(mut report) => {
            report.spans.iter_mut().for_each(|span| *span = in_units(*span));
            let flaw = report.flaw.as_ref().and_then(|flaw| flaw.span).map(in_units);
            Reading {
                squares: packed(&report.squares),
                report: Some(report),
                unreadable: None,
                flaw,
            }
        }
        Err(why) => {
            let flaw = match &why {
                Unreadable::FewMoves { place }
                | Unreadable::Abridged { place }
                | Unreadable::StrayText { place }
                | Unreadable::UnevenRow { place, .. }
                | Unreadable::Enormous { place }
                | Unreadable::Damaged { place } => Some(in_units(place.span)),
                _ => None,
            };
            Reading { report: None, unreadable: Some(why), squares: packed(&[]), flaw }
        }
    }))
}
