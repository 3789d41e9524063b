//! The pixels being painted, and where the squares fall on them.

use super::rise;
use crate::Board;
use crate::colour::Rgb;
use crate::route::Rect;
use std::ops::Range;

/// A window on the board, in device pixels.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize), serde(rename_all = "camelCase"))]
pub(crate) struct Viewport {
    pub width: u32,
    pub height: u32,
    /// The board's column and row at the top left corner. They may be fractional or negative.
    pub left: f64,
    pub top: f64,
    /// The two differ only where a thin board is stretched to stay visible.
    pub cell_width: f64,
    pub cell_height: f64,
    /// Device pixels to a CSS pixel.
    pub density: f64,
    /// The rows of pixels to paint, if not all. A large picture is painted a band at a time.
    pub band: Option<(u32, u32)>,
}

impl Viewport {
    pub fn cell(&self) -> f64 {
        self.cell_width.min(self.cell_height)
    }

    /// How far the picture has changed from colours (0) to lines (1). Lines need a few pixels a
    /// square to be seen, and on a screen there must be few enough of them to draw in a frame.
    pub(super) fn lineness(&self, board: Board) -> f32 {
        let across =
            |pixels: u32, cell: f64, side: u32| (f64::from(pixels) / cell).min(side.into());
        let squares = across(self.width, self.cell_width, board.cols())
            * across(self.height, self.cell_height, board.rows());
        // A board of up to 200×200 always shows its path.
        let is_exempt = self.band.is_some() || board.area() <= 40_000;
        let few_enough = if is_exempt { 1.0 } else { rise(squares, 34_000.0, 24_000.0) };
        rise(self.cell(), 2.0, 2.7).min(few_enough)
    }
}

/// One direction of the sheet. A pixel shows the square beneath its centre.
#[derive(Default)]
pub(super) struct Axis {
    /// The viewport's pixel at which the sheet begins.
    pub offset: u32,
    /// The line of squares beneath each pixel of the sheet.
    pub lines: Vec<u32>,
    /// The board's coordinate at the sheet's edge.
    from: f64,
    pub cell: f64,
    /// Only every so many lines are sampled.
    stride: u32,
    side: u32,
}

/// Strips repeat every 3 or 4 columns. Sampling them in step keeps a distant one from flickering.
const STRIP_PERIOD: u32 = 12;

impl Axis {
    fn lay(&mut self, pixels: Range<u32>, from: f64, cell: f64, side: u32, other_side: u32) {
        let edge = |line: f64| {
            ((line - from) * cell - 0.5).ceil().clamp(pixels.start.into(), pixels.end.into()) as u32
        };
        let shown = edge(0.0)..edge(side.into());
        let stride =
            if other_side <= 4 && cell * f64::from(STRIP_PERIOD) < 0.5 { STRIP_PERIOD } else { 1 };
        let line = |pixel: u32| {
            ((from + (f64::from(pixel) + 0.5) / cell) as u32).min(side - 1) / stride * stride
        };
        let from = from + f64::from(shown.start) / cell;
        *self = Self {
            offset: shown.start,
            lines: shown.map(line).collect(),
            from,
            cell,
            stride,
            side,
        };
    }

    /// Where a coordinate of the board falls, in the sheet's pixels.
    pub fn place(&self, coordinate: f64) -> f64 {
        (coordinate - self.from) * self.cell
    }

    /// The first pixel that shows this line or a later one.
    pub fn edge(&self, line: u32) -> usize {
        let sampled = if self.stride == 1 { line } else { line.next_multiple_of(self.stride) };
        let guess = ((self.place(sampled.into()) + 0.5) as usize).min(self.lines.len());
        // Rounding can leave the guess one out.
        guess + usize::from(self.lines.get(guess).is_some_and(|&shown| shown < line))
            - usize::from(guess > 0 && self.lines[guess - 1] >= line)
    }

    pub fn pixels(&self, lines: &Range<u32>) -> Range<usize> {
        self.edge(lines.start)..self.edge(lines.end)
    }

    fn shows_any(&self, lines: &Range<u32>) -> bool {
        let is_in_range =
            lines.end > self.lines[0] && lines.start <= self.lines[self.lines.len() - 1];
        // Only lines narrower than a pixel or two can fall between the samples.
        is_in_range
            && (f64::from(lines.end - lines.start) * self.cell > 2.0
                || !self.pixels(lines).is_empty())
    }

    fn lines_within(&self, margin: u32) -> Range<u32> {
        let end = self.lines[self.lines.len() - 1] + 1;
        self.lines[0].saturating_sub(margin)..(end + margin).min(self.side)
    }
}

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

/// Lays `weight` 256ths of one pixel over another.
pub(super) fn blend(under: &mut [u8; 4], over: [u8; 4], weight: u32) {
    // `mix` with half of the multiplications: the channels' borrows cancel in the sum.
    let (old, new) = (u32::from_le_bytes(*under), u32::from_le_bytes(over));
    let channels = |mask: u32| {
        let change = (new & mask).wrapping_sub(old & mask).wrapping_mul(weight);
        ((old & mask) << 8).wrapping_add(change) >> 8 & mask
    };
    *under = (channels(0xff00ff) | channels(0xff00) | 0xff << 24).to_le_bytes();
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
        let copy = |axis: &Axis| Axis { lines: axis.lines.clone(), ..*axis };
        let (x, y) = (copy(&self.x), copy(&self.y));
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
        for y in ys.start..ys.end.min(self.y.lines.len()) {
            for x in xs.start..xs.end.min(width) {
                blend(&mut self.pixels[y * width + x], pixel(colour), weight);
            }
        }
    }
}
