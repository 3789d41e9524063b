//! The nearer pictures: the path as lines, and plates for the numbers.

use super::axis::Axis;
use super::brush::{Brush, Point};
use super::palette::{Colours, Palette};
use super::scale::Scale;
use super::trace::Stroke;
use super::{Picture, Plates, Sheet, rise, weight};
use crate::board::{MOVES, Square, for_each_move};
use crate::format::colour::{Rgb, mix, slope};
use crate::tour::route::{Rect, Route};

/// A move that crosses the sheet may begin this many squares outside it.
pub(super) const MARGIN: u32 = 2;
const TO_COME_OPACITY: f32 = 0.22;

/// A square of the route, and the move out of it.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub step: u64,
    pub at: Point,
    /// A place in [`MOVES`], or `None` if the route ends or leaves the rectangle.
    pub onward: Option<u8>,
}

/// The middle of a line of squares, as one half of a [`Point`].
pub(super) fn centre(axis: &Axis, line: u32) -> i32 {
    (axis.place(f64::from(line) + 0.5) * 256.0).floor() as i32
}

/// Calls `each` for the route's squares in `rect`. The route's top left is at `origin` on the board.
pub(super) fn for_each_stop(
    route: &Route,
    origin: Square,
    rect: &Rect,
    sheet: &mut Sheet,
    mut each: impl FnMut(&mut Sheet, Stop),
) {
    // A border of zeros lets every square look at all eight neighbours.
    let border = MARGIN as usize;
    let width = rect.cols.len() + 2 * border;
    let mut steps = vec![0; width * (rect.rows.len() + 2 * border)];
    let inner = route.steps(rect);
    for (padded, row) in steps.chunks_mut(width).skip(border).zip(inner.chunks(rect.cols.len())) {
        padded[border..][..row.len()].copy_from_slice(row);
    }
    let offsets = MOVES.map(|(down, right)| (down + 2) as usize * width + (right + 2) as usize);
    let xs: Vec<_> = rect.cols.clone().map(|col| centre(&sheet.x, col + origin.col())).collect();
    let last = if route.is_closed() { route.len() } else { 0 };
    for (i, row) in rect.rows.clone().enumerate() {
        let y = centre(&sheet.y, row + origin.row());
        for (j, &x) in xs.iter().enumerate() {
            let around = &steps[i * width + j..][..4 * width + 5];
            let step = around[2 * width + 2];
            let next = if step == last { 1 } else { step + 1 };
            let mut found = 0;
            for_each_move(|k| found |= u8::from(around[offsets[k]] == next) << k);
            if step > 0 {
                each(
                    sheet,
                    Stop {
                        step,
                        at: (x, y),
                        onward: (found != 0).then(|| found.trailing_zeros() as u8),
                    },
                );
            }
        }
    }
}

/// The width of the path in CSS pixels.
pub(super) fn width(sheet: &Sheet) -> f64 {
    let cell = sheet.apparent_cell();
    (0.7 + 0.07 * cell).min(0.28 * cell)
}

/// Draws moves.
pub(super) struct Pen {
    brushes: [Brush; 8],
    opacity: u32,
}

impl Pen {
    pub fn new(sheet: &Sheet, opacity: f32) -> Self {
        let width = width(sheet) * sheet.density;
        let brushes = MOVES.map(|(down, right)| {
            let to =
                ((f64::from(right) * sheet.x.cell) as f32, (f64::from(down) * sheet.y.cell) as f32);
            Brush::new((0.0, 0.0), to, width as f32 / 2.0, opacity)
        });
        Self { brushes, opacity: weight(opacity) }
    }

    #[inline(always)]
    pub fn draw(&mut self, sheet: &mut Sheet, at: Point, onward: Option<u8>, colour: Rgb) {
        let Some(onward) = onward else { return };
        match &mut sheet.strokes {
            Some(strokes) => strokes.push(Stroke { at, onward, colour, opacity: self.opacity }),
            None => self.brushes[usize::from(onward)].draw(sheet, at, colour),
        }
    }
}

pub(super) fn paint(
    route: &Route,
    picture: &Picture,
    colours: &Colours,
    scale: &Scale,
    palette: &Palette,
    opacity: f32,
    sheet: &mut Sheet,
) {
    // The path grows behind the knight on an empty board. But most close views of a large board
    // would then be empty, so those show the path to come in faint grey.
    let board = route.board();
    let faintness = match board.area() {
        0..=1024 => 0.0,
        _ => rise(picture.viewport.squares_in_view(board) / board.area() as f64, 0.8, 0.3),
    };
    let mut pen = Pen::new(sheet, opacity);
    let mut faint_pen = Pen::new(sheet, opacity * faintness * TO_COME_OPACITY);
    let mut plated = Vec::new();
    for_each_stop(route, Square::default(), &sheet.squares(MARGIN), sheet, |sheet, stop| {
        let colour = match colours.theme.slopes {
            Some(slopes) => slopes[stop.onward.map_or(0, |way| slope(MOVES[usize::from(way)]))],
            None => palette.colour(scale, stop.step - 1),
        };
        if picture.path && stop.step < picture.reached {
            pen.draw(sheet, stop.at, stop.onward, colour);
        } else if picture.path && faintness > 0.0 {
            faint_pen.draw(sheet, stop.at, stop.onward, colours.to_come);
        }
        if picture.plates.is_some_and(|plates| stop.step <= plates.through) {
            plated.push((stop.at, colour));
        }
    });
    if let Some(plates) = picture.plates {
        draw_plates(&plated, plates, colours, sheet);
    }
}

fn draw_plates(
    plated: &[(Point, Rgb)],
    Plates { radius, stretch, opacity, .. }: Plates,
    colours: &Colours,
    sheet: &mut Sheet,
) {
    let brush = |radius| Brush::new((-stretch, 0.0), (stretch, 0.0), radius, opacity);
    let (mut rim, mut face) =
        (brush(radius), brush(radius - (radius * 0.13).max(sheet.density as f32)));
    for &(at, colour) in plated {
        rim.draw(sheet, at, colour);
        face.draw(sheet, at, mix(colours.theme.plate, colour, 14));
    }
}
