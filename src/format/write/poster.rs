//! The line of a poster: a route as SVG paths that fill a frame, in millimetres. The page adds the
//! paper and the caption.

use crate::board::Square;
use crate::format::colour::{Look, Rgb, Theme, slope};
use crate::tour::route::Route;
use std::fmt::Write;

/// The colours of the steps, from the first to the last.
const SHADES: usize = 128;
/// The share of a move that a rounded corner takes at each end.
const ROUNDING: f64 = 0.24;

#[derive(Clone, Copy, Default)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Poster {
    pub dark: bool,
    pub look: Look,
    /// The left, top, width and height of the frame.
    pub frame: [f64; 4],
    /// The width of the line.
    pub weight: f64,
    pub is_rounded: bool,
    /// One black path, for a pen plotter.
    pub is_plot: bool,
}

type Point = (f64, f64);

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

impl Poster {
    /// The route must fit in memory.
    pub(crate) fn paths(&self, route: &Route) -> String {
        let squares = route.squares(0, route.len() as usize);
        let count = squares.len().saturating_sub(usize::from(!route.is_closed()));
        let at = |index: usize| squares[index % squares.len()];
        let way = |index: usize| at(index).offset_to(at(index + 1));
        let (place, colours) = (self.placing(&squares), self.colours());
        let colour = |index: usize| match colours.len() {
            4 => slope(way(index)),
            shades => index * shades / count,
        };
        let rounding = if self.is_rounded { ROUNDING } else { 0.0 };
        let mut paths = vec![String::new(); colours.len()];
        for index in 0..count {
            let [from, to, next] = [0, 1, 2].map(|more| place(at(index + more)));
            let (is_first, is_last) = (index == 0, index + 1 == count);
            let path = &mut paths[colour(index)];
            let mut put = |command: char, (x, y): Point| _ = write!(path, "{command}{x:.2} {y:.2}");
            if is_first || colour(index - 1) != colour(index) {
                put(
                    'M',
                    between(from, to, if is_first && !route.is_closed() { 0.0 } else { rounding }),
                );
            }
            // A corner has the colour of the move into it.
            let goes_on = !is_last || route.is_closed();
            if !is_last && way(index) == way(index + 1) && colour(index) == colour(index + 1) {
                continue;
            } else if goes_on && self.is_rounded {
                put('L', between(to, from, rounding));
                put('Q', to);
                put(' ', between(to, next, rounding));
            } else {
                put('L', to);
            }
        }
        let drawn = paths.iter().zip(colours).filter(|(path, _)| !path.is_empty());
        let paths: String = drawn
            .map(|(path, colour)| format!("<path d=\"{path}\" stroke=\"#{colour:06x}\"/>\n"))
            .collect();
        format!(
            "<g fill=\"none\" stroke-width=\"{}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n{paths}</g>\n",
            self.weight
        )
    }

    /// One for a plot, one for each slope, or the shades of the steps.
    fn colours(&self) -> Vec<Rgb> {
        let theme = Theme::new(self.dark, self.look);
        match theme.slopes {
            _ if self.is_plot => vec![0],
            Some(slopes) => slopes.into(),
            None => (0..SHADES).map(|nth| theme.along(nth, SHADES)).collect(),
        }
    }

    /// Where each square goes, so that the line is centred and just fits the frame.
    fn placing(&self, squares: &[Square]) -> impl Fn(Square) -> Point {
        let span = |line: fn(Square) -> u32| {
            let lines = || squares.iter().map(|&square| line(square));
            let [first, last] = [lines().min(), lines().max()].map(|it| f64::from(it.unwrap_or(0)));
            ((first + last) / 2.0, (last - first).max(1.0))
        };
        let ((col, cols), (row, rows)) = (span(Square::col), span(Square::row));
        let [left, top, width, height] = self.frame;
        let side = ((width - self.weight) / cols).min((height - self.weight) / rows);
        move |square| {
            let (right, down) = (f64::from(square.col()) - col, f64::from(square.row()) - row);
            (left + width / 2.0 + side * right, top + height / 2.0 + side * down)
        }
    }
}

#[test]
fn the_line_fills_its_frame_and_a_plot_is_one_stroke_that_closes() {
    let request = crate::request::Request::on(crate::board::Board::part(6, 8)).build().unwrap();
    let tour = request.solve().into_tour().unwrap();
    let poster =
        Poster { frame: [10.0, 20.0, 71.0, 71.0], weight: 1.0, is_plot: true, ..Poster::default() };
    for is_rounded in [false, true] {
        let text = Poster { is_rounded, ..poster }.paths(tour.route());
        let path = text.split('"').find(|part| part.starts_with('M')).unwrap();
        let numbers: Vec<f64> =
            path.split(['M', 'L', 'Q', ' ']).skip(1).map(|it| it.parse().unwrap()).collect();
        let range = |axis| {
            numbers[axis..].iter().step_by(2).fold((99.0, 0.0), |(a, b), it| (it.min(a), it.max(b)))
        };
        assert_eq!((range(0), range(1)), ((10.5, 80.5), (30.5, 80.5)));
        assert_eq!((text.matches('M').count(), &numbers[..2]), (1, &numbers[numbers.len() - 2..]));
    }
    let look = Look { by_direction: true, ..Look::default() };
    assert_eq!(
        Poster { look, is_plot: false, ..poster }.paths(tour.route()).matches("<path").count(),
        4
    );
}
