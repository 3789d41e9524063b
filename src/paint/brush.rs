//! Draws one small shape many times. Its smooth edge is worked out once for each position within a
//! pixel, after which a copy costs only its own pixels.

use super::Sheet;
use super::sheet::{blend, pixel};
use crate::format::colour::Rgb;
use std::array::from_fn;

/// A pixel that the shape covers less than this is left alone. On fine lines that is a quarter of
/// the work, and cannot be seen.
const LEAST_COVER: f32 = 0.16;

/// The pixels that one vector instruction blends.
const LANES: usize = 4;

/// Pixels side by side, and how much of each the shape covers.
#[derive(Clone, Copy)]
struct Dab {
    /// From the top left of the shape, among the pixels of the sheet.
    offset: i32,
    x: i32,
    /// For each channel of each pixel.
    weights: [u16; 4 * LANES],
}

impl Dab {
    /// Every byte gets the same sum, which the compiler turns into a few vector instructions.
    /// It equals [`blend`], which is over three times slower when the weights differ.
    #[inline]
    fn lay(&self, pixels: &mut [[u8; 4]; LANES], colour: [u8; 4]) {
        let bytes = pixels.as_flattened_mut();
        for i in 0..4 * LANES {
            let (under, over) = (u16::from(bytes[i]), u16::from(colour[i % 4]));
            bytes[i] = ((under * (256 - self.weights[i]) + over * self.weights[i]) >> 8) as u8;
        }
    }
}

/// A line with round ends, which is a disc if the ends coincide.
pub(super) struct Brush {
    /// One end, from the shape's own top left, and the way from there to the other.
    from: (f32, f32),
    along: (f32, f32),
    /// How far from the line a pixel's centre is when the shape just touches it.
    edge: f32,
    opacity: f32,
    /// Where the shape's top left lies from the point at which it is drawn.
    corner: (i32, i32),
    size: (i32, i32),
    /// The positions within a pixel that are told apart, each way, as a power of two.
    phase_bits: u32,
    /// The shape at each of those positions, once it has been needed there.
    stamps: Vec<Option<Vec<Dab>>>,
}

/// A position on the sheet, in 256ths of a pixel.
pub(super) type Point = (i32, i32);

impl Brush {
    /// The ends are in pixels from the point at which the shape will be drawn.
    pub fn new(from: (f32, f32), to: (f32, f32), radius: f32, opacity: f32) -> Self {
        let reach = radius + 2.0;
        let corner = ((from.0.min(to.0) - reach).floor(), (from.1.min(to.1) - reach).floor());
        let size = (
            (from.0.max(to.0) + reach - corner.0) as i32 + 1,
            (from.1.max(to.1) + reach - corner.1) as i32 + 1,
        );
        let [from, to] = [from, to].map(|(x, y)| (x - corner.0, y - corner.1));
        // Half a pixel matters only to a small shape.
        let phase_bits = if size.0 * size.1 < 2000 { 2 } else { 0 };
        let stamps = vec![None; 1 << (2 * phase_bits)];
        Self {
            from,
            along: (to.0 - from.0, to.1 - from.1),
            edge: radius + 0.5,
            opacity,
            corner: (corner.0 as i32, corner.1 as i32),
            size,
            phase_bits,
            stamps,
        }
    }

    /// The weight of the shape in a pixel whose centre is at that place from the line's beginning.
    fn weight(&self, x: f32, y: f32) -> u16 {
        let (right, down) = self.along;
        let share = (x * right + y * down) * (1.0 / (right * right + down * down).max(1e-6));
        let share = share.clamp(0.0, 1.0);
        let squared = (x - share * right).powi(2) + (y - share * down).powi(2);
        if squared >= (self.edge - LEAST_COVER).powi(2) {
            return 0;
        }
        super::weight((self.edge - squared.sqrt()).min(1.0) * self.opacity) as u16
    }

    /// The shape at one position within a pixel. It is rare, and would make [`Self::draw`] slower.
    #[inline(never)]
    fn stamp(&self, phase: [i32; 2], sheet_width: i32) -> Vec<Dab> {
        let shift = phase.map(|phase| phase as f32 / (1 << self.phase_bits) as f32);
        let mut dabs = Vec::with_capacity(2 * self.size.1 as usize);
        for y in 0..self.size.1 {
            let down = y as f32 + 0.5 - shift[1] - self.from.1;
            let weight = |x: i32| self.weight(x as f32 + 0.5 - shift[0] - self.from.0, down);
            // Only the stretch of the line that passes near this row can cover any of it.
            let [one, other] = [down - self.edge, down + self.edge]
                .map(|down| self.from.0 + (down / self.along.1).clamp(0.0, 1.0) * self.along.0);
            let mut near = (one.min(other) - self.edge) as i32
                ..self.size.0.min((one.max(other) + self.edge) as i32 + 2);
            let Some(first) = near.find(|&x| weight(x) > 0) else { continue };
            // The shape is convex, so the pixels that it covers in a row are all together.
            for x in (first..).step_by(LANES).take_while(|&x| weight(x) > 0) {
                let weights: [_; LANES] = from_fn(|i| weight(x + i as i32));
                dabs.push(Dab {
                    offset: y * sheet_width + x,
                    x,
                    weights: from_fn(|i| weights[i / 4]),
                });
            }
        }
        dabs
    }

    pub fn draw(&mut self, sheet: &mut Sheet, at: Point, colour: Rgb) {
        let bits = self.phase_bits;
        let [x, y] = [at.0, at.1].map(|place| (place + (128 >> bits)) >> (8 - bits));
        let (left, top) = ((x >> bits) + self.corner.0, (y >> bits) + self.corner.1);
        let (width, height) = (sheet.width() as i32, sheet.y.lines.len() as i32);
        if left >= width || top >= height || left + self.size.0 <= 0 || top + self.size.1 <= 0 {
            return;
        }
        let phase = [x, y].map(|place| place & ((1 << bits) - 1));
        let slot = (phase[1] << bits | phase[0]) as usize;
        if self.stamps[slot].is_none() {
            self.stamps[slot] = Some(self.stamp(phase, width));
        }
        let dabs = self.stamps[slot].as_deref().unwrap_or_default();
        let (colour, pixels) = (pixel(colour), &mut sheet.pixels[..]);
        let corner = top * width + left;
        for dab in dabs {
            // A row above or below the sheet falls outside the pixels altogether.
            let (start, x) = (corner + dab.offset, left + dab.x);
            if (0..=width - LANES as i32).contains(&x) {
                if let Some(under) =
                    pixels.get_mut(start as usize..).and_then(<[_]>::first_chunk_mut)
                {
                    dab.lay(under, colour);
                }
                continue;
            }
            for i in (-x).max(0)..(width - x).min(LANES as i32) {
                if let Some(under) = pixels.get_mut((start + i) as usize) {
                    *under = blend(*under, colour, dab.weights[4 * i as usize].into());
                }
            }
        }
    }
}
