//! Draws one small shape many times. Its smooth edge is worked out once for each position within a
//! pixel, after which a copy costs only its own pixels.

use super::Sheet;
use super::sheet::{blend, pixel};
use crate::colour::Rgb;

/// A pixel that the shape covers less than this is left alone. On fine lines that is a quarter of
/// the work, and cannot be seen.
const LEAST_COVER: f32 = 0.16;

#[derive(Clone, Copy)]
struct Dot {
    /// From the top left of the shape, among the pixels of the sheet.
    offset: i32,
    x: u16,
    weight: u16,
}

/// A line with round ends, which is a disc if the ends coincide.
pub(super) struct Brush {
    /// The ends, from the shape's own top left.
    from: (f32, f32),
    to: (f32, f32),
    radius: f32,
    opacity: f32,
    /// Where the shape's top left lies from the point at which it is drawn.
    corner: (i32, i32),
    size: (i32, i32),
    /// The positions within a pixel that are told apart, each way, as a power of two.
    phase_bits: u32,
    stamps: Vec<Option<Vec<Dot>>>,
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
        let own = |(x, y): (f32, f32)| (x - corner.0, y - corner.1);
        // Half a pixel matters only to a small shape.
        let phase_bits = if size.0 * size.1 < 2000 { 2 } else { 0 };
        let stamps = vec![None; 1 << (2 * phase_bits)];
        Self {
            from: own(from),
            to: own(to),
            radius,
            opacity,
            corner: (corner.0 as i32, corner.1 as i32),
            size,
            phase_bits,
            stamps,
        }
    }

    fn stamp(&self, shift: (f32, f32), sheet_width: i32) -> Vec<Dot> {
        let along = (self.to.0 - self.from.0, self.to.1 - self.from.1);
        let per_length = 1.0 / (along.0 * along.0 + along.1 * along.1).max(1e-6);
        let edge = self.radius + 0.5;
        let mut dots = Vec::new();
        for y in 0..self.size.1 as u16 {
            for x in 0..self.size.0 as u16 {
                let at = (
                    f32::from(x) + 0.5 - shift.0 - self.from.0,
                    f32::from(y) + 0.5 - shift.1 - self.from.1,
                );
                let share = ((at.0 * along.0 + at.1 * along.1) * per_length).clamp(0.0, 1.0);
                let squared = (at.0 - share * along.0).powi(2) + (at.1 - share * along.1).powi(2);
                if squared < (edge - LEAST_COVER).powi(2) {
                    let weight = super::weight((edge - squared.sqrt()).min(1.0) * self.opacity);
                    let offset = i32::from(y) * sheet_width + i32::from(x);
                    dots.push(Dot { offset, x, weight: weight as u16 });
                }
            }
        }
        dots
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
            let [right, down] = phase.map(|phase| phase as f32 / (1 << bits) as f32);
            self.stamps[slot] = Some(self.stamp((right, down), width));
        }
        let colour = pixel(colour);
        let (dots, pixels) =
            (self.stamps[slot].as_deref().unwrap_or_default(), &mut sheet.pixels[..]);
        // A row above or below the sheet falls outside the pixels altogether.
        let lay = |dot: &Dot| {
            if let Some(under) = pixels.get_mut((top * width + left + dot.offset) as usize) {
                blend(under, colour, dot.weight.into());
            }
        };
        if left >= 0 && left + self.size.0 <= width {
            dots.iter().for_each(lay);
        } else {
            dots.iter().filter(|dot| (0..width).contains(&(left + i32::from(dot.x)))).for_each(lay);
        }
    }
}
