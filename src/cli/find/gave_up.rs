//! What to say when the budget has run out: where the search went wrong, and what would help.

use crate::board::Square;
use crate::diagnosis::estimate::Estimate;
use crate::diagnosis::{Diagnosis, Lost, Reason};
use crate::merge::{MergeResult, Proof};
use crate::request::{DEFAULT_BUDGET, Method, Request};

/// A larger budget is advised if backing up takes fewer placements than ten to this power.
const WITHIN_REACH: f64 = 9.0;

/// `path` is where a search stood at the end. A method is named only if it is known to succeed.
pub fn explain(request: &Request, path: &[Square]) -> String {
    let (&Request { method, prune, .. }, budget) = (request, request.budget());
    if method.is_search() && path.is_empty() {
        return "found no start for a tour to that end: name one with --start".into();
    } else if method == Method::Merge {
        return format!(
            "gave up after {budget} units of work. There may or may not be a tour: raise --budget"
        );
    }
    let mut lines = vec![format!("gave up after {budget} placements.")];
    let mut cures = Vec::new();
    let mut diagnosis = Diagnosis::new(request);
    while diagnosis.refine(path) {}
    let power = diagnosis.lost(path).map(|lost| {
        let mut estimate = Estimate::new(request, &lost.path);
        while estimate.refine() {}
        let step = lost.path.len();
        let when = if diagnosis.can_complete(&path[..step - 1]) { "at" } else { "by" };
        lines.push(format!(
            "The search was lost {when} step {step} ({}): {}.",
            path[step - 1],
            why(lost)
        ));
        lines.push(format!(
            "Backing up that far takes an estimated 10^{:.0} placements.",
            estimate.power().max(1.0)
        ));
        estimate.power()
    });
    cures.extend(power.is_none_or(|power| power < WITHIN_REACH).then_some("raise --budget"));
    if method == Method::Backtrack {
        cures.push(if prune { "try another --order" } else { "try --prune or another --order" });
    }
    let sure = match request.is_plain() {
        true => Some("use --method divide"),
        false => matches!(request.merge(DEFAULT_BUDGET), MergeResult::Tour(_))
            .then_some("use --method merge"),
    };
    cures.extend(sure);
    if cures.is_empty() {
        cures.push("try --method merge with a large --budget");
    }
    let verdict = if sure.is_some() { "A tour exists" } else { "There may or may not be a tour" };
    lines.push(format!("{verdict}: {}", cures.join(", or ")));
    lines.join("\n")
}

fn why(lost: &Lost) -> String {
    match &lost.reason {
        Reason::CutOff(steps) => {
            let steps: Vec<_> = steps.iter().map(u32::to_string).collect();
            match &steps[..] {
                [a, b] => format!("steps {a} and {b} take both neighbours of the start"),
                _ => {
                    format!("every neighbour of the start is taken, by steps {}", steps.join(", "))
                }
            }
        }
        Reason::Proof(Proof::Searched) => "an exact search finds no way through the rest".into(),
        Reason::Proof(proof) => format!("in what is left, {}", super::with_squares(proof)),
    }
}
