//! What trimming keeps, and that its shapes have tours.

use super::*;
use crate::merge::trim::{Untrimmed, trimmed_shape};

/// How many squares of the one shape the other does not have.
fn missing(shape: &Shape, other: &Shape) -> u64 {
    squares(shape).into_iter().filter(|&at| !other.contains(at)).count() as u64
}

/// The squares that trimming removes and restores, once its shape is seen to have a tour.
fn changes(shape: &Shape) -> (u64, u64) {
    let trimmed = trim(shape, None).unwrap();
    assert!(trimmed.board() == shape.board() && has_tour(&trimmed, closed(&trimmed)));
    (missing(shape, &trimmed), missing(&trimmed, shape))
}

#[test]
fn a_shape_that_has_a_tour_is_unchanged() {
    assert_eq!(changes(&full(8, 8)), (0, 0));
    assert_eq!(trim(&full(5, 5), Some(Ends::Open { start: Square::new(0, 0) })), Some(full(5, 5)));
}

#[test]
fn a_solid_shape_loses_at_most_two_percent() {
    for side in (11..70).step_by(3).chain([150]) {
        let half = side as i32 / 2;
        for shape in [
            full(side, side),
            full(4, 3 * side),
            figure(side, |y, x| y * y + x * x <= half * half),
            figure(side, |y, x| y.abs() + x.abs() <= half),
            figure(side, |y, x| x <= y),
            figure(side, |y, x| 2 * x.abs() <= y + half),
            figure(side, |y, x| (half * half / 4..=half * half).contains(&(y * y + x * x))),
        ] {
            assert!(changes(&shape).0 * 50 <= shape.length(), "{shape:?}");
        }
    }
}

#[test]
fn separate_parts_are_bridged_by_a_few_squares() {
    let eye = |y: i32, x: i32| (y + 8).pow(2) + (x.abs() - 10).pow(2) < 16;
    let face = figure(61, |y, x| (625..900).contains(&(y * y + x * x)) || eye(y, x));
    let (removed, restored) = changes(&face);
    assert!(removed <= face.length() / 50 && (1..40).contains(&restored), "{removed} {restored}");
}

#[test]
fn a_thin_stroke_is_thickened_and_not_lost() {
    let cross = figure(41, |y, x| y == 0 || x == 0);
    let (removed, restored) = changes(&cross);
    assert!(removed <= 4 && restored <= 2 * cross.length(), "{removed} {restored}");
}

#[test]
fn given_ends_are_kept_and_get_their_tour() {
    let rng = &mut Rng::with_seed(8);
    for _ in 0..500 {
        let (rows, cols, percent) = (rng.u32(6..=24), rng.u32(6..=24), rng.u32(..=90));
        let (shape, ends) = random_case(rng, rows, cols, percent);
        let trimmed = trim(&shape, Some(ends)).unwrap_or_else(|| panic!("{ends:?} of {shape:?}"));
        assert!(has_tour(&trimmed, ends));
    }
}

#[test]
fn ends_on_separate_parts_are_linked() {
    let shape = figure(120, |y, x| y.abs() < 5 && x.abs() > 50);
    let ends = Ends::Between { start: Square::new(60, 0), end: Square::new(60, 119) };
    let trimmed = trim(&shape, Some(ends)).unwrap();
    assert!(has_tour(&trimmed, ends) && missing(&trimmed, &shape) < 80);
}

#[test]
fn a_board_without_room_for_a_loop_cannot_be_trimmed() {
    for shape in [full(1, 1), full(1, 50), full(2, 50)] {
        assert_eq!(trim(&shape, None), None);
    }
}

#[test]
fn a_larger_budget_than_the_work_given_up_on_pays_for_longer_steps() {
    let with = |budget| Request::on(full(15, 15)).budget(budget).build().unwrap();
    let Err(Untrimmed::GaveUp { work }) = trimmed_shape(&with(None), 1000) else {
        panic!("a step of 1000 cannot cover the board");
    };
    let shape = trimmed_shape(&with(Some(100 * work)), 1000).unwrap();
    assert!(has_tour(&shape, closed(&shape)));
}
