//! What the page needs to show how each method works.

pub(crate) mod search;
pub(crate) mod stages;
pub(crate) mod story;
