//! Divide and conquer on small boards square by square, and on huge ones by sample.

mod common;

use common::*;
use knights_tour::{Board, Error, Solution, Square, Verdict, check, solve};
use proptest::array::uniform2;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const MAX: u32 = Board::MAX_SIDE;

/// Schwenk's theorem, stated apart from the library.
fn has_closed_tour(rows: u32, cols: u32) -> bool {
    let (m, n) = (rows.min(cols), rows.max(cols));
    !(m % 2 == 1 && n % 2 == 1 || [1, 2, 4].contains(&m) || m == 3 && [4, 6, 8].contains(&n))
}

fn verify_whole(board: Board, start: Square) {
    let closed = has_closed_tour(board.rows(), board.cols());
    let (tour, verdict) = match solve(board, start).unwrap() {
        Solution::Closed(tour) => (tour, Verdict::Closed),
        Solution::Open(tour, _) => (tour, Verdict::Open),
        Solution::Impossible(_) => return assert!(!closed, "{board} has a closed tour"),
    };
    let (squares, steps) = (listed(&tour), table(&tour));
    assert_eq!(check(board, &squares), verdict, "{tour:?}");
    assert_eq!((squares[0], tour.is_closed(), verdict == Verdict::Closed), (start, closed, closed));
    for (&square, step) in squares.iter().zip(1..) {
        assert_eq!(tour.square_at(step), Some(square), "{tour:?}");
        assert_eq!(tour.step_of(square), Some(step), "{tour:?}");
        assert_eq!(steps[(square.row() * board.cols() + square.col()) as usize], step, "{tour:?}");
    }
}

/// A row or a column, described so that it fits a side of any length.
#[derive(Clone, Copy, Debug)]
enum Line {
    Anywhere(u32),
    /// Within a few lines of an edge, or of a seam at some level of the recursion.
    NearSeam {
        level: u32,
        offset: i32,
        mirrored: bool,
    },
}

impl Line {
    fn on(self, side: u32) -> u32 {
        match self {
            Self::Anywhere(line) => line % side,
            Self::NearSeam { level, offset, mirrored } => {
                let from_edge = (side >> level).saturating_add_signed(offset).min(side - 1);
                if mirrored { side - 1 - from_edge } else { from_edge }
            }
        }
    }
}

type Place = [Line; 2];

fn square_on(board: Board, [row, col]: Place) -> Square {
    Square::new(row.on(board.rows()), col.on(board.cols()))
}

fn anywhere() -> impl Strategy<Value = Place> {
    any::<[u32; 2]>().prop_map(|lines| lines.map(Line::Anywhere))
}

fn near_seams() -> impl Strategy<Value = Place> {
    let line = (0..31u32, -4..=4, any::<bool>());
    uniform2(line.prop_map(|(level, offset, mirrored)| Line::NearSeam { level, offset, mirrored }))
}

fn any_place() -> impl Strategy<Value = Place> {
    prop_oneof![1 => anywhere(), 3 => near_seams()]
}

/// Sides of every order of magnitude.
fn any_side() -> impl Strategy<Value = u32> {
    (0..=MAX, 0..28u32).prop_map(|(side, halvings)| (side >> halvings).max(9))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Verifies the tour around its first, middle and last steps, and around each of `samples`.
fn verify_samples(board: Board, start: Place, samples: &[Place]) {
    let start = board.nearest_start(square_on(board, start)).unwrap();
    let tour = solve(board, start).unwrap().into_tour().unwrap();
    assert_eq!(tour.square_at(1), Some(start));
    let last = board.area();
    let mut steps = vec![1, last, last / 2];
    steps.extend(samples.iter().map(|&place| tour.step_of(square_on(board, place)).unwrap()));
    for step in steps {
        let first = step.saturating_sub(20).max(1);
        let squares = tour.squares(first, 40).unwrap();
        assert_eq!(squares.len() as u64, (last - first + 1).min(40), "{tour:?} near {step}");
        assert_eq!(check(board, &squares), Verdict::Partial, "{tour:?} near {step}");
        for (&square, step) in squares.iter().zip(first..) {
            assert_eq!((tour.square_at(step), tour.step_of(square)), (Some(square), Some(step)));
        }
    }
    let leads_home = is_knights_move(tour.square_at(last).unwrap(), tour.start());
    assert_eq!(leads_home, has_closed_tour(board.rows(), board.cols()), "{tour:?}");
}

#[test]
fn every_board_up_to_64_has_a_true_answer() {
    for board in (1..=64).flat_map(|rows| (1..=64).map(move |cols| board(rows, cols))) {
        verify_whole(board, Square::default());
    }
}

#[test]
fn every_start_up_to_16_and_on_longer_strips_has_a_true_answer() {
    let small = (1..=16).flat_map(|rows| (1..=16).map(move |cols| board(rows, cols)));
    let strips = (3..=5).flat_map(|m| (17..=45).flat_map(move |n| [board(m, n), board(n, m)]));
    for board in small.chain(strips).chain([board(25, 27)]) {
        all_squares(board).for_each(|start| verify_whole(board, start));
    }
}

proptest! {
    #![proptest_config(seeded(4096))]

    #[test]
    fn any_start_up_to_64_has_a_true_answer(
        (rows, cols) in (1..=64u32, 1..=64u32),
        start in anywhere(),
    ) {
        let board = board(rows, cols);
        let start = square_on(board, start);
        verify_whole(board, board.nearest_start(start).unwrap_or(start));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn huge_boards_hold_at_sampled_steps(
        (rows, cols) in (any_side(), any_side()),
        start in any_place(),
        samples in vec(any_place(), 60),
    ) {
        verify_samples(board(rows, cols), start, &samples);
    }

    #[test]
    fn a_table_of_any_part_agrees_with_single_look_ups(
        (rows, cols, row, col) in
            select(&[(MAX, MAX, 7, 7), (MAX - 1, 101, 50, 50), (4, MAX, 3, 99)]),
        corner in near_seams(),
        (height, width) in (1..40u32, 1..40u32),
    ) {
        let tour = tour(rows, cols, row, col);
        let corner = square_on(tour.board(), corner);
        let size = board(height.min(rows - corner.row()), width.min(cols - corner.col()));
        let singly = all_squares(size).map(|square| {
            tour.step_of(Square::new(corner.row() + square.row(), corner.col() + square.col()))
                .unwrap()
        });
        prop_assert_eq!(tour.steps(corner, size).unwrap(), singly.collect::<Vec<_>>());
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_largest_squares_and_strips_hold_at_sampled_steps(
        start in any_place(),
        samples in vec(any_place(), 60),
    ) {
        let squares = [(MAX, MAX), (MAX - 1, MAX - 1)];
        let strips = [(3, MAX - 2), (3, MAX - 1), (4, MAX), (5, MAX - 1)];
        for (rows, cols) in squares.into_iter().chain(strips) {
            verify_samples(board(rows, cols), start, &samples);
            verify_samples(board(cols, rows), start, &samples);
        }
    }
}

#[test]
fn requests_outside_the_tour_are_refused() {
    let (small, huge) = (tour(8, 8, 0, 0), tour(MAX, MAX, 0, 0));
    assert_eq!([0, 65, u64::MAX].map(|step| small.square_at(step)), [None; 3]);
    assert_eq!(small.step_of(Square::new(8, 0)), None);
    assert_eq!(small.squares(63, 10).unwrap().len(), 2);
    assert!(matches!(small.squares(0, 1), Err(Error::BadStep { .. })));
    assert!(matches!(small.steps(Square::new(1, 1), board(8, 8)), Err(Error::OffBoard { .. })));
    assert!(matches!(
        small.steps(Square::new(u32::MAX, 1), board(8, 8)),
        Err(Error::OffBoard { .. })
    ));
    assert!(matches!(huge.squares(1, u64::MAX), Err(Error::TooManySquares { .. })));
    assert!(matches!(
        huge.steps(Square::default(), huge.board()),
        Err(Error::TooManySquares { .. })
    ));
    assert!(matches!(solve(board(8, 8), Square::new(0, 8)), Err(Error::OffBoard { .. })));
}
