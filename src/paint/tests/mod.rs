//! What the painter's tests share: some routes, and random views of them.

mod drawn;
mod pinned;
mod properties;
mod traced;

use super::*;
use crate::board::{Board, Square};
use crate::solve::solve;
use crate::testing::config;
use proptest::prelude::*;
use std::sync::LazyLock;

const MAX: u32 = Board::MAX_SIDE;

fn solved(rows: u32, cols: u32) -> Route {
    solve(Board::part(rows, cols), Square::default()).unwrap().into_tour().unwrap().route().clone()
}

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    let sizes =
        [(8, 8), (100, 100), (1001, 999), (3, 1_000_000), (MAX, 4), (77, 5_000_000), (MAX, MAX)];
    let mut routes = Vec::from(sizes.map(|(rows, cols)| solved(rows, cols)));
    routes.push(Route::listed(routes[1].board(), routes[1].squares(0, 4000)));
    routes
});

/// The number of a route, and a viewport on a random part of its board, often the far corner.
fn views(cells: impl Strategy<Value = f64>) -> impl Strategy<Value = (usize, Viewport)> {
    let axis = || (40..90u32, prop_oneof![Just(1.0), 0.0..1.0]);
    (0..ROUTES.len(), cells, axis(), axis()).prop_map(|(number, cell, across, down)| {
        let lay = |side: u32, (pixels, centre): (u32, f64)| {
            let cell = cell.max(12.0 / f64::from(side));
            (pixels, f64::from(side) * centre - f64::from(pixels) / 2.0 / cell, cell)
        };
        let (width, left, cell_width) = lay(ROUTES[number].board().cols(), across);
        let (height, top, cell_height) = lay(ROUTES[number].board().rows(), down);
        let (density, band) = (1.0, None);
        (number, Viewport { width, height, left, top, cell_width, cell_height, density, band })
    })
}

/// The whole route, with that many pixels a square.
fn whole(route: &Route, cell: f64) -> Picture {
    let pixels = |side: u32| (f64::from(side) * cell) as u32;
    let viewport = Viewport {
        width: pixels(route.board().cols()),
        height: pixels(route.board().rows()),
        cell_width: cell,
        cell_height: cell,
        density: 1.0,
        ..Viewport::default()
    };
    Picture { viewport, reached: route.len() + 1, path: true, ..Picture::default() }
}

fn painted(route: &Route, picture: &Picture) -> Sheet {
    let mut sheet = Sheet::default();
    paint(route, &Layers::default(), picture, &mut sheet);
    sheet
}

/// Each pixel, with the square beneath it.
fn pixels(sheet: &Sheet) -> impl Iterator<Item = (Square, [u8; 4])> {
    let row = |&row| sheet.x.lines.iter().map(move |&col| Square::new(row, col));
    sheet.y.lines.iter().flat_map(row).zip(sheet.pixels.iter().copied())
}

/// The pixel at the centre of a square, if that is on the sheet.
fn centre(sheet: &Sheet, square: Square) -> Option<[u8; 4]> {
    let place = |axis: &axis::Axis, line: u32| {
        let place = axis.place(f64::from(line) + 0.5);
        (0.0..axis.lines.len() as f64).contains(&place).then_some(place as usize)
    };
    let (x, y) = (place(&sheet.x, square.col())?, place(&sheet.y, square.row())?);
    Some(sheet.pixels[y * sheet.width() + x])
}
