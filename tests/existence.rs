//! Every refusal is true, and comes with a way forward.

mod common;

use common::*;
use knights_tour::{Board, NoClosedTour, NoTour, Solution, Square, solve};

/// A plain exhaustive search that shares nothing with the library.
fn tour_exists(board: Board, start: Square, closed: bool) -> bool {
    fn extend(moves: &[Vec<usize>], at: usize, free: u32, ends: u32) -> bool {
        if free == 0 {
            return ends >> at & 1 == 1;
        }
        (moves[at].iter()).any(|&to| free >> to & 1 == 1 && extend(moves, to, free ^ 1 << to, ends))
    }
    let squares: Vec<_> = all_squares(board).collect();
    let moves: Vec<Vec<_>> = (squares.iter())
        .map(|&from| (0..squares.len()).filter(|&to| is_knights_move(from, squares[to])).collect())
        .collect();
    let at = squares.iter().position(|&square| square == start).unwrap();
    let ends = if closed { moves[at].iter().map(|to| 1 << to).sum() } else { u32::MAX };
    extend(&moves, at, ((1 << squares.len()) - 1) ^ 1 << at, ends)
}

fn reason(rows: u32, cols: u32, row: u32, col: u32) -> NoTour {
    match solve(board(rows, cols), Square::new(row, col)).unwrap() {
        Solution::Impossible(reason) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn exhaustive_search_confirms_every_refusal_up_to_30_squares() {
    // A search that never found a tour would confirm any refusal.
    assert!(tour_exists(board(3, 4), Square::default(), false));
    assert!(tour_exists(board(3, 10), Square::default(), true));
    for board in (1..=30).flat_map(|rows| (1..=30 / rows).map(move |cols| board(rows, cols))) {
        for start in all_squares(board) {
            if let Solution::Impossible(_) = solve(board, start).unwrap() {
                assert!(!tour_exists(board, start, false), "{board} from {start}");
            }
        }
        if let Solution::Open(..) = solve(board, Square::default()).unwrap() {
            assert!(!tour_exists(board, Square::default(), true), "{board}");
        }
    }
}

#[test]
fn the_starts_with_an_open_tour_match_a_constraint_solver() {
    let cases: Vec<_> = include_str!("cases/open-starts.txt").split("\n\n").skip(1).collect();
    assert_eq!(cases.len(), 24);
    for case in cases {
        let (size, marks) = case.split_once('\n').unwrap();
        let lying: Board = size.parse().unwrap();
        let marks = marks.replace('\n', "");
        assert_eq!(marks.len() as u64, lying.area());
        for (start, mark) in all_squares(lying).zip(marks.chars()) {
            let upright =
                (board(lying.cols(), lying.rows()), Square::new(start.col(), start.row()));
            for (board, start) in [(lying, start), upright] {
                assert_eq!(
                    solve(board, start).unwrap().into_tour().is_some(),
                    mark == 'o',
                    "{board} {start}"
                );
            }
        }
    }
}

#[test]
fn each_refusal_gives_its_own_reason() {
    assert_eq!(reason(5, 5, 0, 1), NoTour::MinorityColour);
    assert_eq!(reason(4, 9, 1, 0), NoTour::InnerLine);
    assert_eq!(reason(3, 4, 0, 1), NoTour::InnerLine);
    assert_eq!(reason(4, 4, 1, 1), NoTour::BoardSearched);
    assert_eq!(reason(7, 3, 3, 1), NoTour::StartSearched);
    assert_eq!(reason(3, 3, 0, 0), NoTour::Unreachable { square: Square::new(1, 1) });
    for (rows, cols, why) in [
        (1, 1, NoClosedTour::SingleSquare),
        (7, 7, NoClosedTour::OddArea),
        (6, 4, NoClosedTour::FourLines),
        (3, 8, NoClosedTour::Searched),
    ] {
        let solution = solve(board(rows, cols), Square::default()).unwrap();
        assert!(matches!(solution, Solution::Open(_, reason) if reason == why), "{solution:?}");
    }
}

#[test]
fn the_square_called_unreachable_is_unreachable() {
    let thin = (2..=9).flat_map(|n| [board(1, n), board(n, 1), board(2, n), board(n, 2)]);
    for board in thin.chain([board(3, 3)]) {
        for start in all_squares(board) {
            let mut reached = vec![start];
            while let Some(next) = all_squares(board).find(|to| {
                !reached.contains(to) && reached.iter().any(|&from| is_knights_move(from, *to))
            }) {
                reached.push(next);
            }
            let why = reason(board.rows(), board.cols(), start.row(), start.col());
            assert!(
                matches!(why, NoTour::Unreachable { square } if board.contains(square) && !reached.contains(&square))
            );
        }
    }
}

#[test]
fn a_nearby_start_or_size_is_offered() {
    assert_eq!(board(5, 5).nearest_start(Square::new(0, 1)), Some(Square::new(1, 1)));
    assert_eq!(board(4, 9).nearest_start(Square::new(1, 5)), Some(Square::new(0, 5)));
    assert_eq!(board(4, 4).nearest_start(Square::new(0, 0)), None);
    let nearest = [(4, 4), (1, 2), (2, 100), (1, Board::MAX_SIDE), (8, 8)]
        .map(|(m, n)| board(m, n).nearest_with_tour());
    assert_eq!(
        nearest,
        [board(5, 4), board(4, 3), board(3, 100), board(3, Board::MAX_SIDE), board(8, 8)]
    );
}
