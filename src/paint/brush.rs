//! Draws one small shape many times. Its smooth edge is worked out once for each position within a
//! pixel, after which a copy costs only its own pixels.

use super::Sheet;
use super::sheet::{blend, pixel};
use crate::colour::Rgb;
use std::ops::Range;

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

/// Pixels of one row that the shape covers wholly, which are filled without blending.
#[derive(Clone)]
struct Run {
    y: i32,
    xs: Range<i32>,
}

/// A shorter run costs more than its dots.
const SHORTEST_RUN: usize = 4;

/// The shape at one position within a pixel.
#[derive(Clone)]
struct Stamp {
    dots: Vec<Dot>,
    runs: Vec<Run>,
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
    stamps: Vec<Option<Stamp>>,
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

    fn stamp(&self, shift: (f32, f32), sheet_width: i32) -> Stamp {
        let along = (self.to.0 - self.from.0, self.to.1 - self.from.1);
        let per_length = 1.0 / (along.0 * along.0 + along.1 * along.1).max(1e-6);
        let edge = self.radius + 0.5;
        let (mut dots, mut runs) = (Vec::new(), Vec::new());
        for y in 0..self.size.1 as u16 {
            let row = dots.len();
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
            // The shape is convex, so a row has one run at most.
            let is_solid = |dot: &&Dot| dot.weight == 256;
            let first = row + dots[row..].iter().take_while(|dot| !is_solid(dot)).count();
            let len = dots[first..].iter().take_while(is_solid).count();
            if len >= SHORTEST_RUN {
                let x = i32::from(dots[first].x);
                runs.push(Run { y: y.into(), xs: x..x + len as i32 });
                dots.drain(first..first + len);
            }
        }
        Stamp { dots, runs }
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
        let (Some(Stamp { dots, runs }), pixels) = (&self.stamps[slot], &mut sheet.pixels[..])
        else {
            return;
        };
        for Run { y, xs } in runs.iter().filter(|run| (0..height).contains(&(top + run.y))) {
            let [from, to] =
                [xs.start, xs.end].map(|x| (top + y) * width + (left + x).clamp(0, width));
            pixels[from as usize..to as usize].fill(colour);
        }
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
