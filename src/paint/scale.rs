//! Spreads the colour ramp over the steps that are in view.
//!
//! One ramp over 10¹⁸ steps would leave every close view a single colour. Instead a step's tone is
//! its rank among the steps in view. Pieces at the edge count for the share of them that shows, so
//! the colours change gradually as the view moves. A whole board in view gets the plain ramp.

use super::Viewport;
use crate::tour::route::{Body, Rect, Route};
use std::cell::Cell;

pub(super) const TONES: usize = 512;

/// The ramp is spread over at least this many squares a side, so that the colours of a small board
/// stay put when it is magnified.
const SMALLEST_WINDOW: f64 = 32.0;
/// A piece at the edge of the window is divided until it is this small a share of it.
const FINEST_SHARE: f64 = 1.0 / 400.0;

/// Consecutive indices whose tones rise evenly.
#[derive(Clone, Copy)]
struct Run {
    first: u64,
    len: u64,
    tone: f64,
    slope: f64,
}

pub(super) struct Scale {
    runs: Vec<Run>,
    /// The run of the last look-up, which is likely to serve the next.
    recent: Cell<usize>,
}

impl Scale {
    /// Spreads the ramp over the whole route, whatever is in view.
    pub fn even(len: u64) -> Self {
        let len = len.max(1);
        let slope = TONES as f64 / len as f64;
        // Half a step on, rounding cannot put the first step of a copy into the copy before.
        Self { runs: vec![Run { first: 0, len, tone: slope / 2.0, slope }], recent: Cell::new(0) }
    }

    pub fn around(route: &Route, viewport: &Viewport) -> Self {
        let board = route.board();
        let window = |from: f64, pixels: u32, cell: f64, side: u32| {
            let (seen, side) = (f64::from(pixels) / cell, f64::from(side));
            let len = seen.max(SMALLEST_WINDOW).min(side);
            let low = (from + (seen - len) / 2.0).clamp(0.0, side - len);
            (low, low + len)
        };
        let rows = window(viewport.top, viewport.height, viewport.cell_height, board.rows());
        let cols = window(viewport.left, viewport.width, viewport.cell_width, board.cols());
        let area_in_window = |rect: &Rect| {
            let overlap = |range: &std::ops::Range<u32>, (low, high): (f64, f64)| {
                (high.min(range.end.into()) - low.max(range.start.into())).max(0.0)
            };
            overlap(&rect.rows, rows) * overlap(&rect.cols, cols)
        };
        let finest = (rows.1 - rows.0) * (cols.1 - cols.0) * FINEST_SHARE;

        let mut runs = Vec::new();
        route.descend(
            |rect| area_in_window(rect) > 0.0,
            |visit| {
                let area = visit.piece.size.area() as f64;
                let share = area_in_window(&visit.rect()) / area;
                let divide =
                    share < 1.0 && area > finest && matches!(visit.piece.body, Body::Joined(_));
                for span in visit.spans.iter().filter(|_| !divide) {
                    // Insertion keeps the sorting code out of the download; there are a few hundred.
                    let place = runs.partition_point(|run: &Run| run.first < span.outer);
                    runs.insert(
                        place,
                        Run { first: span.outer, len: span.len, tone: 0.0, slope: share },
                    );
                }
                divide
            },
        );
        // An unfinished route is coloured as the beginning of a whole one.
        let missing = route.shape().length().saturating_sub(route.len()) as f64
            * runs.first().map_or(0.0, |run| run.slope);
        let total = missing + runs.iter().map(|run| run.len as f64 * run.slope).sum::<f64>();
        let mut tone = 0.0;
        for run in &mut runs {
            (run.tone, run.slope) = (tone, run.slope * TONES as f64 / total);
            tone += run.len as f64 * run.slope;
        }
        if runs.is_empty() {
            runs.push(Run { first: 0, len: 1, tone: 0.0, slope: 0.0 });
        }
        Self { runs, recent: Cell::new(0) }
    }

    /// The lowest and highest index in view.
    pub fn ends(&self) -> (u64, u64) {
        let last = self.runs[self.runs.len() - 1];
        (self.runs[0].first, last.first + last.len - 1)
    }

    #[inline(always)]
    pub fn tone(&self, index: u64) -> usize {
        let mut run = &self.runs[self.recent.get()];
        if index.wrapping_sub(run.first) >= run.len {
            run = self.find_run(index);
        }
        let along = index.saturating_sub(run.first).min(run.len);
        ((run.tone + along as i64 as f64 * run.slope) as usize).min(TONES - 1)
    }

    /// Kept out of [`Self::tone`], which is copied to every caller.
    #[inline(never)]
    fn find_run(&self, index: u64) -> &Run {
        self.recent.set(self.runs.partition_point(|run| run.first <= index).saturating_sub(1));
        &self.runs[self.recent.get()]
    }
}
