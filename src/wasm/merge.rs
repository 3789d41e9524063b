//! Loop merging: its answer and its stages as plain data, which can cross from a worker.

use super::board::{DrawnBoard, drawn};
use super::request::RequestFields;
use super::{Argument, JsResult, argument, packed, to_js};
use crate::board::{Shape, Square};
use crate::diagnosis::QUICK_BUDGET;
use crate::format::BoardFile;
use crate::lesson::stages::{ChangeKind, Stages, stages};
use crate::merge::{MergeResult, Proof};
use crate::request::{Ends, Request};
use js_sys::Uint32Array;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// `[row, col, row, col, …]`, or other numbers in bulk.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
#[tsify(type = "Uint32Array")]
pub struct Packed(#[serde(with = "serde_wasm_bindgen::preserve")] Uint32Array);

pub(super) fn pack(squares: &[Square]) -> Packed {
    Packed(packed(squares))
}

impl Proof {
    pub(crate) fn pack<S: Serializer>(squares: &[Square], to: S) -> Result<S::Ok, S::Error> {
        pack(squares).serialize(to)
    }
}

/// It has neither field if merging gave up.
#[derive(Default, Serialize, Tsify)]
pub struct Merged {
    #[tsify(optional)]
    squares: Option<Packed>,
    #[tsify(optional)]
    proof: Option<Proof>,
}

/// A request whose board loop merging takes.
fn for_merging(request: &Ts<RequestFields>) -> JsResult<Request> {
    let request = request.read()?;
    Shape::require_drawable(request.shape.board())?;
    Ok(request)
}

/// Answers the request by loop merging. If `quick`, it gives up within a frame or two.
#[wasm_bindgen]
pub fn merge(request: Ts<RequestFields>, quick: bool) -> JsResult<Ts<Merged>> {
    let request = for_merging(&request)?;
    let result = if quick {
        request.merge_within(request.budget().min(QUICK_BUDGET), QUICK_BUDGET)
    } else {
        request.merge(request.budget())
    };
    Ok(to_js(&match result {
        MergeResult::Tour(squares) => Merged { squares: Some(pack(&squares)), proof: None },
        MergeResult::Proof(proof) => Merged { squares: None, proof: Some(proof) },
        MergeResult::GaveUp => Merged::default(),
    }))
}

/// A board like the request's that has a tour. It has a start if the request gives one, or if the
/// default would no longer do.
#[wasm_bindgen]
pub fn trim(request: Ts<RequestFields>) -> JsResult<Option<Ts<DrawnBoard>>> {
    let trimmed = for_merging(&request)?.trimmed();
    Ok(trimmed.map(|Request { shape, start, end, .. }| drawn(BoardFile::new(shape, start, end))))
}

/// The loops at one stage, as `RouteHandle.loops` takes them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MergeStage {
    /// The squares of one loop after another.
    squares: Packed,
    lengths: Packed,
    /// A number for each loop, which it keeps from stage to stage while it grows.
    colours: Packed,
    first_is_path: bool,
    /// Absent at the last stage, which is the tour.
    #[tsify(optional)]
    next: Option<MergeChange>,
}

/// What leads to the next stage. Each move is two squares.
#[derive(Serialize, Tsify)]
struct MergeChange {
    kind: ChangeKind,
    removed: Packed,
    added: Packed,
}

/// The way to the first tour, which a seed does not change.
#[wasm_bindgen]
pub struct MergeHandle {
    stages: Option<Stages>,
    is_open: bool,
}

#[wasm_bindgen]
impl MergeHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<RequestFields>) -> JsResult<Self> {
        let request = for_merging(&request)?;
        let record = |ends| {
            let is_open = !matches!(ends, Ends::Closed { .. });
            Self { stages: stages(&request.shape, ends), is_open }
        };
        let closed = request.preferred_ends().map(record).filter(|it| it.stages.is_some());
        Ok(closed.unwrap_or_else(|| record(request.ends())))
    }

    /// The number of stages, or 0 if no tour was found.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.stages.as_ref().map_or(0, Stages::len)
    }

    pub fn stage(&self, index: usize) -> JsResult<Ts<MergeStage>> {
        let stages = self.stages.as_ref().filter(|stages| index < stages.len());
        let stage =
            stages.ok_or_else(|| argument::bad_request("there is no such stage"))?.stage(index);
        let lengths: Vec<_> = stage.loops.iter().map(|squares| squares.len() as u32).collect();
        Ok(to_js(&MergeStage {
            squares: pack(&stage.loops.concat()),
            lengths: Packed(lengths[..].into()),
            colours: Packed(stage.numbers[..].into()),
            first_is_path: self.is_open,
            next: stage.next.map(|change| MergeChange {
                kind: change.kind,
                removed: pack(change.removed.as_flattened()),
                added: pack(change.added.as_flattened()),
            }),
        }))
    }
}
