//! The verifier.

mod common;

use common::*;
use knights_tour::{Board, Error, Fault, Square, Tour, Verdict, check};

#[test]
fn only_the_eight_knights_moves_are_legal() {
    let from = Square::new(4, 4);
    let legal =
        all_squares(board(9, 9)).filter(|&to| check(board(9, 9), &[from, to]) == Verdict::Partial);
    let expected = [(2, 3), (2, 5), (3, 2), (3, 6), (5, 2), (5, 6), (6, 3), (6, 5)];
    assert!(legal.eq(expected.map(|(row, col)| Square::new(row, col))));
}

#[test]
fn the_first_fault_is_named_on_small_and_huge_boards() {
    let [a, b, far] = [Square::new(0, 0), Square::new(1, 2), Square::new(u32::MAX, 0)];
    for board in [board(3, 3), board(Board::MAX_SIDE, Board::MAX_SIDE)] {
        let fault =
            |squares: &[Square], fault| assert_eq!(check(board, squares), Verdict::Invalid(fault));
        fault(&[a, b, a, far], Fault::Repeated { step: 3, square: a, earlier: 1 });
        fault(&[a, far], Fault::OffBoard { step: 2, square: far });
        let square = Square::new(2, 2);
        fault(&[a, square], Fault::NotAKnightsMove { step: 2, square, from: a });
        assert_eq!(check(board, &[]), Verdict::Partial);
    }
}

#[test]
fn only_a_whole_tour_becomes_a_tour() {
    let mut squares = listed(&tour(6, 6, 2, 2));
    assert!(Tour::from_squares(board(6, 6), squares.clone()).unwrap().is_closed());
    squares.pop();
    assert!(matches!(Tour::from_squares(board(6, 6), squares), Err(Error::NotATour { .. })));
}
