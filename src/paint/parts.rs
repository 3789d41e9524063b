//! The construction caught half way: the pieces at one level, each in a colour of its own.

use super::lines::{MARGIN, Pen, for_each_stop};
use super::{Sheet, far, ground, palette::Colours, weight};
use crate::Square;
use crate::colour::mix;
use crate::route::{Body, Piece, Rect, Route, Visit};
use std::sync::Arc;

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
        let is_apart = visit.depth < parts.depth
            || visit.depth == parts.depth
                && parts.unjoined.is_some_and(|first| visit.origin >= first);
        is_apart
            && matches!(visit.piece.body, Body::Joined(_))
            && f64::from(visit.piece.size.rows().max(visit.piece.size.cols()))
                * sheet.apparent_cell()
                > SMALLEST
    };
    let squares = ground::squares(colours, sheet);
    let line_share = if parts.loops { line_share } else { 0.0 };
    let strength = if parts.loops { 0.8 - 0.7 * line_share } else { 0.45 };
    let opacity = if parts.faint { 0.45 * line_share } else { line_share };
    let (mut pen, near) = (Pen::new(sheet, opacity), sheet.squares(MARGIN));
    // Each piece on the way down, with its top left and its place among its siblings.
    let mut above: Vec<(Arc<Piece>, Square, usize)> = Vec::new();
    route.descend(sheet.sampler(), |visit| {
        above.truncate(visit.depth as usize);
        let (number, set) = match above.last().map(|(piece, at, number)| (&piece.body, at, number))
        {
            Some((Body::Joined(parent), &origin, number)) => {
                (parent.child_holding(visit.origin.relative_to(origin)), (number ^ number >> 1) & 1)
            }
            _ => (0, 0),
        };
        above.push((visit.piece.clone(), visit.origin, number));
        if has_parts(visit, sheet) {
            return true;
        }
        // On a strip, neighbouring blocks may differ only in depth.
        let colour =
            colours.parts[(number + 4 * set + 2 * visit.depth.saturating_sub(1) as usize) % 8];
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
