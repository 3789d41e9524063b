//! The pixels being painted.

use super::{Viewport, axis::Axis, trace::Stroke};
use crate::board::Board;
use crate::format::colour::Rgb;
use crate::tour::route::Rect;
use std::ops::Range;

/// The part of a viewport that the board covers. It is kept between frames for its memory.
#[derive(Default)]
pub(crate) struct Sheet {
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) density: f64,
    /// Red, green, blue and alpha, row by row, as a canvas takes them.
    pub(super) pixels: Vec<[u8; 4]>,
    /// Takes the moves in place of the pixels, while a picture is traced.
    pub(super) strokes: Option<Vec<Stroke>>,
}

pub(super) fn pixel(colour: Rgb) -> [u8; 4] {
    (colour << 8 | 0xff).to_be_bytes()
}

/// Lays `weight` 256ths of one pixel over another. It has no branch, so that the compiler can blend
/// several pixels with each instruction.
#[inline(always)]
pub(super) fn blend(under: [u8; 4], over: [u8; 4], weight: u32) -> [u8; 4] {
    let (old, new) = (u32::from_le_bytes(under), u32::from_le_bytes(over));
    // `mix` with half of the multiplications: the channels' borrows cancel in the sum.
    let two_channels = |old: u32, new: u32| {
        let change = (new & 0xff00ff).wrapping_sub(old & 0xff00ff).wrapping_mul(weight);
        ((old & 0xff00ff) << 8).wrapping_add(change) & 0xff00ff00
    };
    (two_channels(old, new) >> 8 | two_channels(old >> 8, new >> 8)).to_le_bytes()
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

    /// Gives the rectangle one colour, but leaves some rows to [`Self::repeat_rows`].
    pub(super) fn fill(&mut self, rect: &Rect, colour: Rgb) {
        let (xs, width) = (self.x.pixels(&rect.cols), self.width());
        for y in self.y.first_pixels(&rect.rows) {
            self.pixels[y * width..][xs.clone()].fill(pixel(colour));
        }
    }

    /// Gives each pixel of the rectangle the colour of its row and column, asking once a square.
    pub(super) fn fill_with(&mut self, rect: &Rect, mut colour_at: impl FnMut(u32, u32) -> Rgb) {
        let (xs, ys, width) = (self.x.pixels(&rect.cols), self.y.pixels(&rect.rows), self.width());
        for y in ys.clone() {
            let (row, start) = (self.y.lines[y], y * width + xs.start);
            if y > ys.start && self.y.is_repeat(y) {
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

    /// As [`Self::fill`], from a row-by-row table of the rectangle.
    pub(super) fn fill_from(&mut self, rect: &Rect, colours: &[[u8; 4]]) {
        let (xs, width) = (self.x.pixels(&rect.cols), self.width());
        for y in self.y.first_pixels(&rect.rows) {
            let row = &colours[(self.y.lines[y] - rect.rows.start) as usize * rect.cols.len()..];
            for (out, &col) in
                self.pixels[y * width + xs.start..].iter_mut().zip(&self.x.lines[xs.clone()])
            {
                *out = row[(col - rect.cols.start) as usize];
            }
        }
    }

    /// Copies the first row of pixels in each row of squares to the others. One long copy is much
    /// quicker than filling them piece by piece.
    pub(super) fn repeat_rows(&mut self) {
        let width = self.width();
        for y in (0..self.y.lines.len()).filter(|&y| self.y.is_repeat(y)) {
            self.pixels.copy_within((y - 1) * width..y * width, y * width);
        }
    }

    /// Lays a colour over a rectangle of pixels, as far as the sheet goes.
    pub(super) fn wash(&mut self, xs: Range<usize>, ys: Range<usize>, colour: Rgb, weight: u32) {
        let (width, colour) = (self.width(), pixel(colour));
        let (xs, ys) = (xs.start..xs.end.min(width), ys.start..ys.end.min(self.y.lines.len()));
        let lay = |under: &mut [u8; 4]| *under = blend(*under, colour, weight);
        // The rectangles are thin, and the inner loop is quickest along the longer side.
        if xs.len() > ys.len() {
            ys.for_each(|y| self.pixels[y * width..][xs.clone()].iter_mut().for_each(lay));
        } else {
            xs.for_each(|x| ys.clone().for_each(|y| lay(&mut self.pixels[y * width + x])));
        }
    }

    /// Blending leaves colours multiplied by their alpha, and a canvas takes them plain.
    pub(super) fn divide_by_alpha(&mut self) {
        for [colour @ .., alpha] in
            self.pixels.iter_mut().filter(|pixel| (1..0xff).contains(&pixel[3]))
        {
            *colour = colour.map(|part| (u32::from(part) * 0xff / u32::from(*alpha)) as u8);
        }
    }
}
