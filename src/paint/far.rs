//! The distant picture: each pixel coloured by when the knight comes to its square.
//!
//! A piece is walked in a few long stretches, so most pieces are of one colour and are filled
//! without looking inside. The descent goes deep only where one colour meets the next.

use super::palette::{Colours, Palette};
use super::scale::Scale;
use super::sheet::pixel;
use super::{Sheet, rise, weight};
use crate::board::Square;
use crate::tour::route::{Body, Route, Span, descent::Visit};

/// A `grain` above 0 makes a draft. In that, a piece takes the one colour that most of it has if it
/// is within so many pixels each way, or if the rest of it is only a tone away.
pub(super) fn paint(
    route: &Route,
    scale: &Scale,
    palette: &Palette,
    grain: f64,
    sheet: &mut Sheet,
) {
    let is_whole = route.len() == route.board().area();
    let slack = usize::from(grain > 0.0);
    let grain = ((grain / sheet.y.cell) as u32, (grain / sheet.x.cell) as u32);
    let mut pixels = [[0; 4]; 128];
    route.descend(sheet.sampler(), |visit| {
        let size = visit.piece.size;
        let Some(most) = visit.spans.iter().max_by_key(|span| span.len) else { return false };
        let typical = most.outer + most.len / 2;
        let shade = palette.shade(scale, typical);
        let is_alike = |index| Palette::are_alike(palette.shade(scale, index), shade, slack);
        let has_shade = |span: &Span| is_alike(span.outer) && is_alike(span.outer + span.len - 1);
        let is_fine = size.rows() <= grain.0 && size.cols() <= grain.1;
        if is_fine || is_whole && visit.spans.iter().all(has_shade) {
            sheet.fill(&visit.rect(), palette.colour(scale, typical));
            return false;
        }
        match &visit.piece.body {
            Body::Joined(_) => {}
            // A small block is quickest to colour along its route, and a large one pixel by pixel.
            Body::Block(block) if is_whole && block.squares.len() <= pixels.len() => {
                for span in visit.spans {
                    let is_even = palette.shade(scale, span.outer)
                        == palette.shade(scale, span.outer + span.len - 1);
                    let even = pixel(palette.colour(scale, span.outer));
                    for inner in span.inner..span.inner + span.len {
                        pixels[size.index(block.squares[inner as usize])] = if is_even {
                            even
                        } else {
                            pixel(palette.colour(scale, span.to_outer(inner)))
                        };
                    }
                }
                sheet.fill_from(&visit.rect(), &pixels);
            }
            Body::Block(block) => sheet.fill_with(&visit.rect(), |row, col| {
                let index = visit.index_in(block, Square::new(row, col));
                index.map_or(palette.paper, |index| palette.colour(scale, index))
            }),
        }
        true
    });
    sheet.repeat_rows();
}

/// The side in CSS pixels at which the lines within a piece have faded away.
const SMALLEST_RULED: f64 = 18.0;

/// Rules the lines along which the board was divided, fainter as the pieces get smaller.
pub(super) fn rule_seams(route: &Route, colours: &Colours, strength: f32, sheet: &mut Sheet) {
    route.descend(sheet.sampler(), |visit| {
        let size = visit.piece.size;
        let size = f64::from(size.rows().min(size.cols())) * sheet.apparent_cell();
        let share = rise((size / SMALLEST_RULED).log2(), 0.0, 4.5) * 0.5 * strength;
        rule_seam(visit, colours.theme.plate, share, sheet);
        size > 2.0 * SMALLEST_RULED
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
