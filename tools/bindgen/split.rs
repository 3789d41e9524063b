//! Cuts the module into two files, so that the first tour need not wait for the checker, the
//! lessons and counting.
//!
//! The first file has the memory, the data and every export. A function that the first screen does
//! not call is replaced there by a jump through a table. The second file imports the first's state,
//! has the code of those functions, and fills that table. The glue knows nothing of this.

use crate::Result;
use std::collections::HashSet;
use walrus::ir::{Call, Visitor, dfs_in_order};
use walrus::{ConstExpr, ElementItems, ElementKind, ExportItem, GlobalKind, ImportKind, ir::Value};
use walrus::{Function, FunctionBuilder, FunctionId, FunctionKind};
use walrus::{Module, ModuleConfig, RefType, TableId};

/// The exports that the first screen calls, besides wasm-bindgen's own.
const FIRST_SCREEN: &str = "checkRequest chessName fileName merge methodOf notLoaded parseSide \
    parseSize parseSquare parseStep theory routehandle_bytes routehandle_closed routehandle_length \
    routehandle_listed routehandle_paint routehandle_size routehandle_solve routehandle_squareAt \
    routehandle_squares routehandle_stepOf routehandle_total";

/// Modules that the first screen does not run. Whatever of theirs is called through a pointer, such
/// as a `dyn` method, would otherwise stay in the first file.
const LATER_MODULES: [&str; 6] = [
    "knights_tour::format::",
    "knights_tour::lesson::",
    "knights_tour::pattern::",
    "knights_tour::puzzle::",
    "knights_tour::search::",
    "serde_json::",
];

/// The compiler merges equal functions, so one with fewer instructions may serve other modules too.
const FEWEST_INSTRUCTIONS: u64 = 200;

/// The name under which the second file imports the first.
const FIRST: &str = "first";

/// The whole module, with the functions that can wait and a table that has a place for each.
struct Whole {
    module: Module,
    later: Vec<FunctionId>,
    table: TableId,
}

/// The first file and the second. A profiler needs the functions' names.
pub fn split(wasm: &[u8], keeps_names: bool) -> Result<[Vec<u8>; 2]> {
    let whole = || Whole::read(wasm, keeps_names);
    Ok([whole()?.first()?, whole()?.rest()].map(|mut module| {
        walrus::passes::gc::run(&mut module);
        module.emit_wasm()
    }))
}

/// The functions that one calls directly.
#[derive(Default)]
struct Calls(Vec<FunctionId>);

impl Visitor<'_> for Calls {
    fn visit_call(&mut self, call: &Call) {
        self.0.push(call.func);
    }
}

/// The roots, and all that the links lead to from them. Each link is from its first to its second.
fn reached(
    links: &[[FunctionId; 2]],
    roots: impl Iterator<Item = FunctionId>,
) -> HashSet<FunctionId> {
    let (mut reached, mut known) = (HashSet::from_iter(roots), 0);
    while known < reached.len() {
        known = reached.len();
        for [from, to] in links {
            if reached.contains(from) {
                reached.insert(*to);
            }
        }
    }
    reached
}

/// Each reference to a function that can wait, among the exports and the function pointers.
fn later_references(module: &mut Module) -> Vec<&mut FunctionId> {
    let Module { exports, elements, funcs, .. } = module;
    let can_wait =
        |name: &str| !name.starts_with("__") && !FIRST_SCREEN.split(' ').any(|it| it == name);
    let is_later = |id: &FunctionId| {
        let Function { name, kind, .. } = funcs.get(*id);
        name.as_ref().is_some_and(|name| LATER_MODULES.iter().any(|it| name.contains(it)))
            && matches!(kind, FunctionKind::Local(code) if code.size() >= FEWEST_INSTRUCTIONS)
    };
    let mut calls = Vec::new();
    for (id, code) in funcs.iter_local() {
        let mut callees = Calls::default();
        dfs_in_order(&mut callees, code, code.entry_block());
        calls.extend(callees.0.into_iter().map(|callee| [id, callee]));
    }
    let first = exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(id) if !can_wait(&export.name) => Some(id),
        _ => None,
    });
    let needed = reached(&calls, first);
    // A pointer to a small closure or adapter would hold in the first file all that it calls.
    let unneeded = funcs.iter().map(Function::id).filter(|id| is_later(id) && !needed.contains(id));
    let callers = reached(&Vec::from_iter(calls.iter().map(|&[from, to]| [to, from])), unneeded);

    let exported = exports.iter_mut().filter_map(|export| match &mut export.item {
        ExportItem::Function(id) if can_wait(&export.name) => Some(id),
        _ => None,
    });
    let pointers = elements.iter_mut().flat_map(|element| match &mut element.items {
        ElementItems::Functions(ids) => &mut ids[..],
        ElementItems::Expressions(..) => &mut [],
    });
    exported.chain(pointers.filter(|id| is_later(id) || callers.contains(id))).collect()
}

impl Whole {
    fn read(wasm: &[u8], keeps_names: bool) -> Result<Self> {
        let mut config = ModuleConfig::new();
        config.generate_name_section(keeps_names).generate_producers_section(false);
        let mut module = config.parse(wasm)?;
        module.customs = Default::default();
        let later: Vec<_> = later_references(&mut module).into_iter().map(|id| *id).collect();
        let table = module.tables.add_local(false, later.len() as u64, None, RefType::FUNCREF);
        Ok(Self { module, later, table })
    }

    fn first(self) -> Result<Module> {
        let Self { mut module, later, table } = self;
        let not_loaded = module.exports.get_func("notLoaded")?;
        let mut jumps = Vec::new();
        for (function, place) in later.into_iter().zip(0..) {
            let ty = module.funcs.get(function).ty();
            let (params, results) = module.types.params_results(ty);
            let (params, results) = (params.to_vec(), results.to_vec());
            let args: Vec<_> = params.iter().map(|&param| module.locals.add(param)).collect();
            let mut jump = FunctionBuilder::new(&mut module.types, &params, &results);
            let mut body = jump.func_body();
            body.i32_const(place).table_get(table).ref_is_null();
            body.if_else(None, |then| _ = then.call(not_loaded), |_| {});
            for &arg in &args {
                body.local_get(arg);
            }
            body.i32_const(place).call_indirect(ty, table);
            jumps.push(jump.finish(args, &mut module.funcs));
        }
        for (reference, jump) in later_references(&mut module).into_iter().zip(jumps) {
            *reference = jump;
        }
        for (item, name) in shared(&module) {
            module.exports.add(&name, item);
        }
        Ok(module)
    }

    fn rest(self) -> Module {
        let Self { mut module, later, table } = self;
        for (item, name) in shared(&module) {
            match item {
                ExportItem::Function(id) => {
                    let import = module.funcs.get(id).kind.unwrap_import().import;
                    let import = module.imports.get_mut(import);
                    (import.module, import.name) = (FIRST.into(), name);
                }
                ExportItem::Memory(id) => {
                    let memory = module.memories.get_mut(id);
                    memory.import = Some(module.imports.add(FIRST, &name, id));
                    memory.data_segments.clear();
                }
                ExportItem::Table(id) => {
                    let table = module.tables.get_mut(id);
                    table.import = Some(module.imports.add(FIRST, &name, id));
                    table.elem_segments.clear();
                }
                ExportItem::Global(id) => {
                    let import = module.imports.add(FIRST, &name, id);
                    module.globals.get_mut(id).kind = GlobalKind::Import(import);
                }
                ExportItem::Tag(_) => unreachable!("no tag is shared"),
            }
        }
        (module.exports, module.data, module.elements, module.start) = Default::default();
        let kind = ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(0)) };
        let element = module.elements.add(kind, ElementItems::Functions(later));
        module.tables.get_mut(table).elem_segments.insert(element);
        // Otherwise the table counts as unused.
        module.exports.add("table", table);
        module
    }
}

/// All of the module's state and its imports from JS, with the names by which the files share them.
fn shared(module: &Module) -> Vec<(ExportItem, String)> {
    let from_js = module.imports.iter().filter_map(|import| match import.kind {
        ImportKind::Function(id) => Some(id.into()),
        _ => None,
    });
    from_js
        .chain(module.memories.iter().map(|memory| memory.id().into()))
        .chain(module.tables.iter().map(|table| table.id().into()))
        .chain(module.globals.iter().map(|global| global.id().into()))
        .zip((0..).map(|number| format!("__shared{number}")))
        .collect()
}
