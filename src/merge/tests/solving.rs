//! The verdicts of `solve`.

use super::recount::neighbours_of;
use super::*;
use crate::diagnosis::QUICK_BUDGET;
use crate::merge::cover::{cover, finish};
use crate::merge::search::{ORDERS, search};
use crate::merge::{Grid, Joiner, tour};
use proptest::{prop_assert_eq, proptest};

#[test]
fn drawn_boards_get_the_verdict_of_cp_sat() {
    #[derive(serde::Deserialize)]
    struct Case {
        board: Vec<String>,
        start: Option<(u32, u32)>,
        end: Option<(u32, u32)>,
        tour: bool,
    }
    for line in include_str!("../../../tests/cases/drawn-boards.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let shape = drawn(&case.board);
        let ends = match [case.start, case.end].map(|at| at.map(|(r, c)| Square::new(r, c))) {
            [Some(start), Some(end)] => Ends::Between { start, end },
            _ => closed(&shape),
        };
        assert_eq!(has_tour(&shape, ends), case.tour, "{line}");
    }
}

/// Plain backtracking.
fn can_finish(shape: &Shape, ends: Ends, path: &mut Vec<Square>) -> bool {
    let last = path[path.len() - 1];
    if path.len() as u64 == shape.length() {
        return match ends {
            Ends::Closed { start } => last.attacks(start),
            Ends::Open { .. } => true,
            Ends::Between { end, .. } => last == end,
        };
    }
    neighbours_of(shape, last).any(|next| {
        !path.contains(&next) && {
            path.push(next);
            let is_finished = can_finish(shape, ends, path);
            path.pop();
            is_finished
        }
    })
}

proptest! {
    #![proptest_config(crate::testing::config(1500))]

    #[test]
    fn small_boards_agree_with_backtracking(
        rows in 3..=5_u32, cols in 3..=8_u32, percent in 0..30_u32, seed: u64,
    ) {
        let (shape, ends) = random_case(&mut Rng::with_seed(seed), rows, cols.min(26 / rows), percent);
        prop_assert_eq!(has_tour(&shape, ends), can_finish(&shape, ends, &mut vec![ends.start()]));
    }
}

#[test]
fn every_shape_within_3x4_agrees_with_backtracking_for_all_ends() {
    let board = Board::new(3, 4).unwrap();
    for holes in 0..(1 << 12) - 1 {
        let holes = board.squares().filter(|&at| holes >> board.index(at) & 1 == 1);
        let shape = Shape::new(board, holes).unwrap();
        for start in squares(&shape) {
            let others = squares(&shape).into_iter().filter(|&end| end != start);
            let given = others.map(|end| Ends::Between { start, end });
            for ends in given.chain([Ends::Closed { start }, Ends::Open { start }]) {
                let expected = can_finish(&shape, ends, &mut vec![start]);
                assert_eq!(has_tour(&shape, ends), expected, "{ends:?} of {shape:?}");
            }
        }
    }
}

#[test]
fn random_boards_are_decided() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..3000 {
        let (rows, cols, percent) = (rng.u32(3..=16), rng.u32(3..=16), rng.u32(..=40));
        let (shape, ends) = random_case(rng, rows, cols, percent);
        has_tour(&shape, ends);
    }
}

#[test]
fn games_in_progress_are_decided() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..1000 {
        let (rows, cols) = (rng.u32(5..=30), rng.u32(5..=30));
        let (shape, ends) = random_game(rng, rows, cols);
        has_tour(&shape, ends);
    }
}

#[test]
fn long_narrow_boards_are_decided() {
    let rng = &mut Rng::with_seed(3);
    for (short, long) in [(3, 1000), (4, 1000), (5, 1000), (3, 61), (4, 61), (5, 61)] {
        for percent in [0, 0, 0, 0, 1, 1, 2, 4] {
            for (rows, cols) in [(short, long), (long, short)] {
                let (shape, ends) = random_case(rng, rows, cols, percent);
                has_tour(&shape, ends);
            }
        }
    }
}

#[test]
fn a_board_of_four_rows_has_tours_only_from_an_outer_row() {
    let shape = full(4, 300);
    assert!(!has_tour(&shape, closed(&shape)));
    for row in 0..4 {
        assert_eq!(has_tour(&shape, Ends::Open { start: Square::new(row, 77) }), row % 3 == 0);
    }
}

#[test]
fn the_largest_board_has_a_tour_between_given_ends() {
    let ends = Ends::Between { start: Square::new(0, 0), end: Square::new(612, 305) };
    assert!(has_tour(&full(1000, 1000), ends));
}

#[test]
fn the_exact_search_alone_agrees_with_merging() {
    let (rng, mut tours) = (&mut Rng::with_seed(4), 0);
    for _ in 0..1500 {
        let (rows, cols, percent) = (rng.u32(3..=9), rng.u32(3..=9), rng.u32(..=20));
        let (shape, ends) = random_case(rng, rows, cols, percent);
        for order in ORDERS {
            let mut grid = Grid::new(&shape, ends, 1, DEFAULT_BUDGET);
            let mut joiner = Joiner::new(&grid);
            assert!(cover(&mut grid, &mut joiner.paths).is_ok());
            if finish(&mut grid, &mut joiner.paths) {
                let is_found = search(&mut grid, &mut joiner, &[order]).ok();
                assert_eq!(is_found, Some(has_tour(&shape, ends)), "{ends:?} of {shape:?}");
                if is_found == Some(true) {
                    recount::verify(&shape, ends, &MergeResult::Tour(tour(&grid, ends.start())));
                    tours += 1;
                }
            }
        }
    }
    assert!(tours > 1000);
}

#[test]
fn a_closed_tour_is_the_same_loop_from_every_start() {
    let shape = trim(&figure(13, |y, x| y * y + x * x < 40), None).unwrap();
    let MergeResult::Tour(mut tour) = solve(&shape, closed(&shape), DEFAULT_BUDGET) else {
        panic!()
    };
    for _ in 0..tour.len() {
        tour.rotate_left(1);
        let result = solve(&shape, Ends::Closed { start: tour[0] }, DEFAULT_BUDGET);
        assert_eq!(result, MergeResult::Tour(tour.clone()));
    }
}

#[test]
fn a_smaller_budget_gives_the_same_result_or_gives_up() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..300 {
        let (rows, cols, percent) = (rng.u32(3..=8), rng.u32(3..=20), rng.u32(..=15));
        let (shape, ends) = random_case(rng, rows, cols, percent);
        assert_eq!(solve(&shape, ends, 0), MergeResult::GaveUp);
        let mut results = (0..28).map(|power| solve(&shape, ends, 1 << power));
        let first = results.find(|result| *result != MergeResult::GaveUp);
        assert_eq!(first, Some(solve(&shape, ends, DEFAULT_BUDGET)));
    }
}

#[test]
fn the_quick_budget_is_enough_for_100x100_with_holes() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..30 {
        let (shape, ends) = random_case(rng, 100, 100, 5);
        recount::verify(&shape, ends, &solve(&shape, ends, QUICK_BUDGET));
    }
}
