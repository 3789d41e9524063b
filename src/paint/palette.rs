//! The colours that only the screen needs, and the colour of each step.

use super::scale::{Scale, TONES};
use super::weight;
use crate::format::colour::{Look, Rgb, Theme, mix};

pub(super) struct Colours {
    pub theme: Theme,
    /// The grey of what the knight has yet to visit. Only what it has visited has a colour.
    pub to_come: Rgb,
    /// Green, red and amber, each for a light square, for a dark one, and from afar.
    pub tints: [[Rgb; 3]; 3],
    /// Round a board with holes.
    pub outline: Rgb,
    /// For the pieces of the construction: two sets of four, so that neighbours differ.
    pub parts: [Rgb; 8],
}

impl Colours {
    pub fn new(dark: bool, look: Look) -> Self {
        let theme = Theme::new(dark, look);
        let (to_come, outline) = match dark {
            false => (0x85827b, 0x8f897b),
            true => (0x8a8d99, 0x7b8196),
        };
        let tints = match dark {
            false => [
                [0xcfeadf, 0xaed6c7, 0x2fa58f],
                [0xf8c4bd, 0xeea59c, 0xd8412f],
                [0xfce3a6, 0xf0cd7d, 0xe09a12],
            ],
            true => [
                [0x27524c, 0x193d39, 0x17806e],
                [0x7a3236, 0x622428, 0xe5574b],
                [0x735a1e, 0x5b4513, 0xe0a52b],
            ],
        };
        let parts = match dark {
            false => {
                [0x3b6cbf, 0xcf664c, 0x048265, 0x9d71cc, 0x906606, 0x0999b2, 0xa8477a, 0x769729]
            }
            true => {
                [0x699ef5, 0xfe9d85, 0x04b991, 0xcea4fe, 0xcb9317, 0x10d0f1, 0xde77ab, 0xa6ca60]
            }
        };
        let outline = if look.line_only { theme.plate } else { outline };
        Self { theme, to_come, tints, outline, parts }
    }

    /// The board where its squares are too small to tell apart.
    pub fn paper(&self) -> Rgb {
        mix(self.theme.squares[0], self.theme.squares[1], 64)
    }
}

/// The tones in a band: 64 bands, as three levels of quartering make 64 parts.
const BAND: usize = TONES / 64;
/// How far a band's first tone is darkened, in 256ths.
const BAND_DEPTH: usize = 52;

/// The colour of each tone, where the knight has been and where it has yet to come.
pub(super) struct Palette {
    pub paper: Rgb,
    reached: u64,
    visited: Vec<Rgb>,
    unvisited: Vec<Rgb>,
}

impl Palette {
    /// The plain ramp, for lines.
    pub fn plain(colours: &Colours, reached: u64) -> Self {
        let visited: Vec<_> = (0..TONES).map(|tone| colours.theme.along(tone, TONES)).collect();
        Self { paper: colours.paper(), reached, unvisited: visited.clone(), visited }
    }

    /// For areas, standing out from the paper by `strength`. Neighbouring tones are too alike to
    /// show the order within a small part, so the ramp is shaded in bands, each from dark to light.
    pub fn banded(colours: &Colours, reached: u64, strength: f32) -> Self {
        let paper = colours.paper();
        let depth = |tone: usize| ((BAND - 1 - tone % BAND) * BAND_DEPTH / BAND) as u32;
        let darkest = colours.theme.ramp[0] >> 1 & 0x7f7f7f;
        let shaded = |tone| mix(colours.theme.along(tone, TONES), darkest, depth(tone));
        let tones = |colour: &dyn Fn(usize) -> Rgb| {
            (0..TONES).map(|tone| mix(paper, colour(tone), weight(strength))).collect()
        };
        let grey = |tone| mix(paper, colours.to_come, 10 + depth(tone));
        Self { paper, reached, visited: tones(&shaded), unvisited: tones(&grey) }
    }

    /// The tone at a route's index, and whether the knight has been there. Both only ever rise with
    /// the index, so a stretch whose ends agree is of one colour throughout.
    #[inline(always)]
    pub fn shade(&self, scale: &Scale, index: u64) -> (usize, bool) {
        (scale.tone(index), index < self.reached)
    }

    /// Whether two shades are within `slack` tones, with neither a band's edge nor the knight between.
    pub fn are_alike(one: (usize, bool), other: (usize, bool), slack: usize) -> bool {
        one.0.abs_diff(other.0) <= slack && (one.0 / BAND, one.1) == (other.0 / BAND, other.1)
    }

    #[inline(always)]
    pub fn colour(&self, scale: &Scale, index: u64) -> Rgb {
        let (tone, is_visited) = self.shade(scale, index);
        if is_visited { self.visited[tone] } else { self.unvisited[tone] }
    }
}
