//! What holds of every picture, checked against single look-ups in the route.

use super::*;
use crate::board::MOVES;
use crate::format::colour::Theme;
use crate::tour::route::Rect;
use proptest::{option, sample::select};
use sheet::pixel;

fn sheet_for(viewport: &Viewport, board: Board) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.prepare(viewport, board);
    sheet
}

prop_compose! {
    fn pictures()(
        (number, viewport) in views(select(&[0.01, 2.3, 5.0, 30.0][..])),
        (reached, draft, dark) in any::<(u64, bool, bool)>(),
        tint in option::of(select(&[Tint::Starts, Tint::CornerColour, Tint::OuterLines][..])),
        parts in option::of((0..30u32, any::<(bool, bool)>())),
    ) -> (usize, Picture) {
        let plates = Plates { radius: 9.0, stretch: 2.0, opacity: 1.0, through: 9 };
        let plates = (viewport.cell_width > 20.0).then_some(plates);
        let parts = parts.map(|(depth, (loops, faint))| Parts { depth, unjoined: None, loops, faint });
        let reached = reached % (ROUTES[number].len() + 2);
        (number, Picture { viewport, reached, path: true, draft, plates, tint, parts, dark, look: Look::default() })
    }
}

proptest! {
    #![proptest_config(config(250))]

    #[test]
    fn every_distant_pixel_has_the_colour_of_a_single_look_up(
        (number, viewport) in views((0..28).prop_map(|power| 2.7 / 1.9f64.powi(power))),
        reached: u64,
    ) {
        let route = &ROUTES[number];
        let mut sheet = sheet_for(&viewport, route.board());
        let scale = Scale::around(route, &viewport);
        let (first, last) = scale.ends();
        let palette = Palette::banded(&Colours::new(false, Look::default()), first + reached % (last - first + 1), 1.0);
        far::paint(route, &scale, &palette, 0.0, &mut sheet);
        for (square, shown) in pixels(&sheet) {
            let colour = route.index_of(square).map(|index| palette.colour(&scale, index));
            prop_assert_eq!(shown, pixel(colour.unwrap_or(palette.paper)));
        }
    }

    #[test]
    fn a_draft_gives_each_pixel_almost_the_colour_of_a_square_within_its_grain(
        (number, viewport) in views((0..4).prop_map(|power| 1.5 / 1.5f64.powi(power))),
    ) {
        let route = &ROUTES[number];
        let mut sheet = sheet_for(&viewport, route.board());
        // The tones are as wide as on a whole screen.
        let scale = Scale::around(route, &Viewport { width: 900, height: 700, ..viewport });
        let palette = Palette::banded(&Colours::new(false, Look::default()), route.len() / 2, 1.0);
        far::paint(route, &scale, &palette, DRAFT_GRAIN, &mut sheet);
        let reach = (DRAFT_GRAIN / viewport.cell_width.min(viewport.cell_height)) as u32;
        let near = |line: u32, side: u32| line.saturating_sub(reach)..side.min(line + reach + 1);
        for (square, shown) in pixels(&sheet).step_by(41) {
            let (rows, cols) = (near(square.row(), route.board().rows()), near(square.col(), route.board().cols()));
            let colour = |&step: &u64| if step == 0 { palette.paper } else { palette.colour(&scale, step - 1) };
            let steps = route.steps(&Rect { rows, cols });
            // One tone is at most this far from the next, except at the edge of a band.
            let is_alike = |own: [u8; 4]| (0..4).all(|i| own[i].abs_diff(shown[i]) <= 9);
            prop_assert!(steps.iter().any(|step| is_alike(pixel(colour(step)))));
        }
    }

    #[test]
    fn a_shape_that_the_sheet_cuts_off_is_part_of_the_whole_shape(
        (width, height) in (1..30u32, 1..30u32),
        at in (-20 * 256..50 * 256, -20 * 256..50 * 256),
        to in (-25f32..25.0, prop_oneof![Just(0f32), -25f32..25.0]),
        (radius, opacity) in (0.3f32..9.0, 0.1f32..1.2),
    ) {
        let drawn = |margin: u32| {
            let board = Board::part(height + 2 * margin, width + 2 * margin);
            let mut sheet = sheet_for(&whole(&Route::listed(board, Vec::new()), 1.0).viewport, board);
            sheet.pixels.fill(pixel(0xfaf8f3));
            let at = (at.0 + 256 * margin as i32, at.1 + 256 * margin as i32);
            brush::Brush::new((0.0, 0.0), to, radius, opacity).draw(&mut sheet, at, 0x1b2f8f);
            sheet
        };
        let (cut, whole) = (drawn(0), drawn(90));
        for (square, shown) in pixels(&cut) {
            prop_assert_eq!(Some(shown), centre(&whole, square.offset_by(Square::new(90, 90))));
        }
    }

    #[test]
    fn every_line_is_the_move_that_single_look_ups_give((number, viewport) in views(Just(4.0))) {
        let route = &ROUTES[number];
        let mut sheet = sheet_for(&viewport, route.board());
        let (rect, mut stops) = (sheet.squares(lines::MARGIN), Vec::new());
        lines::for_each_stop(route, Square::default(), &rect, &mut sheet, |_, stop| stops.push(stop));
        prop_assert_eq!(stops.len(), route.steps(&rect).iter().filter(|&&step| step > 0).count());
        for stop in stops {
            let from = route.square_at(stop.step - 1).unwrap();
            let x = sheet.x.place(f64::from(from.col()) + 0.5);
            prop_assert!((f64::from(stop.at.0) / 256.0 - x).abs() < 0.01);
            let next = if route.is_closed() { stop.step % route.len() } else { stop.step };
            let to = route.square_at(next);
            let to = to.filter(|to| rect.rows.contains(&to.row()) && rect.cols.contains(&to.col()));
            let drawn = stop.onward.and_then(|k| route.board().shifted(from, MOVES[k as usize]));
            prop_assert_eq!(drawn, to);
        }
    }

    #[test]
    fn a_close_picture_is_a_chessboard_with_the_path_through_its_squares(
        (number, viewport) in views(Just(40.0)),
        dark: bool,
    ) {
        let (route, theme) = (&ROUTES[number], Theme::new(dark, Look::default()));
        let bare = Picture { viewport, dark, reached: route.len() + 1, ..Picture::default() };
        let (board, with_path) = (painted(route, &bare), painted(route, &Picture { path: true, ..bare }));
        let ramp: Vec<_> = (0..scale::TONES).map(|tone| pixel(theme.along(tone, scale::TONES))).collect();
        let mut last = None;
        for (square, shown) in pixels(&board).filter(|&(at, _)| last.replace(at) != Some(at)) {
            let from_a1 = route.board().rows() - 1 - square.row() + square.col();
            prop_assert_eq!(shown, pixel(theme.squares[usize::from(from_a1 % 2 == 0)]));
            if let (Some(_), Some(centre)) = (route.index_of(square), centre(&with_path, square)) {
                prop_assert!(ramp.contains(&centre), "{square} is {centre:?}");
            }
        }
    }

    #[test]
    fn a_picture_owes_nothing_to_the_last_one_and_a_band_is_part_of_the_whole(
        (number, mut picture) in pictures(),
    ) {
        let route = &ROUTES[number];
        let whole = painted(route, &picture);
        let mut used = Sheet { pixels: vec![[9, 99, 199, 255]; 10_000], ..Sheet::default() };
        let key = paint(route, &Layers::default(), &picture, &mut used);
        prop_assert!(used.pixels == whole.pixels);
        for (square, shown) in pixels(&whole).step_by(97) {
            prop_assert_eq!(shown[3], 255);
            if let (None, Some(index)) = (picture.parts, route.index_of(square)) {
                prop_assert!((key.first..=key.last).contains(&(index + 1)));
            }
        }
        picture.viewport.band = Some((0, picture.viewport.height / 2));
        prop_assert!(whole.pixels.starts_with(&painted(route, &picture).pixels));
    }
}

#[test]
fn the_ramp_is_spread_over_whatever_is_in_view() {
    let route = solved(MAX, MAX);
    for cell in [1e-6, 1e-3, 1.0] {
        let viewport = whole(&route, cell).viewport;
        let viewport = Viewport { left: 4e8, top: 3e8, width: 70, height: 50, ..viewport };
        let (scale, sheet) =
            (Scale::around(&route, &viewport), sheet_for(&viewport, route.board()));
        let mut quarters = [0; 4];
        for (square, _) in pixels(&sheet) {
            quarters[scale.tone(route.index_of(square).unwrap()) * 4 / scale::TONES] += 1;
        }
        assert!(quarters.iter().all(|&pixels| pixels * 5 > sheet.pixels.len()), "{quarters:?}");
    }
}

#[test]
fn the_key_tells_how_the_path_was_drawn() {
    let (route, mut sheet) = (solved(8, 8), Sheet::default());
    let picture = Picture { reached: 64, ..whole(&route, 40.0) };
    let key = paint(&route, &Layers::default(), &picture, &mut sheet);
    assert_eq!((key.first, key.last), (1, 64));
    assert_eq!(centre(&sheet, Square::default()), Some(pixel(key.ramp[0])));
    assert_eq!(
        key.now,
        Theme::new(false, Look::default()).along(63 * scale::TONES / 64, scale::TONES)
    );
    assert!((key.line_width - 3.5).abs() < 1e-9);
}

#[test]
fn colours_by_direction_do_not_fade_into_those_of_the_steps_on_a_small_picture() {
    let (route, mut sheet) = (solved(200, 200), Sheet::default());
    for cell in [1.5, 2.0, 2.5] {
        let look = Look { by_direction: true, ..Look::default() };
        let picture = Picture { look, ..whole(&route, cell) };
        assert_eq!(picture.viewport.line_share(route.board(), true), 1.0);
        assert!(paint(&route, &Layers::default(), &picture, &mut sheet).ramp.is_empty());
    }
}
