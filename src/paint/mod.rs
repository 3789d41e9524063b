//! What lies in a viewport, as pixels. The work is bounded by the pixels, never by the board.
//!
//! From afar each pixel takes the colour of the step on the square beneath it. Nearer, that fades
//! into the path as lines on squares, and nearest each square gets a plate for its number. Lines
//! are drawn here because a canvas takes ten times as long over tens of thousands of them.

mod axis;
mod brush;
mod far;
mod ground;
mod lines;
mod loops;
mod palette;
mod parts;
mod scale;
mod shape;
mod sheet;
#[cfg(test)]
mod tests;
mod trace;
mod viewport;

pub(crate) use ground::Tint;
pub(crate) use loops::Loops;
pub(crate) use parts::Parts;
pub(crate) use sheet::Sheet;
pub(crate) use trace::trace;
pub(crate) use viewport::Viewport;

use crate::format::colour::{Look, Rgb};
use crate::tour::route::Route;
use palette::{Colours, Palette};
use scale::Scale;

/// The pixels that a draft may give one colour.
const DRAFT_GRAIN: f64 = 6.0;
/// The colours in the legend's ramp.
const KEY_COLOURS: usize = 32;

/// How to draw a route.
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Picture {
    pub viewport: Viewport,
    pub dark: bool,
    pub look: Look,
    /// The steps that the knight has made. One more than the last includes the move home.
    pub reached: u64,
    pub path: bool,
    /// Whether the picture will soon be replaced, so that speed matters more than single pixels.
    pub draft: bool,
    pub plates: Option<Plates>,
    pub tint: Option<Tint>,
    /// Shows the pieces of the construction, each on its own, rather than the route.
    pub parts: Option<Parts>,
}

/// The backing for step numbers, in pixels: a disc, drawn out sideways by `stretch` each way.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Plates {
    pub radius: f32,
    pub stretch: f32,
    pub opacity: f32,
    /// The last step to have one.
    pub through: u64,
}

/// How the path was drawn, for the legend and for the move that the knight is making.
#[derive(Debug, Default)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(large_number_types_as_bigints)
)]
pub struct Key {
    /// The steps at the two ends of the ramp.
    pub first: u64,
    pub last: u64,
    /// The colour of the step that the knight is on.
    pub now: Rgb,
    /// Empty if the colours do not show the steps.
    pub ramp: Vec<Rgb>,
    pub line_width: f64,
}

/// What is shown of each square besides the route, row by row.
#[derive(Default)]
pub(crate) struct Layers {
    /// 0 for none, 1 for green, 2 for red and 3 for amber.
    pub tints: Option<Vec<u8>>,
    /// These take the place of the route.
    pub loops: Option<Loops>,
}

/// Paints the part of the board that is in the viewport. Holes are left transparent.
pub(crate) fn paint(route: &Route, layers: &Layers, picture: &Picture, sheet: &mut Sheet) -> Key {
    sheet.prepare(&picture.viewport, route.board());
    if sheet.is_empty() {
        return Key::default();
    }
    let key = paint_layers(route, layers, picture, sheet);
    if route.shape().has_holes() {
        sheet.divide_by_alpha();
    }
    key
}

fn paint_layers(route: &Route, layers: &Layers, picture: &Picture, sheet: &mut Sheet) -> Key {
    let colours = &Colours::new(picture.dark, picture.look);
    let line_share = picture.viewport.line_share(route.board(), picture.look.by_direction);
    if let Some(loops) = &layers.loops {
        loops.paint(route.shape(), colours, line_share, sheet);
        return Key { line_width: lines::width(sheet), ..Key::default() };
    }
    // Only divide and conquer has parts, and it takes no holes.
    if let Some(parts) = picture.parts.filter(|_| !route.shape().has_holes()) {
        parts::paint(route, parts, colours, line_share, sheet);
        return Key::default();
    }

    let scale = match picture.look.copies {
        0 | 1 => Scale::around(route, &picture.viewport),
        _ => Scale::even(route.len()),
    };
    let is_far = line_share < 1.0 && route.len() > 0;
    if is_far {
        let palette = Palette::banded(colours, picture.reached, 1.0 - line_share);
        far::paint(route, &scale, &palette, if picture.draft { DRAFT_GRAIN } else { 0.0 }, sheet);
        far::rule_seams(route, colours, 1.0 - line_share, sheet);
    } else {
        ground::paint(route.board(), picture.tint, colours, sheet);
    }
    shape::paint(route.shape(), layers.tints.as_deref(), is_far, colours, sheet);
    let palette = Palette::plain(colours, picture.reached);
    if line_share > 0.0 {
        lines::paint(route, picture, colours, &scale, &palette, line_share, sheet);
    }
    let (first, last) = scale.ends();
    let now = palette.colour(&scale, picture.reached.saturating_sub(1));
    // From afar the colours are those of the steps, whatever the look.
    let shades = if picture.look.by_direction && line_share > 0.5 { 0 } else { KEY_COLOURS };
    Key {
        first: first + 1,
        last: last + 1,
        now,
        ramp: (0..shades).map(|nth| colours.theme.along(nth, KEY_COLOURS)).collect(),
        line_width: lines::width(sheet),
    }
}

/// 0 up to `from`, 1 beyond `to`, and an even rise between.
fn rise(value: f64, from: f64, to: f64) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0) as f32
}

/// A share from 0 to 1 as a weight for [`crate::format::colour::mix`].
fn weight(share: f32) -> u32 {
    (share.clamp(0.0, 1.0) * 256.0) as u32
}
