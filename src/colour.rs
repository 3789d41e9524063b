//! The colours that say when the knight comes to a square.

/// A colour as `0xrrggbb`.
pub(crate) type Rgb = u32;

/// Stops from the first step to the last. Their lightness rises evenly in Oklab, so the order reads
/// without colour vision, and both ends stand out from the board of their theme.
pub(crate) type Ramp = [Rgb; 9];

pub(crate) const LIGHT_RAMP: Ramp =
    [0x1b2f8f, 0x4e2fa0, 0x7a30a4, 0xa4339a, 0xc83b84, 0xe54d67, 0xf66945, 0xfb8b21, 0xf5af20];

/// The light and dark squares of the light theme, which exported pictures use too.
pub(crate) const LIGHT_SQUARES: [Rgb; 2] = [0xfaf8f3, 0xe7e3d9];

/// `weight` 256ths of `over` on `under`. The order of the three channels does not matter.
pub(crate) fn mix(under: Rgb, over: Rgb, weight: u32) -> Rgb {
    let channels =
        |mask: u32| ((under & mask) * (256 - weight) + (over & mask) * weight) >> 8 & mask;
    channels(0xff00ff) | channels(0x00ff00)
}

/// The colour of the `nth` of `count` even places along the ramp.
pub(crate) fn along(ramp: &Ramp, nth: usize, count: usize) -> Rgb {
    let place = nth * (ramp.len() - 1) * 256 / (count - 1).max(1);
    let stop = place / 256;
    mix(ramp[stop], ramp[(stop + 1).min(ramp.len() - 1)], place as u32 % 256)
}
