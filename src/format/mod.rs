//! Tours and boards as text.

mod board;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod read;
pub(crate) mod write;

pub use board::BoardFile;
pub use write::{Export, Format};
