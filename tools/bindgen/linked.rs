//! Where the linker put each function and each piece of static data, and which refers to which.
//!
//! With `--emit-relocs` it lists every reference, as WebAssembly's tool conventions for linking lay
//! down. So nothing here guesses whether a number is an address.

use crate::Result;
use rustc_demangle::demangle;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use wasmparser::{
    ExternalKind, FunctionBody, KnownCustom, Linking, Operator, Parser, Payload, RelocationType,
    SymbolInfo, TypeRef,
};

/// A place in the file.
pub type Bytes = Range<usize>;

#[derive(Default)]
pub struct Linked<'a> {
    /// By function index. An import has none.
    pub bodies: Vec<Option<FunctionBody<'a>>>,
    /// By function index, as Rust spells them.
    pub names: HashMap<u32, String>,
    pub data: Vec<Bytes>,
    /// The functions and data that JS can reach.
    pub exports: Vec<Bytes>,
    /// From the place of each reference to the function or data that it refers to.
    pub references: BTreeMap<usize, Bytes>,
}

impl<'a> Linked<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut linked = Self::default();
        let (mut sections, mut segments) = (Vec::new(), Vec::new());
        let (mut exports, mut symbols, mut relocations) = (Vec::new(), Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            sections.extend(payload.as_section().map(|(_, bytes)| bytes.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        if let TypeRef::Func(_) = import?.ty {
                            linked.bodies.push(None);
                        }
                    }
                }
                Payload::ExportSection(section) => {
                    exports = section.into_iter().collect::<wasmparser::Result<_>>()?;
                }
                Payload::CodeSectionEntry(body) => linked.bodies.push(Some(body)),
                Payload::DataSection(section) => {
                    for segment in section {
                        let segment = segment?;
                        segments.push(segment.range.end - segment.data.len());
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Reloc(section) => relocations.push(section),
                    KnownCustom::Linking(section) => {
                        for part in section {
                            if let Linking::SymbolTable(table) = part? {
                                symbols = table.into_iter().collect::<wasmparser::Result<_>>()?;
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        if relocations.is_empty() {
            return Err("the wasm must be linked with --emit-relocs".into());
        }
        let places: Vec<_> = symbols.iter().map(|symbol| linked.add(symbol, &segments)).collect();
        for section in relocations {
            let start = sections[section.section_index() as usize];
            for entry in section.entries() {
                let entry = entry?;
                // This kind alone does not refer to a symbol.
                if entry.ty != RelocationType::TypeIndexLeb
                    && let Some(place) = &places[entry.index as usize]
                {
                    linked.references.insert(start + entry.offset as usize, place.clone());
                }
            }
        }
        linked.add_calls()?;
        for export in exports {
            let is_it = |symbol: &_| matches!(symbol, SymbolInfo::Data { name, .. } if *name == export.name);
            linked.exports.extend(match export.kind {
                ExternalKind::Func => linked.body(export.index),
                _ => symbols.iter().position(is_it).and_then(|symbol| places[symbol].clone()),
            });
        }
        Ok(linked)
    }

    /// The linker does not list the calls in functions that it wrote itself.
    fn add_calls(&mut self) -> Result<()> {
        for body in self.bodies.iter().flatten() {
            for operator in body.get_operators_reader()?.into_iter_with_offsets() {
                if let (Operator::Call { function_index }, at) = operator? {
                    self.references.extend(self.body(function_index).map(|callee| (at, callee)));
                }
            }
        }
        Ok(())
    }

    /// Gives the symbol's place, if it has one in the file.
    fn add(&mut self, symbol: &SymbolInfo, segments: &[usize]) -> Option<Bytes> {
        match *symbol {
            SymbolInfo::Func { index, name, .. } => {
                self.names.extend(name.map(|name| (index, format!("{:#}", demangle(name)))));
                self.body(index)
            }
            SymbolInfo::Data { symbol: Some(data), .. } if data.size > 0 => {
                // Data that begins as zeros has no segment.
                let start = segments.get(data.index as usize)? + data.offset as usize;
                self.data.push(start..start + data.size as usize);
                self.data.last().cloned()
            }
            _ => None,
        }
    }

    fn body(&self, function: u32) -> Option<Bytes> {
        self.bodies[function as usize].as_ref().map(FunctionBody::range)
    }
}
