//! A picture as SVG shapes. It is painted as for the screen and then traced, so the two cannot
//! disagree: each run of one colour becomes a rectangle, and the moves are kept as lines.

use super::brush::Point;
use super::{Layers, Picture, Sheet, lines, paint};
use crate::board::MOVES;
use crate::format::colour::Rgb;
use crate::tour::route::Route;
use std::collections::BTreeMap;
use std::fmt::Write;

/// A move that is noted instead of painted.
pub(super) struct Stroke {
    pub at: Point,
    /// A place in [`MOVES`].
    pub onward: u8,
    pub colour: Rgb,
    /// In 256ths.
    pub opacity: u32,
}

/// Everything but the route's own path and numbers, which the `svg` format writes in their order.
/// A unit is a pixel of the viewport.
pub(crate) fn trace(route: &Route, layers: &Layers, picture: &Picture) -> String {
    let bare = Route::listed(route.shape().clone(), Vec::new());
    let route = if picture.parts.is_some() { route } else { &bare };
    let mut sheet = Sheet { strokes: Some(Vec::new()), ..Sheet::default() };
    paint(route, layers, picture, &mut sheet);
    if sheet.is_empty() {
        return String::new();
    }
    let (left, top, _) = sheet.image();
    let (areas, moves, width) = (areas(&sheet), moves(&sheet), lines::width(&sheet));
    format!(
        r#"<g transform="translate({left} {top})">
<g shape-rendering="crispEdges">
{areas}</g>
<g fill="none" stroke-width="{width:.2}" stroke-linecap="round">
{moves}</g>
</g>
"#
    )
}

/// A path for each colour and opacity, from the outlines that have it.
fn paths(outlines: BTreeMap<(Rgb, u32), String>, paint: &str) -> String {
    outlines.iter().fold(String::new(), |mut text, (&(colour, opacity), outline)| {
        let _ = write!(text, r##"<path d="{outline}" {paint}="#{colour:06x}""##);
        let _ = match opacity {
            255.. => writeln!(text, "/>"),
            _ => writeln!(text, r#" opacity="{:.2}"/>"#, f64::from(opacity) / 256.0),
        };
        text
    })
}

fn areas(sheet: &Sheet) -> String {
    let rows: Vec<_> = sheet.pixels.chunks(sheet.width()).collect();
    let (mut outlines, mut y) = (BTreeMap::<_, String>::new(), 0);
    for band in rows.chunk_by(PartialEq::eq) {
        let (mut x, height) = (0, band.len());
        for run in band[0].chunk_by(PartialEq::eq) {
            let (pixel, width) = (u32::from_be_bytes(run[0]), run.len());
            if pixel & 0xff > 0 {
                let outline = outlines.entry((pixel >> 8, pixel & 0xff)).or_default();
                let _ = write!(outline, "M{x} {y}h{width}v{height}H{x}z");
            }
            x += width;
        }
        y += height;
    }
    paths(outlines, "fill")
}

fn moves(sheet: &Sheet) -> String {
    let mut outlines = BTreeMap::<_, String>::new();
    for &Stroke { at, onward, colour, opacity } in sheet.strokes.iter().flatten() {
        let (down, right) = MOVES[usize::from(onward)];
        let _ = write!(
            outlines.entry((colour, opacity)).or_default(),
            "M{:.1} {:.1}l{:.1} {:.1}",
            f64::from(at.0) / 256.0,
            f64::from(at.1) / 256.0,
            f64::from(right) * sheet.x.cell,
            f64::from(down) * sheet.y.cell
        );
    }
    paths(outlines, "stroke")
}
