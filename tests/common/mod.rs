//! Shorthands for the integration tests.
#![allow(dead_code, reason = "each test file uses some of these")]

use knights_tour::{Board, Square, Tour, solve};

pub fn board(rows: u32, cols: u32) -> Board {
    Board::new(rows, cols).unwrap()
}

pub fn tour(rows: u32, cols: u32, row: u32, col: u32) -> Tour {
    solve(board(rows, cols), Square::new(row, col)).unwrap().into_tour().unwrap()
}

pub fn all_squares(board: Board) -> impl Iterator<Item = Square> {
    (0..board.rows()).flat_map(move |row| (0..board.cols()).map(move |col| Square::new(row, col)))
}

pub fn listed(tour: &Tour) -> Vec<Square> {
    tour.squares(1, u64::MAX).unwrap()
}

pub fn table(tour: &Tour) -> Vec<u64> {
    tour.steps(Square::default(), tour.board()).unwrap()
}

pub fn is_knights_move(a: Square, b: Square) -> bool {
    u64::from(a.row().abs_diff(b.row())) * u64::from(a.col().abs_diff(b.col())) == 2
}
