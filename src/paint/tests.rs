use super::*;
use crate::{Board, Square, solve};
use fastrand::Rng;

const MAX: u32 = Board::MAX_SIDE;

fn routes() -> Vec<Route> {
    let sizes =
        [(8, 8), (100, 100), (1001, 999), (3, 1_000_000), (MAX, 4), (77, 5_000_000), (MAX, MAX)];
    let solved = |(rows, cols)| {
        solve(Board::part(rows, cols), Square::default()).unwrap().into_tour().unwrap()
    };
    let mut routes: Vec<_> = sizes.map(|size| solved(size).route().clone()).into();
    routes.push(Route::listed(routes[1].board(), routes[1].squares(0, 4000)));
    routes
}

/// A viewport on a random part of the board, often its far corner.
fn random_viewport(board: Board, cell: f64, rng: &mut Rng) -> Viewport {
    let (width, height) = (rng.u32(40..90), rng.u32(40..90));
    let mut axis = |side: u32, pixels: u32| {
        let cell = cell.max(12.0 / f64::from(side));
        let centre = f64::from(side)
            * if rng.bool() { 1.0 } else { f64::from(rng.u32(..)) / f64::from(u32::MAX) };
        (centre - f64::from(pixels) / 2.0 / cell, cell)
    };
    let ((left, cell_width), (top, cell_height)) =
        (axis(board.cols(), width), axis(board.rows(), height));
    Viewport { width, height, left, top, cell_width, cell_height, density: 1.0, band: None }
}

fn sheet_for(viewport: &Viewport, board: Board) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.prepare(viewport, board);
    sheet
}

#[test]
fn every_distant_pixel_has_the_colour_of_a_single_look_up() {
    let mut rng = Rng::with_seed(1);
    for route in routes() {
        for _ in 0..40 {
            let viewport =
                random_viewport(route.board(), 2.7 / 1.9f64.powi(rng.i32(0..28)), &mut rng);
            let mut sheet = sheet_for(&viewport, route.board());
            let scale = Scale::around(&route, &viewport);
            let palette =
                Palette::banded(&Colours::of(false), rng.u64(scale.ends().0..=scale.ends().1), 1.0);
            far::paint(&route, &scale, &palette, 0.0, &mut sheet);
            let squares = sheet
                .y
                .lines
                .iter()
                .flat_map(|&row| sheet.x.lines.iter().map(move |&col| Square::new(row, col)));
            let singly = squares.map(|square| {
                route.index_of(square).map_or(palette.paper, |index| palette.colour(&scale, index))
            });
            assert!(
                singly.map(sheet::pixel).eq(sheet.pixels.iter().copied()),
                "{} {viewport:?}",
                route.board()
            );
        }
    }
}

#[test]
fn every_line_is_the_move_that_single_look_ups_give() {
    let mut rng = Rng::with_seed(2);
    for route in routes() {
        for _ in 0..20 {
            let viewport = random_viewport(route.board(), 4.0, &mut rng);
            let mut sheet = sheet_for(&viewport, route.board());
            let rect = sheet.squares(lines::MARGIN);
            let mut stops = 0;
            lines::for_each_stop(&route, Square::default(), &rect, &mut sheet, |sheet, stop| {
                let from = route.square_at(stop.step - 1).unwrap();
                assert!(
                    (f64::from(stop.at.0) / 256.0 - sheet.x.place(f64::from(from.col()) + 0.5))
                        .abs()
                        < 0.01
                );
                let to = route.square_at(if route.is_closed() {
                    stop.step % route.len()
                } else {
                    stop.step
                });
                let in_rect =
                    to.filter(|to| rect.rows.contains(&to.row()) && rect.cols.contains(&to.col()));
                assert_eq!(
                    stop.onward
                        .and_then(|k| route.board().shifted(from, crate::board::MOVES[k as usize])),
                    in_rect
                );
                stops += 1;
            });
            assert_eq!(stops, route.steps(&rect).iter().filter(|&&step| step > 0).count());
        }
    }
}

#[test]
fn the_ramp_is_spread_over_whatever_is_in_view() {
    let route = &routes()[6];
    let mut rng = Rng::with_seed(3);
    for cell in [1e-6, 1e-3, 1.0] {
        let viewport =
            Viewport { left: 4e8, top: 3e8, ..random_viewport(route.board(), cell, &mut rng) };
        let (scale, sheet) = (Scale::around(route, &viewport), sheet_for(&viewport, route.board()));
        let mut quarters = [0; 4];
        for (&row, &col) in
            sheet.y.lines.iter().flat_map(|row| sheet.x.lines.iter().map(move |col| (row, col)))
        {
            quarters
                [scale.tone(route.index_of(Square::new(row, col)).unwrap()) * 4 / scale::TONES] +=
                1;
        }
        assert!(quarters.iter().all(|&pixels| pixels * 5 > sheet.pixels.len()), "{quarters:?}");
    }
}

#[test]
fn any_picture_paints_every_pixel_and_bands_match_the_whole() {
    let mut rng = Rng::with_seed(4);
    for route in routes() {
        for _ in 0..30 {
            let cell = rng.choice([0.01, 2.3, 5.0, 30.0]).unwrap();
            let mut picture = Picture {
                viewport: random_viewport(route.board(), cell, &mut rng),
                reached: rng.u64(..=route.len() + 1),
                path: true,
                draft: rng.bool(),
                plates: (cell > 20.0).then_some(Plates {
                    radius: 9.0,
                    stretch: 2.0,
                    opacity: 1.0,
                    through: 9,
                }),
                tint: rng
                    .choice([
                        None,
                        Some(Tint::Starts),
                        Some(Tint::CornerColour),
                        Some(Tint::OuterLines),
                    ])
                    .unwrap(),
                parts: rng.bool().then(|| Parts {
                    depth: rng.u32(..30),
                    unjoined: None,
                    loops: rng.bool(),
                    faint: rng.bool(),
                }),
                dark: rng.bool(),
            };
            let (mut whole, mut band) = (Sheet::default(), Sheet::default());
            let key = paint(&route, None, &picture, &mut whole);
            assert!(
                whole.pixels.iter().all(|pixel| pixel[3] == 255)
                    && key.first <= key.last
                    && key.now >> 24 == 0
                    && key.ramp.len() <= 9
                    && key.line_width.is_finite()
            );
            picture.viewport.band = Some((0, picture.viewport.height / 2));
            paint(&route, None, &picture, &mut band);
            assert!(whole.image().2.starts_with(band.image().2), "{picture:?}");
        }
    }
}
