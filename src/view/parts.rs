//! The construction caught half way: the pieces at one level, each in a colour of its own.

use super::lines::{MARGIN, Pen, for_each_stop};
use super::{Sheet, far, ground, theme::Theme, weight};
use crate::Square;
use crate::colour::mix;
use crate::route::{Body, Rect, Route, Visit};

/// Which pieces to show.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize))]
pub(crate) struct Parts {
    /// The pieces this many joins down, and any blocks above them.
    pub depth: u32,
    /// Of those, the ones whose top left is this square or a later one are still in their parts.
    pub unjoined: Option<Square>,
    /// Whether the pieces have their loops yet.
    pub loops: bool,
    /// Whether the loops are only the background to a join.
    #[cfg_attr(feature = "wasm", serde(default))]
    pub faint: bool,
}

/// Pieces smaller than this, in CSS pixels, are shown as the larger piece that they belong to.
const SMALLEST: f64 = 14.0;

pub(super) fn paint(route: &Route, parts: Parts, theme: &Theme, lineness: f32, sheet: &mut Sheet) {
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
    let squares = ground::squares(theme, sheet);
    let lineness = if parts.loops { lineness } else { 0.0 };
    let strength = if parts.loops { 0.8 - 0.7 * lineness } else { 0.45 };
    let opacity = if parts.faint { 0.45 * lineness } else { lineness };
    let (mut pen, near) = (Pen::new(sheet, opacity), sheet.squares(MARGIN));
    // The place among its siblings of each piece on the way down.
    let mut numbers: Vec<usize> = Vec::new();
    route.descend(sheet.sampler(), |visit| {
        numbers.truncate(visit.depth as usize);
        let uncle = numbers.last().map_or(0, |parent| (parent ^ parent >> 1) & 1);
        numbers.push(visit.number);
        if has_parts(visit, sheet) {
            return true;
        }
        // On a strip, neighbouring blocks may differ only in depth.
        let colour = theme.parts
            [(visit.number + 4 * uncle + 2 * visit.depth.saturating_sub(1) as usize) % 8];
        let squares = squares.map(|square| mix(square, colour, weight(strength)));
        sheet.fill_with(&visit.rect(), |row, col| {
            squares[usize::from(ground::is_dark(route.board(), row, col))]
        });
        if lineness > 0.0 {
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
                |sheet, stop| pen.draw(sheet, stop, colour),
            );
        }
        false
    });
    route.descend(sheet.sampler(), |visit| {
        let is_apart = has_parts(visit, sheet);
        if is_apart {
            far::rule_seam(visit, theme.seam, 1.0, sheet);
        }
        is_apart
    });
}
