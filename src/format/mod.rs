//! Tours as text.

#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod read;
pub(crate) mod write;

pub use write::{Export, Format};
