//! A traced picture has the painted one's squares, and each of its moves.

use super::*;

/// The numbers in each outline of the paths that have that kind of paint, and the path's colour.
fn outlines(svg: &str, paint: &str) -> Vec<(Vec<f64>, Rgb)> {
    let paths = svg.lines().filter_map(|line| line.strip_prefix("<path d=\"M"));
    let painted = paths.filter_map(|path| path.split_once(&format!("\" {paint}=\"#")));
    let numbers = |outline: &str| {
        outline.split([' ', 'h', 'v', 'H', 'l', 'z']).filter_map(|it| it.parse().ok()).collect()
    };
    painted
        .flat_map(|(all, rest)| {
            let colour = Rgb::from_str_radix(&rest[..6], 16).unwrap();
            all.split('M').map(move |outline| (numbers(outline), colour))
        })
        .collect()
}

#[test]
fn the_rectangles_are_the_pixels() {
    for (route, cell) in [(solved(12, 14), 9.0), (solved(MAX, MAX), 2e-7)] {
        let parts = Some(Parts { depth: 2, unjoined: None, loops: false, faint: false });
        let picture = Picture { parts, ..whole(&route, cell) };
        let sheet = painted(&route, &picture);
        let mut pixels = vec![[0; 4]; sheet.pixels.len()];
        for (rect, colour) in outlines(&trace(&route, &Layers::default(), &picture), "fill") {
            let [x, y, width, height] = [0, 1, 2, 3].map(|i| rect[i] as usize);
            for row in pixels.chunks_mut(sheet.width()).skip(y).take(height) {
                row[x..x + width].fill(sheet::pixel(colour));
            }
        }
        assert!(pixels == sheet.pixels);
    }
}

#[test]
fn loops_have_a_move_from_each_square_and_a_route_is_left_to_the_format() {
    let route = solved(12, 12);
    let plain = whole(&route, 10.0);
    let parts = Some(Parts { depth: 1, unjoined: None, loops: true, faint: false });
    let moves = |picture| outlines(&trace(&route, &Layers::default(), &picture), "stroke");
    let loops = moves(Picture { parts, ..plain.clone() });
    assert_eq!(loops.len(), 144);
    assert!(loops.iter().all(|(line, _)| (line[2] * line[3]).abs() == 200.0));
    assert_eq!(moves(plain), []);
}
