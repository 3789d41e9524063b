//! The board's colours, light and dark. Those of the page around it are in `www/style/theme.css`.

use serde::Deserialize;

/// A colour as `0xrrggbb`.
pub(crate) type Rgb = u32;

/// How far the last turned copy of a path in one colour fades, in 256ths.
const PALEST_COPY: u32 = 160;

/// The colours that the path runs through, from the first step to the last.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum PaletteName {
    #[default]
    Sunset,
    Ocean,
    Forest,
    /// One colour, for printing. Turned copies get its shades.
    Ink,
}

impl PaletteName {
    /// Their lightness rises evenly, so the order reads without colour vision, and both ends stand
    /// out from the board of their theme.
    fn stops(self, dark: bool) -> &'static [Rgb] {
        match (self, dark) {
            (Self::Sunset, false) => &[
                0x1b2f8f, 0x4e2fa0, 0x7a30a4, 0xa4339a, 0xc83b84, 0xe54d67, 0xf66945, 0xfb8b21,
                0xf5af20,
            ],
            (Self::Sunset, true) => &[
                0x4766ca, 0x8063d8, 0xb361d3, 0xdf61bd, 0xff6d9b, 0xfe9186, 0xfeae7f, 0xffc77b,
                0xfee252,
            ],
            (Self::Ocean, false) => &[0x231a66, 0x1a56c4, 0x0a9bb0, 0x5fcf9a],
            (Self::Ocean, true) => &[0x6a5be0, 0x2f97f5, 0x1fd3d3, 0xc4f7c9],
            (Self::Forest, false) => &[0x4a2414, 0x1c6e48, 0x74a027, 0xe6b33a],
            (Self::Forest, true) => &[0xa85c34, 0x2aa36f, 0x9bcb45, 0xffe08a],
            (Self::Ink, false) => &[0x1e1f26],
            (Self::Ink, true) => &[0xececf1],
        }
    }
}

/// What the user, or the page that holds the board, has chosen of its appearance.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Look {
    pub palette: PaletteName,
    /// Leaves out the board.
    pub line_only: bool,
    /// Above 1, the route is that many turned copies of one path, and each gets one colour.
    pub copies: u8,
    /// Colours each move by its direction, and not by its step.
    pub by_direction: bool,
    pub light_squares: Option<Rgb>,
    pub dark_squares: Option<Rgb>,
    /// Replaces the palette.
    pub path: Option<Rgb>,
}

/// The colours of every picture of a route, on screen or in a file.
pub(crate) struct Theme {
    /// Light and dark.
    pub squares: [Rgb; 2],
    /// Behind a number, and between the parts of a divided board.
    pub plate: Rgb,
    pub ramp: Vec<Rgb>,
    copies: usize,
    /// A colour for each [`slope`], if moves are coloured by their direction.
    pub slopes: Option<[Rgb; 4]>,
}

impl Theme {
    pub fn new(dark: bool, look: Look) -> Self {
        let ([light_squares, dark_squares], plate) = match dark {
            false => ([0xfaf8f3, 0xe7e3d9], 0xffffff),
            true => ([0x2b2e38, 0x1f2129], 0x14151a),
        };
        let squares = [
            look.light_squares.unwrap_or(light_squares),
            look.dark_squares.unwrap_or(dark_squares),
        ];
        let mut ramp = look.path.map_or_else(|| look.palette.stops(dark).into(), |path| vec![path]);
        let is_brightening = dark && ramp.len() > 1;
        if ramp.len() == 1 && (look.copies > 1 || look.by_direction) {
            ramp.push(mix(ramp[0], plate, PALEST_COPY));
        }
        Self {
            squares: if look.line_only { [plate; 2] } else { squares },
            // Steep moves stand out most from the board, as a woven figure is made of them.
            slopes: look.by_direction.then(|| {
                [9, 6, 2, 0]
                    .map(|nth| on_ramp(&ramp, if is_brightening { 9 - nth } else { nth }, 10))
            }),
            plate,
            ramp,
            copies: look.copies.into(),
        }
    }

    /// The colour of the `nth` of `count` even places along the route.
    pub fn along(&self, nth: usize, count: usize) -> Rgb {
        let (nth, count) =
            if self.copies > 1 { (nth * self.copies / count, self.copies) } else { (nth, count) };
        on_ramp(&self.ramp, nth, count)
    }
}

fn on_ramp(ramp: &[Rgb], nth: usize, count: usize) -> Rgb {
    let last = ramp.len() - 1;
    let place = nth * last * 256 / (count - 1).max(1);
    let stop = place / 256;
    mix(ramp[stop], ramp[(stop + 1).min(last)], place as u32 % 256)
}

/// Which of the four slopes a move has: shallow and rising, shallow and falling, or steep likewise.
pub(crate) fn slope((down, right): (i32, i32)) -> usize {
    2 * usize::from(down.abs() == 2) + usize::from(down * right > 0)
}

/// `weight` 256ths of `over` on `under`. The order of the three channels does not matter.
pub(crate) fn mix(under: Rgb, over: Rgb, weight: u32) -> Rgb {
    let channels =
        |mask: u32| ((under & mask) * (256 - weight) + (over & mask) * weight) >> 8 & mask;
    channels(0xff00ff) | channels(0x00ff00)
}

#[test]
fn turned_copies_differ_even_in_a_palette_of_one_colour() {
    for dark in [false, true] {
        let theme =
            Theme::new(dark, Look { palette: PaletteName::Ink, copies: 4, ..Look::default() });
        let greens = [0, 1, 2, 3].map(|nth| theme.along(nth, 4) >> 8 & 0xff);
        assert!(greens.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 40), "{greens:?}");
    }
}
