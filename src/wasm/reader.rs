//! Checking a tour that is given as text.

use super::request::{RequestFields, shape_of};
use super::{Argument, JsResult, holes_of, packed, to_js};
use crate::board::{Board, Shape};
use crate::format::read::several::{Judged, Part, Tours, tours};
use crate::format::read::{Report, Settings, Span, Unreadable};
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
    runs: Vec<Run>,
    /// The squares of one run after another.
    #[serde(with = "serde_wasm_bindgen::preserve", rename = "squaresOfRuns")]
    squares_of_runs: Uint32Array,
    /// Instead of the report's own list, which may be long.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array | undefined")]
    holes: JsValue,
    /// Where the first flaw lies, or what could not be read.
    flaw: Option<Span>,
    among: Option<Among>,
}

/// Steps that follow one another by knight's moves. A tour that is not whole has them all in runs.
#[derive(Serialize, Tsify)]
struct Run {
    first: u32,
    length: u32,
}

/// Which tour of several it is, from 1, and how many of them are flawed, unfinished or unreadable.
#[derive(Clone, Copy, Serialize, Tsify)]
struct Among {
    number: u32,
    count: u32,
    flawed: u32,
}

/// The tour with that number or, without one, the first that is not whole, or else the first.
fn choose(parts: impl Iterator<Item = Part>, wanted: Option<u32>) -> Option<(Judged, Among)> {
    let (mut chosen, mut among) = (None, Among { number: 0, count: 0, flawed: 0 });
    for Part { judged, .. } in parts {
        let is_flawed = !judged.as_ref().is_ok_and(Report::is_whole);
        among.count += 1;
        among.flawed += u32::from(is_flawed);
        let is_wanted = wanted.map_or(is_flawed && among.flawed == 1, |it| it == among.count);
        if is_wanted || among.count == 1 {
            (chosen, among.number) = (Some(judged), among.count);
        }
    }
    Some((chosen?, among))
}

/// `drawn` gives a board with holes to judge the text on, `with_holes` takes squares without a step
/// for holes, and `number` chooses among several tours.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(
    text: &str,
    size: Option<Ts<Board>>,
    base: Option<u32>,
    drawn: Option<Ts<RequestFields>>,
    #[wasm_bindgen(js_name = withHoles)] with_holes: bool,
    number: Option<u32>,
) -> JsResult<Ts<Reading>> {
    let size = size.map(|size| size.read()).transpose()?;
    let shape = drawn.as_ref().map(shape_of).transpose()?;
    let units = |bytes: u32| text[..bytes as usize].encode_utf16().count() as u32;
    let in_units = |Span { start, end }| Span { start: units(start), end: units(end) };
    let settings =
        Settings { size, base, shape, holes: with_holes.then(String::new), stated: None };
    let (judged, among) = match tours(text, &settings) {
        Tours::One(judged) => (Some(*judged), None),
        Tours::Several(parts) => choose(parts, number).unzip(),
    };
    Ok(to_js(&match judged.unwrap_or(Err(Unreadable::NoTourFound)) {
        Ok(mut report) => {
            report.spans.iter_mut().for_each(|span| *span = in_units(*span));
            let flaw = report.flaw.as_ref().and_then(|flaw| flaw.span).map(in_units);
            let shape = Shape::new(report.board, std::mem::take(&mut report.holes))?;
            let holes = shape.has_holes().then(|| holes_of(&shape)).into();
            let squares = packed(&report.squares);
            let runs = report.runs.iter();
            let in_runs: Vec<_> = runs.clone().flat_map(|run| &run.squares).copied().collect();
            let runs =
                runs.map(|it| Run { first: it.first, length: it.squares.len() as u32 }).collect();
            let (report, squares_of_runs) = (Some(report), packed(&in_runs));
            Reading { report, unreadable: None, squares, runs, squares_of_runs, holes, flaw, among }
        }
        Err(mut why) => {
            let flaw = why.place().map(|place| in_units(place.span));
            Reading {
                report: None,
                unreadable: Some(why),
                squares: packed(&[]),
                runs: Vec::new(),
                squares_of_runs: packed(&[]),
                holes: JsValue::UNDEFINED,
                flaw,
                among,
            }
        }
    }))
}
