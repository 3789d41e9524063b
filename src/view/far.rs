//! The distant picture: each pixel coloured by when the knight comes to its square.
//!
//! A piece is walked in a few long stretches, so most pieces are of one colour and are filled
//! without looking inside. The descent goes deep only where one colour meets the next.

use super::scale::Scale;
use super::theme::{Palette, Theme};
use super::{Sheet, rise, weight};
use crate::Square;
use crate::route::{Body, Route, Visit};

pub(super) fn paint(route: &Route, scale: &Scale, palette: &Palette, sheet: &mut Sheet) {
    let is_whole = route.len() == route.board().area();
    route.descend(sheet.sampler(), |visit| {
        let mut ends = visit.spans.iter().flat_map(|span| [span.outer, span.outer + span.len - 1]);
        let first = visit.spans[0].outer;
        let shade = palette.shade(scale, first);
        if is_whole && ends.all(|index| palette.shade(scale, index) == shade) {
            sheet.fill(&visit.rect(), palette.colour(scale, first));
            return false;
        }
        if let Body::Block(block) = &visit.piece.body {
            sheet.fill_with(&visit.rect(), |row, col| {
                visit
                    .index_in(block, Square::new(row, col))
                    .map_or(palette.paper, |index| palette.colour(scale, index))
            });
        }
        true
    });
}

/// Rules the lines along which the board was divided, fainter as the pieces get smaller.
pub(super) fn rule_seams(route: &Route, theme: &Theme, strength: f32, sheet: &mut Sheet) {
    route.descend(sheet.sampler(), |visit| {
        let size = visit.piece.size;
        let size = f64::from(size.rows().min(size.cols())) * sheet.apparent_cell();
        let share = rise(size.log2(), 3.6, 9.0) * 0.5 * strength;
        rule_seam(visit, theme.seam, share, sheet);
        share > 0.0
    });
}

/// Rules the lines between the children of one piece.
pub(super) fn rule_seam(visit: &Visit, colour: u32, share: f32, sheet: &mut Sheet) {
    let Body::Joined(joined) = &visit.piece.body else { return };
    let (rect, thickness) = (visit.rect(), sheet.density.round().max(1.0) as usize);
    let (xs, ys) = (sheet.x.pixels(&rect.cols), sheet.y.pixels(&rect.rows));
    let split = joined.children[joined.children.len() - 1].origin.offset_by(visit.origin);
    let (x, y) = (sheet.x.edge(split.col()), sheet.y.edge(split.row()));
    if x > xs.start && x < xs.end {
        sheet.wash(x..x + thickness, ys.clone(), colour, weight(share));
    }
    if y > ys.start && y < ys.end {
        sheet.wash(xs, y..y + thickness, colour, weight(share));
    }
}
