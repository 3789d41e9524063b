//! The pixels being painted.

use super::{Viewport, axis::Axis};
use crate::Board;
use crate::colour::Rgb;
use crate::route::Rect;
use std::ops::Range;

/// The part of a viewport that the board covers. It is kept between frames for its memory.
#[derive(Default)]
pub(crate) struct Sheet {
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) density: f64,
    /// Red, green, blue and alpha, row by row, as a canvas takes them.
    pub(super) pixels: Vec<[u8; 4]>,
}

pub(super) fn pixel(colour: Rgb) -> [u8; 4] {
    (colour << 8 | 0xff).to_be_bytes()
}

/// Lays `weight` 256ths of an opaque pixel over another pixel.
#[inline(always)]
pub(super) fn blend(under: &mut [u8; 4], over: [u8; 4], weight: u32) {
    let (weight, alpha) = if under[3] == 0xff { (weight, 0xff) } else { shares(under[3], weight) };
    // `mix` with half of the multiplications: the channels' borrows cancel in the sum.
    let (old, new) = (u32::from_le_bytes(*under), u32::from_le_bytes(over));
    let channels = |mask: u32| {
        let change = (new & mask).wrapping_sub(old & mask).wrapping_mul(weight);
        ((old & mask) << 8).wrapping_add(change) >> 8 & mask
    };
    *under = (channels(0xff00ff) | channels(0xff00) | alpha << 24).to_le_bytes();
}

/// Over a pixel that is not opaque: the new colour's weight in what can be seen, and the new alpha.
/// A canvas takes colours that are not multiplied by their alpha.
#[cold]
fn shares(alpha: u8, weight: u32) -> (u32, u32) {
    let new = 0xff * weight;
    let all = new + u32::from(alpha) * (256 - weight);
    (256 * new / all.max(1), all >> 8)
}

impl Sheet {
    pub(super) fn prepare(&mut self, viewport: &Viewport, board: Board) {
        let (top, bottom) = viewport.band.unwrap_or((0, viewport.height));
        self.x.lay(
            0..viewport.width,
            viewport.left,
            viewport.cell_width,
            board.cols(),
            board.rows(),
        );
        self.y.lay(
            top..bottom.max(top),
            viewport.top,
            viewport.cell_height,
            board.rows(),
            board.cols(),
        );
        self.density = viewport.density;
        self.pixels.resize(self.width() * self.y.lines.len(), [0; 4]);
    }

    pub fn is_empty(&self) -> bool {
        self.pixels.is_empty()
    }

    pub fn width(&self) -> usize {
        self.x.lines.len()
    }

    /// The viewport's pixel at which the sheet begins, and the sheet's bytes.
    pub fn image(&self) -> (u32, u32, &[u8]) {
        (self.x.offset, self.y.offset, self.pixels.as_flattened())
    }

    /// The squares that show, and a margin round them. The sheet is not empty.
    pub fn squares(&self, margin: u32) -> Rect {
        Rect { rows: self.y.lines_within(margin), cols: self.x.lines_within(margin) }
    }

    /// The side of a square in CSS pixels.
    pub(super) fn apparent_cell(&self) -> f64 {
        self.x.cell.min(self.y.cell) / self.density
    }

    /// Whether any pixel shows a square of the rectangle.
    pub(super) fn sampler(&self) -> impl Fn(&Rect) -> bool + use<> {
        let (x, y) = (self.x.clone(), self.y.clone());
        move |rect| x.shows_any(&rect.cols) && y.shows_any(&rect.rows)
    }

    pub(super) fn fill(&mut self, rect: &Rect, colour: Rgb) {
        let (xs, width) = (self.x.pixels(&rect.cols), self.width());
        for y in self.y.pixels(&rect.rows) {
            self.pixels[y * width..][xs.clone()].fill(pixel(colour));
        }
    }

    /// Gives each pixel of the rectangle the colour of its row and column, asking once a square.
    pub(super) fn fill_with(&mut self, rect: &Rect, mut colour_at: impl FnMut(u32, u32) -> Rgb) {
        let (xs, ys, width) = (self.x.pixels(&rect.cols), self.y.pixels(&rect.rows), self.width());
        for y in ys.clone() {
            let (row, start) = (self.y.lines[y], y * width + xs.start);
            if y > ys.start && self.y.lines[y - 1] == row {
                self.pixels.copy_within(start - width..start - width + xs.len(), start);
                continue;
            }
            let mut last = (u32::MAX, [0; 4]);
            for (out, &col) in self.pixels[start..].iter_mut().zip(&self.x.lines[xs.clone()]) {
                if col != last.0 {
                    last = (col, pixel(colour_at(row, col)));
                }
                *out = last.1;
            }
        }
    }

    /// As [`Self::fill_with`], from a row-by-row table of the rectangle.
    pub(super) fn fill_from(&mut self, rect: &Rect, colours: &[[u8; 4]]) {
        let (xs, width) = (self.x.pixels(&rect.cols), self.width());
        for y in self.y.pixels(&rect.rows) {
            let row = &colours[(self.y.lines[y] - rect.rows.start) as usize * rect.cols.len()..];
            for (out, &col) in
                self.pixels[y * width + xs.start..].iter_mut().zip(&self.x.lines[xs.clone()])
            {
                *out = row[(col - rect.cols.start) as usize];
            }
        }
    }

    /// Lays a colour over a rectangle of pixels, as far as the sheet goes.
    pub(super) fn wash(&mut self, xs: Range<usize>, ys: Range<usize>, colour: Rgb, weight: u32) {
        let width = self.width();
        let xs = xs.start.min(xs.end).min(width)..xs.end.min(width);
        for y in ys.start..ys.end.min(self.y.lines.len()) {
            for under in &mut self.pixels[y * width..][xs.clone()] {
                blend(under, pixel(colour), weight);
            }
        }
    }
}
