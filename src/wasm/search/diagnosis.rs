//! Where a search was lost, and the estimate of backing up that far, for JS.

use crate::board::Square;
use crate::diagnosis::estimate::Estimate;
use crate::diagnosis::{Diagnosis, Reason};
use crate::merge::Proof;
use crate::request::Request;
use crate::wasm::{Argument, JsResult, request::RequestFields, to_js, unpacked};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Whether a path can still become a tour.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Outlook {
    Hopeful,
    Undecided,
    Lost {
        step: u32,
        square: Square,
        /// Whether the step before is known to lead to a tour.
        is_first: bool,
        /// The steps that take the start's neighbours, if that is the reason. If not, it is the proof.
        cut_off_by: Option<Vec<u32>>,
        proof: Option<Proof>,
        /// The estimated placements below the step, as a power of ten.
        power: Option<f64>,
    },
}

/// Follows the paths of one search. Each call does about a frame's work at most.
#[wasm_bindgen]
pub struct DiagnosisHandle {
    request: Request,
    diagnosis: Diagnosis,
    /// The latest lost path, its estimate, and whether that is finished.
    estimate: Option<(Vec<Square>, Estimate, bool)>,
}

#[wasm_bindgen]
impl DiagnosisHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<RequestFields>) -> JsResult<Self> {
        let request = request.read()?;
        Ok(Self { diagnosis: Diagnosis::new(&request), estimate: None, request })
    }

    /// Narrows down the step at which the search's path was lost. False once it is known.
    pub fn bisect(&mut self, path: &[u32]) -> bool {
        self.diagnosis.refine(&unpacked(path))
    }

    /// Works on the estimate, after `bisect`. False once it is finished, or if none is needed.
    pub fn probe(&mut self, path: &[u32]) -> bool {
        let Some(lost) = self.diagnosis.lost(&unpacked(path)) else { return false };
        self.estimate.take_if(|(path, ..)| *path != lost.path);
        let new = || (lost.path.clone(), Estimate::new(&self.request, &lost.path), false);
        let (_, estimate, is_finished) = self.estimate.get_or_insert_with(new);
        *is_finished = !estimate.refine();
        !*is_finished
    }

    pub fn outlook(&self, path: &[u32]) -> JsResult<Ts<Outlook>> {
        let path = unpacked(path);
        Ok(to_js(&match self.diagnosis.lost(&path) {
            None if self.diagnosis.can_complete(&path) => Outlook::Hopeful,
            None => Outlook::Undecided,
            Some(lost) => {
                let (step, before) = (lost.path.len() as u32, lost.path.len() - 1);
                let (cut_off_by, proof) = match lost.reason.clone() {
                    Reason::CutOff(steps) => (Some(steps), None),
                    Reason::Proof(proof) => (None, Some(proof)),
                };
                let power = match &self.estimate {
                    Some((path, estimate, true)) if *path == lost.path => Some(estimate.power()),
                    _ => None,
                };
                let is_first = self.diagnosis.can_complete(&path[..before]);
                Outlook::Lost { step, square: path[before], is_first, cut_off_by, proof, power }
            }
        }))
    }
}
