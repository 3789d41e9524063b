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
mod parts;
mod scale;
mod sheet;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;

pub(crate) use ground::Tint;
pub(crate) use parts::Parts;
pub(crate) use sheet::Sheet;
pub(crate) use viewport::Viewport;

use crate::colour::Rgb;
use crate::route::Route;
use scale::Scale;
use theme::{Palette, Theme};

/// The pixels that a draft may give one colour.
const DRAFT_GRAIN: f64 = 6.0;

/// How to draw a route.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize))]
pub(crate) struct Scene {
    pub viewport: Viewport,
    pub dark: bool,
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
#[cfg_attr(feature = "wasm", derive(serde::Deserialize))]
pub(crate) struct Plates {
    pub radius: f32,
    pub stretch: f32,
    pub opacity: f32,
    /// The last step to have one.
    pub through: u64,
}

/// How the path was drawn, for the legend and for the move that the knight is making.
#[derive(Debug, Default)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub(crate) struct Key {
    /// The steps at the two ends of the ramp.
    pub first: u64,
    pub last: u64,
    /// The colour of the step that the knight is on.
    pub now: Rgb,
    pub ramp: Vec<Rgb>,
    pub line_width: f64,
}

/// Paints the part of the board that is in the viewport. `effort` is a count for each square, to
/// show as a heat map.
pub(crate) fn paint(
    route: &Route,
    effort: Option<&[u64]>,
    scene: &Scene,
    sheet: &mut Sheet,
) -> Key {
    let theme = Theme::of(scene.dark);
    let lineness = scene.viewport.lineness(route.board());
    sheet.prepare(&scene.viewport, route.board());
    if sheet.is_empty() {
        return Key::default();
    }
    if let Some(parts) = scene.parts {
        parts::paint(route, parts, theme, lineness, sheet);
        return Key::default();
    }

    let scale = Scale::around(route, &scene.viewport);
    if lineness < 1.0 && route.len() > 0 {
        let palette = Palette::banded(theme, scene.reached, 1.0 - lineness);
        // Under lines, whole blocks may as well be of one colour.
        let grain = if lineness > 0.0 { 5.0 * DRAFT_GRAIN } else { DRAFT_GRAIN };
        far::paint(route, &scale, &palette, if scene.draft { grain } else { 0.0 }, sheet);
        far::rule_seams(route, theme, 1.0 - lineness, sheet);
        if let Some(effort) = effort {
            ground::glow(route.board(), effort, theme, sheet);
        }
    } else {
        ground::paint(route.board(), scene.tint, effort, theme, sheet);
    }
    let palette = Palette::plain(theme, scene.reached);
    if lineness > 0.0 {
        lines::paint(route, scene, &scale, &palette, lineness, sheet);
    }
    let (first, last) = scale.ends();
    let now = palette.colour(&scale, scene.reached.saturating_sub(1));
    Key {
        first: first + 1,
        last: last + 1,
        now,
        ramp: theme.ramp.into(),
        line_width: lines::width(sheet),
    }
}

/// 0 up to `from`, 1 beyond `to`, and an even rise between.
fn rise(value: f64, from: f64, to: f64) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0) as f32
}

/// A share from 0 to 1 as a weight for [`crate::colour::mix`].
fn weight(share: f32) -> u32 {
    (share.clamp(0.0, 1.0) * 256.0) as u32
}
