//! The formats that give the step on each square, row by row. A hole is `#`.

use super::{CHUNK, Section, digits::append};
use crate::tour::route::{Rect, Route};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TableStyle {
    Aligned,
    Plain,
    Csv,
}

/// Steps are fetched in bands of rows. A band many blocks tall copies most blocks whole, which is
/// the fast way; the limit on its squares bounds memory at 4 MB.
const BAND_ROWS: u32 = 64;
const BAND_SQUARES: u32 = 1 << 19;

pub(super) struct Table {
    style: TableStyle,
    band: Vec<u64>,
    /// How much of the band has been written.
    used: usize,
    /// The next square to write.
    row: u32,
    col: u32,
}

impl Table {
    pub fn new(style: TableStyle) -> Self {
        Self { style, band: Vec::new(), used: 0, row: 0, col: 0 }
    }

    fn fetch_band(&mut self, route: &Route) {
        let (rows, cols) = (route.board().rows(), route.board().cols());
        let height = (BAND_SQUARES / cols).clamp(1, BAND_ROWS.max(CHUNK as u32 / cols));
        let rect = Rect {
            rows: self.row..rows.min(self.row + height),
            cols: self.col..cols.min(self.col + BAND_SQUARES),
        };
        self.band.resize(rect.area() as usize, 0);
        route.fill_steps(&rect, &mut self.band);
        self.used = 0;
    }
}

impl Section for Table {
    fn write(&mut self, route: &Route, out: &mut Vec<u8>) -> u64 {
        let board = route.board();
        if self.row == board.rows() {
            return 0;
        }
        if self.used == self.band.len() {
            self.fetch_band(route);
        }
        let steps = &self.band[self.used..self.band.len().min(self.used + CHUNK as usize)];
        let separator = if self.style == TableStyle::Csv { b',' } else { b' ' };
        let widest = route.len().ilog10();
        let (style, mut col) = (self.style, self.col);
        append(out, steps.len() * (widest as usize + 3), |pen| {
            for &step in steps {
                if style == TableStyle::Aligned {
                    ((step | 1).ilog10()..widest).for_each(|_| pen.text(b" "));
                }
                if step == 0 {
                    pen.text(b"#")
                } else {
                    pen.number(step)
                }
                pen.text(&[separator]);
                col += 1;
                if col == board.cols() {
                    pen.erase(usize::from(style != TableStyle::Plain));
                    pen.text(b"\n");
                    (self.row, col) = (self.row + 1, 0);
                }
            }
        });
        self.col = col;
        self.used += steps.len();
        steps.len() as u64
    }
}
