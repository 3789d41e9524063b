//! A tour as a standalone picture. A square is 100 units, so every coordinate is a whole number.

use super::{CHUNK, Section};
use crate::colour::{LIGHT_RAMP, LIGHT_SQUARES, Rgb, along};
use crate::{Square, Tour};
use std::io::Write;

/// The most squares that get their numbers.
const NUMBERED_UP_TO: u64 = 2500;
/// The path is drawn in at most this many strokes, each of one colour.
const STROKES: u64 = 256;
/// The longer side of the picture in pixels, if its squares then have a useful size.
const PIXELS: u32 = 800;

pub(super) struct Picture {
    strokes: u64,
    drawn: u64,
}

/// Writing to a vector cannot fail.
macro_rules! put {
    ($out:expr, $($text:tt)*) => { drop(write!($out, $($text)*)) };
}

fn centre(square: Square) -> (i64, i64) {
    (i64::from(square.col()) * 100 + 50, i64::from(square.row()) * 100 + 50)
}

impl Picture {
    pub fn new(area: u64) -> Self {
        Self { strokes: area.min(STROKES), drawn: 0 }
    }

    fn first_index(&self, tour: &Tour, stroke: u64) -> u64 {
        (stroke * tour.board().area()).div_ceil(self.strokes)
    }

    fn colour(&self, stroke: u64) -> Rgb {
        along(&LIGHT_RAMP, stroke as usize, self.strokes as usize)
    }

    fn open(tour: &Tour, out: &mut Vec<u8>) {
        let board = tour.board();
        let (width, height) = (board.cols() * 100, board.rows() * 100);
        let cell = (PIXELS / board.rows().max(board.cols())).clamp(6, 80);
        let kind = if tour.is_closed() { "Closed" } else { "Open" };
        let [light, dark] = LIGHT_SQUARES;
        put!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" role="img">
<title>{kind} knight's tour of the {board} board from {}</title>
<defs><pattern id="squares" width="200" height="200" patternUnits="userSpaceOnUse"><path d="M100 0h100v100H0v100h100z" fill="#{dark:06x}"/></pattern></defs>
<rect width="{width}" height="{height}" fill="#{light:06x}"/>
<rect width="{width}" height="{height}" fill="url(#squares)"/>
<g fill="none" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round">
"##,
            board.cols() * cell,
            board.rows() * cell,
            tour.start(),
            if board.area() <= NUMBERED_UP_TO { 8 } else { 20 },
        );
    }

    /// Draws the moves out of the stroke's squares, and gives the number of those.
    fn stroke(&self, tour: &Tour, out: &mut Vec<u8>) -> u64 {
        let [first, end] =
            [self.drawn, self.drawn + 1].map(|stroke| self.first_index(tour, stroke));
        let mut squares = tour.route().squares(first, (end - first) as usize);
        squares.extend(tour.route().square_at(end).or(tour.is_closed().then(|| tour.start())));
        let (x, y) = centre(squares[0]);
        put!(out, r##"<path stroke="#{:06x}" d="m{x} {y}"##, self.colour(self.drawn));
        for pair in squares.windows(2) {
            let (from, to) = (centre(pair[0]), centre(pair[1]));
            put!(out, " {} {}", to.0 - from.0, to.1 - from.1);
        }
        put!(out, "\"/>\n");
        end - first
    }

    fn close(&self, tour: &Tour, out: &mut Vec<u8>) {
        let area = tour.board().area();
        let ends = [tour.square_at(1), tour.square_at(area).filter(|_| !tour.is_closed())];
        for (x, y) in ends.into_iter().flatten().map(centre) {
            put!(
                out,
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"42\" stroke=\"#{:06x}\" stroke-width=\"5\"/>\n",
                LIGHT_RAMP[0]
            );
        }
        put!(out, "</g>\n");
        if area <= NUMBERED_UP_TO {
            let size = [32, 32, 28, 22][area.ilog10() as usize];
            put!(
                out,
                "<g font-family=\"sans-serif\" font-size=\"{size}\" font-weight=\"600\" text-anchor=\"middle\" stroke-width=\"5\">\n"
            );
            for (square, index) in tour.route().squares(0, area as usize).into_iter().zip(0..) {
                let ((x, y), colour) = (centre(square), self.colour(index * self.strokes / area));
                put!(
                    out,
                    "<circle cx=\"{x}\" cy=\"{y}\" r=\"31\" fill=\"#fff\" stroke=\"#{colour:06x}\"/>"
                );
                put!(out, "<text x=\"{x}\" y=\"{}\">{}</text>\n", y + size * 35 / 100, index + 1);
            }
            put!(out, "</g>\n");
        }
        put!(out, "</svg>\n");
    }
}

impl Section for Picture {
    fn write(&mut self, tour: &Tour, out: &mut Vec<u8>) -> u64 {
        let mut squares = 0;
        while self.drawn < self.strokes && squares < CHUNK {
            if self.drawn == 0 {
                Self::open(tour, out);
            }
            squares += self.stroke(tour, out);
            self.drawn += 1;
            if self.drawn == self.strokes {
                self.close(tour, out);
            }
        }
        squares
    }
}
