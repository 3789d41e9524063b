//! Writes the JS glue for a wasm file: `bindgen INPUT.wasm OUT_DIR`.
//!
//! The glue must come from the very version of wasm-bindgen that the crate was built with. Calling
//! it as a library keeps that version in `Cargo.lock`, with nothing to install.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, out_dir] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(env::var_os("KEEP_WASM_NAMES").is_none())
        .remove_producers_section(true)
        .generate(out_dir)?;
    Ok(())
}
