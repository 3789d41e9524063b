//! Turns the linker's wasm into what is shipped, with its JS glue: `bindgen INPUT.wasm OUT_DIR`.
//!
//! The glue must come from the very version of wasm-bindgen that the crate was built with. Calling
//! it as a library keeps that version in `Cargo.lock`, with nothing to install.

mod split;

use std::{env, error::Error, fs, path::Path};
use walrus::{ExportItem, Module, ValType};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let [_, input, out_dir] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_bytes("knights_tour", fs::read(input)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    let paths = ["knights_tour_bg.wasm", "knights_tour_rest.wasm"];
    let paths = paths.map(|name| Path::new(out_dir).join(name));
    let whole = fs::read(&paths[0])?;
    refuse_bare_objects(&Module::from_buffer(&whole)?)?;
    let parts = split::split(&whole, env::var_os("KEEP_WASM_NAMES").is_some())?;
    for (path, part) in paths.iter().zip(parts) {
        fs::write(path, part)?;
    }
    Ok(())
}

/// Node 20 inlines a call to wasm that has one result. If that result is a JS object, and the caller
/// is deoptimised during the call, V8 aborts the process. A `Result` crosses as several values, and
/// such calls are never inlined.
fn refuse_bare_objects(module: &Module) -> Result<()> {
    for export in module.exports.iter() {
        if let ExportItem::Function(id) = export.item
            && let [ValType::Ref(_)] = module.types.results(module.funcs.get(id).ty())
        {
            let name = &export.name;
            return Err(format!("{name} must return a JsResult, or it can crash Node 20").into());
        }
    }
    Ok(())
}
