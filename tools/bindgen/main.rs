//! Makes the linker's wasm smaller and writes its JS glue: `bindgen INPUT.wasm OUT_DIR`.
//!
//! The glue must come from the very version of wasm-bindgen that the crate was built with. Calling
//! it as a library keeps that version in `Cargo.lock`, with nothing to install.

mod linked;
mod order;
mod strip;
mod traps;

use std::{env, error::Error, fs, path::Path};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let [_, input, out_dir] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    // A profiler needs the names.
    let keeps_names = env::var_os("KEEP_WASM_NAMES").is_some();
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_bytes("knights_tour", strip::without_messages(&fs::read(input)?)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    output.emit(out_dir)?;
    if !keeps_names {
        let path = Path::new(out_dir).join("knights_tour_bg.wasm");
        fs::write(&path, order::for_gzip(&fs::read(&path)?)?)?;
    }
    Ok(())
}
