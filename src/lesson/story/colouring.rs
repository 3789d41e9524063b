//! Colours the pieces so that two that touch differ, however far each has been joined.
//!
//! Every line along which a piece is split gets one of three numbers: the one that the piece's two
//! edges parallel to it do not have. So a piece's left and right edges differ, as do its top and
//! bottom. Its colour is the pair of its top and left numbers. A piece to its right has its right
//! edge for a left edge, and so another colour; likewise a piece below. No neighbour is looked at,
//! so this costs nothing on any board, and a joined loop keeps the colour of its first part.

use crate::tour::route::{Rect, Route, descent::Visit};
use std::ops::Range;

pub(crate) const COLOURS: usize = 9;

/// The rows or the columns of a piece, and the numbers of the edges before and after them.
struct Extent {
    lines: Range<u32>,
    edges: [usize; 2],
}

impl Extent {
    fn whole(lines: Range<u32>) -> Self {
        Self { lines, edges: [0, 2] }
    }

    fn part(&self, lines: Range<u32>) -> Self {
        let [before, after] = self.edges;
        let split = 3 - before - after;
        let edges = [
            if lines.start == self.lines.start { before } else { split },
            if lines.end == self.lines.end { after } else { split },
        ];
        Self { lines, edges }
    }
}

/// As [`Route::descend`], with each piece's colour, which is below [`COLOURS`].
pub(crate) fn descend_coloured(
    route: &Route,
    wanted: impl Fn(&Rect) -> bool,
    mut each: impl FnMut(&Visit, usize) -> bool,
) {
    let mut above: Vec<[Extent; 2]> = Vec::new();
    route.descend(wanted, |visit| {
        above.truncate(visit.depth as usize);
        let Rect { rows, cols } = visit.rect();
        let [down, across] = match above.last() {
            Some([down, across]) => [down.part(rows), across.part(cols)],
            None => [rows, cols].map(Extent::whole),
        };
        let colour = 3 * down.edges[0] + across.edges[0];
        above.push([down, across]);
        each(visit, colour)
    });
}
