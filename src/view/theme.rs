//! The board's colours, light and dark.

use super::{
    scale::{Scale, TONES},
    weight,
};
use crate::colour::{LIGHT_RAMP, LIGHT_SQUARES, Ramp, Rgb, along, mix};

pub(super) struct Theme {
    /// Light and dark.
    pub squares: [Rgb; 2],
    pub plate: Rgb,
    pub seam: Rgb,
    /// What unvisited areas fade into.
    pub haze: Rgb,
    pub tints: [Rgb; 2],
    pub heat: Rgb,
    pub ramp: Ramp,
    /// For the pieces of the construction: two sets of four, so that neighbours differ.
    pub parts: [Rgb; 8],
}

const LIGHT: Theme = Theme {
    squares: LIGHT_SQUARES,
    plate: 0xffffff,
    seam: 0xffffff,
    haze: 0xf7f5f4,
    tints: [0xcfeadf, 0xaed6c7],
    heat: 0x2fa58f,
    ramp: LIGHT_RAMP,
    parts: [0x3b6cbf, 0xcf664c, 0x048265, 0x9d71cc, 0x906606, 0x0999b2, 0xa8477a, 0x769729],
};

const DARK: Theme = Theme {
    squares: [0x2b2e38, 0x1f2129],
    plate: 0x14151a,
    seam: 0x14151a,
    haze: 0x120a44,
    tints: [0x27524c, 0x193d39],
    heat: 0x17806e,
    ramp: [
        0x4766ca, 0x8063d8, 0xb361d3, 0xdf61bd, 0xff6d9b, 0xfe9186, 0xfeae7f, 0xffc77b, 0xfee252,
    ],
    parts: [0x699ef5, 0xfe9d85, 0x04b991, 0xcea4fe, 0xcb9317, 0x10d0f1, 0xde77ab, 0xa6ca60],
};

impl Theme {
    pub fn of(dark: bool) -> &'static Self {
        if dark { &DARK } else { &LIGHT }
    }

    /// The board where its squares are too small to tell apart.
    pub fn paper(&self) -> Rgb {
        mix(self.squares[0], self.squares[1], 64)
    }
}

/// How strongly the squares still to come are coloured, against those visited.
pub(super) const UNVISITED_STRENGTH: f32 = 0.38;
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
    pub fn plain(theme: &Theme, reached: u64) -> Self {
        let visited: Vec<_> = (0..TONES).map(|tone| along(&theme.ramp, tone, TONES)).collect();
        Self { paper: theme.paper(), reached, unvisited: visited.clone(), visited }
    }

    /// For areas, standing out from the paper by `strength`. Neighbouring tones are too alike to
    /// show the order within a small part, so the ramp is shaded in bands, each from dark to light.
    pub fn banded(theme: &Theme, reached: u64, strength: f32) -> Self {
        let paper = theme.paper();
        let shaded = |tone: usize| {
            let depth = (BAND - 1 - tone % BAND) * BAND_DEPTH / BAND;
            mix(along(&theme.ramp, tone, TONES), theme.ramp[0] >> 1 & 0x7f7f7f, depth as u32)
        };
        let tones = |colour: &dyn Fn(usize) -> Rgb| {
            (0..TONES).map(|tone| mix(paper, colour(tone), weight(strength))).collect()
        };
        let faint = |tone| mix(theme.haze, shaded(tone), weight(UNVISITED_STRENGTH));
        Self { paper, reached, visited: tones(&shaded), unvisited: tones(&faint) }
    }

    /// The tone at a route's index, and whether the knight has been there. Both only ever rise with
    /// the index, so a stretch whose ends agree is of one colour throughout.
    pub fn shade(&self, scale: &Scale, index: u64) -> (usize, bool) {
        (scale.tone(index), index < self.reached)
    }

    pub fn colour(&self, scale: &Scale, index: u64) -> Rgb {
        let (tone, is_visited) = self.shade(scale, index);
        if is_visited { self.visited[tone] } else { self.unvisited[tone] }
    }
}
