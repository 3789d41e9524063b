//! Tours and boards as text.

mod board;
mod checked;
pub(crate) mod colour;
pub(crate) mod read;
pub(crate) mod write;

pub use board::BoardFile;
pub use checked::{ReadError, Reading, check_text, check_text_with_holes};
pub use read::Outcome;
pub use write::{Export, Format};
