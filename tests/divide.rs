//! Divide and conquer on small boards square by square, and on huge ones by sample.

mod common;

use common::*;
use fastrand::Rng;
use knights_tour::{Board, Error, Solution, Square, Tour, Verdict, check, solve};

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

fn random_square(board: Board, rng: &mut Rng) -> Square {
    Square::new(rng.u32(..board.rows()), rng.u32(..board.cols()))
}

/// A square within a few of a corner, or of a seam at a random level of the recursion.
fn awkward_square(board: Board, rng: &mut Rng) -> Square {
    let mut line = |side: u32| {
        let from_edge =
            (side >> rng.u32(..31)).saturating_add_signed(rng.i32(-4..=4)).min(side - 1);
        if rng.bool() { from_edge } else { side - 1 - from_edge }
    };
    Square::new(line(board.rows()), line(board.cols()))
}

fn verify_samples(tour: &Tour, rng: &mut Rng) {
    let (board, last) = (tour.board(), tour.board().area());
    let mut steps = vec![1, last, last / 2];
    steps.extend((0..30).map(|_| rng.u64(1..=last)));
    steps.extend((0..30).map(|_| tour.step_of(awkward_square(board, rng)).unwrap()));
    for step in steps {
        let first = step.saturating_sub(20).max(1);
        let squares = tour.squares(first, 40).unwrap();
        assert!(!matches!(check(board, &squares), Verdict::Invalid(_)), "{tour:?} near {step}");
        for (&square, step) in squares.iter().zip(first..) {
            assert_eq!((tour.square_at(step), tour.step_of(square)), (Some(square), Some(step)));
        }
    }
    let leads_home = is_knights_move(tour.square_at(last).unwrap(), tour.start());
    assert_eq!(leads_home, has_closed_tour(board.rows(), board.cols()), "{tour:?}");
}

#[test]
fn every_board_up_to_64_has_a_true_answer() {
    let mut rng = Rng::with_seed(1);
    for board in (1..=64).flat_map(|rows| (1..=64).map(move |cols| board(rows, cols))) {
        let start = random_square(board, &mut rng);
        verify_whole(board, Square::default());
        verify_whole(board, board.nearest_start(start).unwrap_or(start));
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

#[test]
fn huge_boards_hold_at_sampled_steps() {
    let mut rng = Rng::with_seed(2);
    let mut sizes =
        vec![(MAX, MAX), (MAX - 1, MAX - 1), (3, MAX - 2), (3, MAX - 1), (4, MAX), (5, MAX - 1)];
    let mut side = || (rng.u32(..=MAX) >> rng.u32(..28)).max(9);
    sizes.extend((0..40).map(|_| (side(), side())));
    for board in sizes.into_iter().flat_map(|(m, n)| [board(m, n), board(n, m)]) {
        for pick in [random_square, awkward_square, awkward_square, awkward_square] {
            let start = board.nearest_start(pick(board, &mut rng)).unwrap();
            let tour = solve(board, start).unwrap().into_tour().unwrap();
            assert_eq!(tour.start(), start);
            verify_samples(&tour, &mut rng);
        }
    }
}

#[test]
fn a_table_of_any_part_agrees_with_single_look_ups() {
    let mut rng = Rng::with_seed(3);
    for tour in [tour(MAX, MAX, 7, 7), tour(MAX - 1, 101, 50, 50), tour(4, MAX, 3, 99)] {
        for _ in 0..40 {
            let corner = awkward_square(tour.board(), &mut rng);
            let rows = (tour.board().rows() - corner.row()).min(rng.u32(1..40));
            let size = board(rows, (tour.board().cols() - corner.col()).min(rng.u32(1..40)));
            let singly = all_squares(size).map(|square| {
                tour.step_of(Square::new(corner.row() + square.row(), corner.col() + square.col()))
                    .unwrap()
            });
            assert_eq!(tour.steps(corner, size).unwrap(), singly.collect::<Vec<_>>());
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
