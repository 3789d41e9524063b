//! Writes the finished module again in a form that gzips better, without names or the linker's notes.

use crate::{Result, order, traps};
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload, TypeRef,
};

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
    let order = order::by_likeness(&bodies);
    Rewriter { imports, order }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Rewriter {
    /// Imported functions take the first indices, and stay.
    imports: u32,
    order: Vec<usize>,
}

type Reencoded<T> = std::result::Result<T, Error>;

impl Reencode for Rewriter {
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
