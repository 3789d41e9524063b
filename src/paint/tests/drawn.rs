//! Holes, tints and loops.

use super::*;
use crate::board::Shape;
use crate::request::Request;
use sheet::pixel;

/// 12×12 without its middle 2×2.
fn frame() -> Shape {
    let holes = [(5, 5), (5, 6), (6, 5), (6, 6)].map(|(row, col)| Square::new(row, col));
    Shape::new(Board::part(12, 12), holes).unwrap()
}

fn layered(shape: Shape, layers: &Layers, cell: f64) -> Sheet {
    let (route, mut sheet) = (Route::listed(shape, Vec::new()), Sheet::default());
    paint(&route, layers, &whole(&route, cell), &mut sheet);
    sheet
}

#[test]
fn holes_and_nothing_else_are_transparent_at_every_distance() {
    let tour = Request::on(frame()).build().unwrap().solve().into_tour().unwrap();
    for route in [tour.route(), &Route::listed(frame(), Vec::new())] {
        for (cell, draft) in [(0.4, true), (1.0, false), (2.3, false), (7.0, false), (40.0, false)]
        {
            let sheet = painted(route, &Picture { path: false, draft, ..whole(route, cell) });
            for (square, shown) in pixels(&sheet) {
                assert_eq!(shown[3], if frame().contains(square) { 255 } else { 0 }, "{cell}");
            }
        }
    }
}

#[test]
fn a_line_over_a_hole_keeps_its_colour_and_fades_at_its_edges() {
    let route = Route::listed(frame(), vec![Square::new(4, 5), Square::new(6, 4)]);
    let sheet = painted(&route, &whole(&route, 40.0));
    let ink = centre(&sheet, Square::new(4, 5)).unwrap();
    let over_hole = pixels(&sheet).filter(|&(at, shown)| !frame().contains(at) && shown[3] > 0);
    let shown: Vec<_> = over_hole.map(|(_, shown)| shown).collect();
    // The fainter a pixel is, the more coarsely its colour is rounded, as it is in a canvas.
    let error =
        |shown: &[u8; 4], i: usize| u32::from(shown[i].abs_diff(ink[i])) * u32::from(shown[3]);
    assert!(shown.iter().all(|shown| (0..3).all(|i| error(shown, i) < 2 * 255)));
    assert!(shown.iter().any(|shown| shown[3] == 255) && shown.iter().any(|shown| shown[3] < 128));
}

#[test]
fn the_outline_runs_round_the_holes_and_the_board() {
    let sheet = layered(frame(), &Layers::default(), 20.0);
    let is_outline = |&x: &usize| {
        sheet.pixels[110 * 240 + x] == pixel(Colours::new(false, Look::default()).outline)
    };
    assert_eq!((0..240).filter(is_outline).collect::<Vec<_>>(), [0, 99, 140, 239]);
}

#[test]
fn tints_show_at_every_distance_and_faintly_on_holes() {
    let mut tints = vec![0; 144];
    (tints[26], tints[27], tints[28], tints[65]) = (1, 2, 3, 2);
    let layers = Layers { tints: Some(tints), ..Layers::default() };
    for cell in [1.0, 30.0] {
        let sheet = layered(frame(), &layers, cell);
        let [green, red, amber, plain, hole] = [(2, 2), (2, 3), (2, 4), (2, 5), (5, 5)]
            .map(|(row, col)| centre(&sheet, Square::new(row, col)).unwrap().map(i32::from));
        assert!(green[1] > green[0] + 20 && red[0] > red[1] + 40 && amber[1] > amber[2] + 50);
        assert!(plain[0] - plain[2] < 20);
        assert!(hole[0] > hole[1] + 40 && (50..200).contains(&hole[3]));
    }
}

#[test]
fn each_loop_has_its_own_colour_and_a_path_is_left_open() {
    let rhombus =
        |left: u32| [(0, 0), (1, 2), (3, 3), (2, 1)].map(|(r, c)| Square::new(r, c + left));
    let (path, closed) = (rhombus(0), rhombus(6));
    let loops = Loops::new(frame().board(), [(&path[..], 1), (&closed[..], 10)].into_iter(), true);
    let layers = Layers { loops: Some(loops), ..Layers::default() };
    let [first, second] =
        [1, 2].map(|number| pixel(Colours::new(false, Look::default()).parts[number]));
    let near = layered(frame(), &layers, 40.0);
    assert!(path.iter().all(|&at| centre(&near, at) == Some(first)));
    assert!(closed.iter().all(|&at| centre(&near, at) == Some(second)));
    let half_way_home = |left: usize| near.pixels[60 * 480 + 40 + 40 * left];
    assert!(half_way_home(0) != first && half_way_home(6) == second);
    let far = layered(frame(), &layers, 1.0);
    let [one, other, hole] =
        [path[1], closed[1], Square::new(5, 5)].map(|at| centre(&far, at).unwrap());
    assert!(one[0] > one[1] && other[1] > other[0] && hole[3] == 0);
}
