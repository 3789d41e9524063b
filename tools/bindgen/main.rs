//! Makes the linker's wasm smaller and writes its JS glue: `bindgen INPUT.wasm OUT_DIR`.
//!
//! The glue must come from the very version of wasm-bindgen that the crate was built with. Calling
//! it as a library keeps that version in `Cargo.lock`, with nothing to install.

mod linked;
mod order;
mod rewrite;
mod strip;
mod traps;

use std::{env, error::Error, fs, path::Path};
use wasmparser::{Validator, WasmFeatures};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let [_, input, out_dir] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_bytes("knights_tour", shrunk(input.as_ref(), strip::without_messages)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    // A profiler needs the names.
    if env::var_os("KEEP_WASM_NAMES").is_none() {
        let path = Path::new(out_dir).join("knights_tour_bg.wasm");
        fs::write(&path, shrunk(&path, rewrite::for_gzip)?)?;
    }
    Ok(())
}

/// The passes know the ways to branch that WebAssembly 2 has, so anything newer is left as it is.
fn shrunk(path: &Path, pass: fn(&[u8]) -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let wasm = fs::read(path)?;
    if let Err(why) = Validator::new_with_features(WasmFeatures::WASM2).validate_all(&wasm) {
        eprintln!("warning: {} is not made smaller: {why}", path.display());
        return Ok(wasm);
    }
    pass(&wasm)
}
