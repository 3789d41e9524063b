//! What a request asks of the first and last squares of a tour.

use crate::board::Square;

/// Where a tour begins and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    /// The last square is a knight's move from the start.
    Closed { start: Square },
    /// Any square may be the last.
    Open { start: Square },
    /// The last square is given.
    Between { start: Square, end: Square },
}

impl Ends {
    pub fn start(self) -> Square {
        let (Self::Closed { start } | Self::Open { start } | Self::Between { start, .. }) = self;
        start
    }
}
