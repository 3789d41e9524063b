//! Takes out the wording of panics and of serde's errors, which nobody can see: a panic in wasm is a
//! bare trap, and the crate words its own refusals. With it go the formatting of floats, `Debug`,
//! file names and their tables. Stable Rust has no setting for this. It saves 40 kB gzipped.
//!
//! Functions are recognised by name, so a compiler that names them otherwise gives a larger file
//! that works the same. Bytes are overwritten and never moved. wasm-bindgen then drops the code
//! that cannot run, and gzip makes next to nothing of the zeros that are left of the data.

use crate::Result;
use crate::linked::{Bytes, Linked};
use std::collections::HashSet;
use wasmparser::{FunctionBody, Operator};

/// A function that never returns is a panic if its name has one of these. The others throw to JS.
const PANICS: [&str; 5] = ["panic", "_fail", "handle_error", "alloc_error", "capacity_overflow"];

/// These word serde's errors, and are made to write nothing.
const SILENCED: [&str; 5] = [
    "<serde_core::de::Unexpected as core::fmt::Display>::fmt",
    "<serde_core::de::OneOf as core::fmt::Display>::fmt",
    "<serde_json::error::JsonUnexpected as core::fmt::Display>::fmt",
    "<serde_json::error::ErrorCode as core::fmt::Display>::fmt",
    "<wasm_bindgen::JsValue as core::fmt::Debug>::fmt",
];

const UNREACHABLE: u8 = 0x00;
/// `i32.const 0` and `return`.
const RETURN_OK: [u8; 3] = [0x41, 0x00, 0x0f];

pub fn without_messages(original: &[u8]) -> Result<Vec<u8>> {
    let mut linked = Linked::read(original)?;
    let mut wasm = original.to_vec();
    let mut cuts = Vec::new();
    for (body, index) in linked.bodies.iter().zip(0..) {
        let Some(body) = body else { continue };
        if linked.names.get(&index).is_some_and(|name| SILENCED.contains(&name.as_str())) {
            cuts.push((instructions(body)?, &RETURN_OK[..]));
        } else {
            cuts.extend(panics(body, &linked)?.into_iter().map(|cut| (cut, &[][..])));
        }
    }
    for (cut, instead) in cuts {
        wasm[cut.clone()].fill(UNREACHABLE);
        wasm[cut.clone()][..instead.len()].copy_from_slice(instead);
        while let Some((&at, _)) = linked.references.range(cut.clone()).next() {
            linked.references.remove(&at);
        }
    }

    let used = used(&linked);
    // A function that is in the table of function pointers would otherwise stay.
    for body in linked.bodies.iter().flatten().filter(|body| !used.contains(&body.range())) {
        wasm[instructions(body)?].fill(UNREACHABLE);
    }
    // Strings that end alike share their bytes, so those in use are put back last.
    for data in &linked.data {
        wasm[data.clone()].fill(0);
    }
    for data in linked.data.iter().filter(|data| used.contains(data)) {
        wasm[data.clone()].copy_from_slice(&original[data.clone()]);
    }
    Ok(wasm)
}

/// A function without its locals and its final `end`.
fn instructions(body: &FunctionBody) -> Result<Bytes> {
    Ok(body.get_operators_reader()?.original_position()..body.range().end - 1)
}

/// Each call of a panic, with the straight run of code before it that prepares its message.
fn panics(body: &FunctionBody, linked: &Linked) -> Result<Vec<Bytes>> {
    use Operator::*;
    let is_panic = |function| {
        linked.names.get(function).is_some_and(|name| PANICS.iter().any(|part| name.contains(part)))
    };
    let operators = body.get_operators_reader()?.into_iter_with_offsets();
    let operators = operators.collect::<wasmparser::Result<Vec<_>>>()?;
    let (mut panics, mut start) = (Vec::new(), operators[0].1);
    for ((operator, _), (next, end)) in operators.iter().zip(&operators[1..]) {
        match operator {
            Call { function_index } if *next == Unreachable && is_panic(function_index) => {
                panics.push(start..*end);
                start = *end;
            }
            Block { .. } | Loop { .. } | If { .. } | Else | End => start = *end,
            Br { .. } | BrIf { .. } | BrTable { .. } | Return => start = *end,
            Call { .. } | CallIndirect { .. } => start = *end,
            _ => {}
        }
    }
    Ok(panics)
}

/// The functions and data that the exports lead to.
fn used(linked: &Linked) -> HashSet<Bytes> {
    let (mut waiting, mut used) = (linked.exports.clone(), HashSet::new());
    while let Some(bytes) = waiting.pop() {
        if used.insert(bytes.clone()) {
            waiting.extend(linked.references.range(bytes).map(|(_, to)| to.clone()));
        }
    }
    used
}
