//! Puts like functions side by side, because gzip finds repeats only within 32 kB and codes near
//! ones in fewer bits. Names and the linker's other notes are left out.

use crate::{Result, traps};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload, TypeRef,
};

/// The length in bytes of the phrases by which functions are compared.
const PHRASE: usize = 6;
/// Over this many bytes, the worth of having written a phrase falls to about a third.
const FADE: f64 = 8000.0;

pub fn for_gzip(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut module = Module::new();
    let order = by_likeness(&bodies);
    Reorder { imports, order }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each next function is the one whose phrases were most lately written. Rare ones count for more,
/// since a common one will be near in any order.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: BTreeMap<&[u8], BTreeSet<usize>> = BTreeMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for phrase in body.windows(PHRASE) {
            holders.entry(phrase).or_default().insert(function);
        }
    }
    // For each function, the worth of its phrases in what is written so far.
    let mut scores = vec![0.0; bodies.len()];
    let mut worths: HashMap<&[u8], f64> = HashMap::new();
    let (mut left, mut order, mut written) = (BTreeSet::from_iter(0..bodies.len()), Vec::new(), 0);
    loop {
        let score = |function: usize| scores[function] / bodies[function].len() as f64;
        let Some(&next) = left.iter().max_by(|&&a, &&b| score(a).total_cmp(&score(b))) else {
            return order;
        };
        left.remove(&next);
        order.push(next);
        written += bodies[next].len();
        for phrase in bodies[next].windows(PHRASE) {
            // Raising the worth of each new phrase is as good as fading all the old ones.
            let worth = (written as f64 / FADE).exp() / (holders[phrase].len() as f64).sqrt();
            let gain = worth - worths.insert(phrase, worth).unwrap_or(0.0);
            holders[phrase].iter().for_each(|&function| scores[function] += gain);
        }
    }
}

struct Reorder {
    /// Imported functions take the first indices, and stay.
    imports: u32,
    order: Vec<usize>,
}

type Reencoded<T> = std::result::Result<T, Error>;

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        let place = self.order.iter().position(|&body| self.imports + body as u32 == old);
        Ok(place.map_or(old, |place| self.imports + place as u32))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Reencoded<()> {
        let types = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &body in &self.order {
            functions.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Reencoded<()> {
        let bodies = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for body in self.order.clone() {
            let mut function = self.new_function_with_parsed_locals(&bodies[body])?;
            let operators = bodies[body].get_operators_reader()?.into_iter();
            let instructions = operators.map(|operator| self.instruction(operator?));
            for instruction in traps::in_place(instructions.collect::<Reencoded<_>>()?) {
                function.instruction(&instruction);
            }
            code.function(&function);
        }
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Reencoded<()> {
        Ok(())
    }
}
