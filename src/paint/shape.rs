//! What a drawn board adds to the squares at any distance: holes, an outline, and tinted squares.

use super::sheet::{blend, pixel};
use super::{Sheet, ground, palette::Colours, rise, weight};
use crate::board::{Shape, Square};
use crate::format::colour::mix;

/// Goes over squares that are already painted. `tints` has a number for each square, row by row: 0
/// for none, else one of [`Colours::tints`], from 1. `is_coloured` says that the squares have strong
/// colours, which from afar show the shape without an outline.
pub(super) fn paint(
    shape: &Shape,
    tints: Option<&[u8]>,
    is_coloured: bool,
    colours: &Colours,
    sheet: &mut Sheet,
) {
    if !shape.has_holes() && tints.is_none() {
        return;
    }
    let (board, width) = (shape.board(), sheet.width());
    let nearness = rise(sheet.apparent_cell(), 4.0, 10.0);
    let outline = match (shape.has_holes(), is_coloured) {
        (false, _) => 0,
        (true, false) => weight(0.6 + 0.4 * nearness),
        (true, true) => weight(nearness),
    };
    let (nearness, faintness) = (weight(nearness), (150.0 - 70.0 * nearness) as u32);
    let tinted = colours.tints.map(|[light, dark, far]| {
        let hole = blend([0; 4], pixel(far), faintness);
        [pixel(mix(far, light, nearness)), pixel(mix(far, dark, nearness)), hole]
    });
    let thickness = sheet.density.round().max(1.0);
    let across: Vec<_> = sheet.x.beside(thickness).collect();
    let mut above = None;
    for (y, (&row, rows)) in sheet.y.lines.iter().zip(sheet.y.beside(thickness)).enumerate() {
        if above.replace((row, rows)) == Some((row, rows)) {
            sheet.pixels.copy_within((y - 1) * width..y * width, y * width);
            continue;
        }
        let columns = sheet.x.lines.iter().zip(&across);
        for (out, (&col, cols)) in sheet.pixels[y * width..].iter_mut().zip(columns) {
            let square = Square::new(row, col);
            let tint = tints.map_or(0, |tints| tints[board.index(square)]);
            let tint = tinted.get(usize::from(tint).wrapping_sub(1));
            if !shape.contains(square) {
                *out = tint.map_or([0; 4], |tint| tint[2]);
                continue;
            }
            if let Some(tint) = tint {
                *out = tint[usize::from(ground::is_dark(board, row, col))];
            }
            let is_inside = |&row| cols.iter().all(|&col| shape.contains(Square::new(row, col)));
            if outline > 0 && !rows.iter().all(is_inside) {
                *out = blend(*out, pixel(colours.outline), outline);
            }
        }
    }
}
