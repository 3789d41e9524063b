//! The construction caught half way: the pieces at one level, each in a colour of its own.

use super::lines::{MARGIN, Pen, for_each_stop};
use super::{Sheet, far, ground, palette::Colours, weight};
use crate::board::Square;
use crate::format::colour::{Rgb, mix};
use crate::lesson::story::colouring::{COLOURS, descend_coloured};
use crate::tour::route::{Body, Rect, Route, descent::Visit};

/// Which pieces to show.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
pub struct Parts {
    /// The pieces this many joins down, and any blocks above them.
    pub depth: u32,
    /// Of those, the ones whose top left is this square or a later one are still in their parts.
    pub unjoined: Option<Square>,
    /// Whether the pieces have their loops yet.
    pub loops: bool,
    /// Whether the loops are only the background to a join.
    pub faint: bool,
}

impl Parts {
    /// Whether a piece is shown as its parts.
    fn is_apart(self, visit: &Visit) -> bool {
        let is_unjoined = visit.depth < self.depth
            || visit.depth == self.depth
                && self.unjoined.is_some_and(|first| visit.origin >= first);
        is_unjoined && matches!(visit.piece.body, Body::Joined(_))
    }

    /// What the colouring's numbers stand for in a theme.
    pub(crate) fn palette(dark: bool) -> [Rgb; COLOURS] {
        palette(&Colours::new(dark, Default::default()))
    }
}

/// The four that are most distinct go to the board's own quadrants.
fn palette(colours: &Colours) -> [Rgb; COLOURS] {
    let [blue, orange, green, violet, ochre, cyan, pink, lime] = colours.parts;
    let grey = mix(!colours.theme.plate & 0xffffff, colours.outline, weight(0.6));
    [blue, orange, lime, green, violet, ochre, pink, cyan, grey]
}

/// Pieces smaller than this, in CSS pixels, are shown as the larger piece that they belong to.
const SMALLEST: f64 = 14.0;

pub(super) fn paint(
    route: &Route,
    parts: Parts,
    colours: &Colours,
    line_share: f32,
    sheet: &mut Sheet,
) {
    let has_parts = |visit: &Visit, sheet: &Sheet| {
        parts.is_apart(visit)
            && f64::from(visit.piece.size.rows().max(visit.piece.size.cols()))
                * sheet.apparent_cell()
                > SMALLEST
    };
    let palette = palette(colours);
    let squares = ground::squares(colours, sheet);
    let line_share = if parts.loops { line_share } else { 0.0 };
    let strength = if parts.loops { 0.8 - 0.7 * line_share } else { 0.45 };
    let opacity = if parts.faint { 0.45 * line_share } else { line_share };
    let (mut pen, near) = (Pen::new(sheet, opacity), sheet.squares(MARGIN));
    descend_coloured(route, sheet.sampler(), |visit, colour| {
        if has_parts(visit, sheet) {
            return true;
        }
        let colour = palette[colour];
        let squares = squares.map(|square| mix(square, colour, weight(strength)));
        sheet.fill_with(&visit.rect(), |row, col| {
            squares[usize::from(ground::is_dark(route.board(), row, col))]
        });
        if line_share > 0.0 {
            let Rect { rows, cols } = visit.rect().intersection(&near);
            let (top, left) = (visit.origin.row(), visit.origin.col());
            let own = Rect {
                rows: rows.start - top..rows.end - top,
                cols: cols.start - left..cols.end - left,
            };
            for_each_stop(
                &Route::of(visit.piece.clone()),
                visit.origin,
                &own,
                sheet,
                |sheet, stop| pen.draw(sheet, stop.at, stop.onward, colour),
            );
        }
        false
    });
    route.descend(sheet.sampler(), |visit| {
        let is_apart = has_parts(visit, sheet);
        if is_apart {
            far::rule_seam(visit, colours.theme.plate, 1.0, sheet);
        }
        is_apart
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::lesson::story::Story;
    use crate::solve::solve;

    /// The top left and the colour of the piece that each square is shown in, row by row.
    fn shown(route: &Route, parts: Parts) -> Vec<(Square, Rgb)> {
        let (board, palette) = (route.board(), Parts::palette(false));
        let mut squares = vec![Default::default(); board.area() as usize];
        descend_coloured(
            route,
            |_| true,
            |visit, colour| {
                if !parts.is_apart(visit) {
                    for square in visit.piece.size.squares() {
                        squares[board.index(square.offset_by(visit.origin))] =
                            (visit.origin, palette[colour]);
                    }
                }
                parts.is_apart(visit)
            },
        );
        squares
    }

    #[test]
    fn pieces_that_touch_never_have_one_colour_at_any_stage() {
        let sizes = (3..=50).flat_map(|rows| (5..=50).map(move |cols| (rows, cols)));
        for (rows, cols) in sizes.chain([(94, 96), (47, 190), (3, 999), (400, 4), (7, 300)]) {
            let board = Board::part(rows, cols);
            let Some(tour) = solve(board, Square::default()).unwrap().into_tour() else { continue };
            for (level, depth) in Story::of(tour.route()).levels.iter().zip(0..) {
                for join in &level.shown {
                    let unjoined = Some(join.origin);
                    let shown =
                        shown(tour.route(), Parts { depth, unjoined, loops: true, faint: false });
                    for square in Board::part(rows - 1, cols - 1).squares() {
                        let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, col)| {
                            shown[board.index(Square::new(row, col).offset_by(square))]
                        });
                        for (one, other) in [(a, b), (a, c), (a, d), (b, c)] {
                            assert!(
                                one.0 == other.0 || one.1 != other.1,
                                "{square:?} of {board:?}"
                            );
                        }
                    }
                }
            }
        }
    }
}
