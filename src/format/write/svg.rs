//! A route as a picture, or as the part of one that the page does not draw itself. A square is 100
//! units, so every coordinate is a whole number.

mod board;

use super::{CHUNK, Section};
use crate::board::{Board, Square};
use crate::format::colour::{Look, Rgb, Theme, slope};
use crate::tour::route::Route;
use serde::Deserialize;
use std::io::Write;

/// The most squares that get their numbers.
const NUMBERED_UP_TO: u64 = 2500;
/// The path is drawn in at most this many strokes, each of one colour.
const STROKES: u64 = 256;

/// What the picture shows, so that the page can match its screen.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct Drawing {
    dark: bool,
    look: Look,
    path: bool,
    /// The last step to have its number.
    numbered: u64,
    /// The steps to draw. One more than the last includes the move home.
    reached: u64,
    /// What step 1 is called.
    first_number: u64,
    /// Otherwise it has only the path and the numbers.
    #[serde(skip)]
    is_whole_file: bool,
}

impl Drawing {
    /// The `svg` format.
    pub(super) fn plain() -> Self {
        Self {
            dark: false,
            look: Look::default(),
            path: true,
            numbered: u64::MAX,
            reached: u64::MAX,
            first_number: 1,
            is_whole_file: true,
        }
    }
}

pub(super) struct Svg {
    drawing: Drawing,
    theme: Theme,
    board: Board,
    /// The number of steps in a whole tour.
    length: u64,
    start: Square,
    pub steps: u64,
    /// The strokes of a whole tour, and those that have been drawn.
    strokes: u64,
    drawn: u64,
}

fn centre(square: Square) -> (i64, i64) {
    (i64::from(square.col()) * 100 + 50, i64::from(square.row()) * 100 + 50)
}

impl Svg {
    /// `None` if the route is empty.
    pub fn new(route: &Route, drawing: Drawing) -> Option<Self> {
        let (board, length, start) = (route.board(), route.shape().length(), route.square_at(0)?);
        let steps = drawing.reached.clamp(1, route.len());
        let (theme, strokes) = (Theme::new(drawing.dark, drawing.look), length.min(STROKES));
        Some(Self { drawing, theme, board, length, start, steps, strokes, drawn: 0 })
    }

    fn first_index(&self, stroke: u64) -> u64 {
        (stroke * self.length).div_ceil(self.strokes).min(self.steps)
    }

    fn colour(&self, stroke: u64) -> Rgb {
        self.theme.along(stroke as usize, self.strokes as usize)
    }

    /// The colours of a plate and of the text on it.
    fn plate_and_ink(&self) -> (String, &'static str) {
        match self.drawing.dark {
            true => (format!("#{:06x}", self.theme.plate), " fill=\"#fff\""),
            false => ("#fff".into(), ""),
        }
    }

    /// The square to which the knight goes on from an index.
    fn after(&self, route: &Route, index: u64) -> Option<Square> {
        route.square_at(index + 1).or(route.is_closed().then_some(self.start))
    }

    /// Draws the moves out of the squares at those indices.
    fn stroke(&self, route: &Route, first: u64, end: u64, out: &mut Vec<u8>) {
        let mut squares = route.squares(first, (end - first) as usize);
        squares.extend(self.after(route, end - 1).filter(|_| end < self.drawing.reached));
        let colour = |pair: &[Square]| match (self.theme.slopes, pair) {
            (Some(slopes), &[from, to, ..]) => slopes[slope(from.offset_to(to))],
            _ => self.colour(self.drawn),
        };
        let open = |out: &mut Vec<u8>, onward: &[Square]| {
            let (x, y) = centre(onward[0]);
            put!(out, r##"<path stroke="#{:06x}" d="m{x} {y}"##, colour(onward));
        };
        open(out, &squares);
        for (nth, pair) in squares.windows(2).enumerate() {
            if nth > 0 && colour(pair) != colour(&squares[nth - 1..]) {
                put!(out, "\"/>\n");
                open(out, pair);
            }
            let (from, to) = (centre(pair[0]), centre(pair[1]));
            put!(out, " {} {}", to.0 - from.0, to.1 - from.1);
        }
        put!(out, "\"/>\n");
    }

    fn close(&self, route: &Route, out: &mut Vec<u8>) {
        let length = self.length;
        let end =
            route.square_at(length - 1).filter(|_| self.steps == length && !route.is_closed());
        let ringed = [Some(self.start), end].into_iter().flatten();
        for (x, y) in ringed.filter(|_| self.drawing.is_whole_file).map(centre) {
            put!(
                out,
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"42\" stroke=\"#{:06x}\" stroke-width=\"5\"/>\n",
                self.theme.ramp[0]
            );
        }
        put!(out, "</g>\n");
        let numbered = self.steps.min(self.drawing.numbered);
        if numbered > 0 && length <= NUMBERED_UP_TO {
            let size = [32, 32, 28, 22][length.ilog10() as usize];
            let (plate, ink) = self.plate_and_ink();
            put!(
                out,
                "<g font-family=\"sans-serif\" font-size=\"{size}\" font-weight=\"600\" text-anchor=\"middle\" stroke-width=\"5\"{ink}>\n"
            );
            for (square, index) in route.squares(0, numbered as usize).into_iter().zip(0..) {
                let (x, y) = centre(square);
                let colour = match self.theme.slopes {
                    Some(slopes) => {
                        slopes[self.after(route, index).map_or(0, |to| slope(square.offset_to(to)))]
                    }
                    None => self.colour(index * self.strokes / length),
                };
                let number = index + self.drawing.first_number;
                put!(
                    out,
                    "<circle cx=\"{x}\" cy=\"{y}\" r=\"31\" fill=\"{plate}\" stroke=\"#{colour:06x}\"/>"
                );
                put!(out, "<text x=\"{x}\" y=\"{}\">{number}</text>\n", y + size * 35 / 100);
            }
            put!(out, "</g>\n");
        }
        if self.drawing.is_whole_file {
            put!(out, "</svg>\n");
        }
    }
}

impl Section for Svg {
    fn write(&mut self, route: &Route, out: &mut Vec<u8>) -> u64 {
        let mut squares = 0;
        while squares < CHUNK && self.first_index(self.drawn) < self.steps {
            let [first, end] = [self.drawn, self.drawn + 1].map(|stroke| self.first_index(stroke));
            if first == 0 {
                self.open(route, out);
            }
            if self.drawing.path {
                self.stroke(route, first, end, out);
            }
            if end == self.steps {
                self.close(route, out);
            }
            (self.drawn, squares) = (self.drawn + 1, squares + end - first);
        }
        squares
    }
}
