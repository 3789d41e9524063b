//! The verdicts of `solve`.

use super::recount::neighbours_of;
use super::*;
use proptest::test_runner::{Config, RngSeed};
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
    #![proptest_config(Config {
        cases: 3000, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::default()
    })]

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
