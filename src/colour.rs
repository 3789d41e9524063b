//! The board's colours, light and dark. Those of the page around it are in `www/style/theme.css`.

/// A colour as `0xrrggbb`.
pub(crate) type Rgb = u32;

/// Stops from the first step to the last. Their lightness rises evenly in Oklab, so the order reads
/// without colour vision, and both ends stand out from the board of their theme.
pub(crate) type Ramp = [Rgb; 9];

/// The colours of every picture of a route, on screen or in a file.
pub(crate) struct Theme {
    /// Light and dark.
    pub squares: [Rgb; 2],
    /// Behind a number, and between the parts of a divided board.
    pub plate: Rgb,
    pub ramp: Ramp,
}

const LIGHT: Theme = Theme {
    squares: [0xfaf8f3, 0xe7e3d9],
    plate: 0xffffff,
    ramp: [
        0x1b2f8f, 0x4e2fa0, 0x7a30a4, 0xa4339a, 0xc83b84, 0xe54d67, 0xf66945, 0xfb8b21, 0xf5af20,
    ],
};

const DARK: Theme = Theme {
    squares: [0x2b2e38, 0x1f2129],
    plate: 0x14151a,
    ramp: [
        0x4766ca, 0x8063d8, 0xb361d3, 0xdf61bd, 0xff6d9b, 0xfe9186, 0xfeae7f, 0xffc77b, 0xfee252,
    ],
};

impl Theme {
    pub fn of(dark: bool) -> &'static Self {
        if dark { &DARK } else { &LIGHT }
    }

    /// The colour of the `nth` of `count` even places along the ramp.
    pub fn along(&self, nth: usize, count: usize) -> Rgb {
        let last = self.ramp.len() - 1;
        let place = nth * last * 256 / (count - 1).max(1);
        let stop = place / 256;
        mix(self.ramp[stop], self.ramp[(stop + 1).min(last)], place as u32 % 256)
    }
}

/// `weight` 256ths of `over` on `under`. The order of the three channels does not matter.
pub(crate) fn mix(under: Rgb, over: Rgb, weight: u32) -> Rgb {
    let channels =
        |mask: u32| ((under & mask) * (256 - weight) + (over & mask) * weight) >> 8 & mask;
    channels(0xff00ff) | channels(0x00ff00)
}
