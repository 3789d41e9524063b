//! A link keeps its tour for good, so no change may alter what this test sees.

use super::*;
use crate::merge::random::scramble;

#[test]
fn tours_and_trims_never_change() {
    let mut fingerprint = 0;
    let mut add = |at: Square| {
        fingerprint = scramble(fingerprint ^ u64::from(at.row() * 1000 + at.col()));
    };
    let sizes = [(8, 8), (3, 40), (3, 900), (4, 50), (4, 700), (12, 11), (30, 45), (200, 150)];
    for (case, (rows, cols)) in (0..).zip(sizes.repeat(12)) {
        let board = Board::new(rows, cols).unwrap();
        let (start, end) = (Square::new(0, 1), Square::new(rows - 1, cols / 2));
        let percent = [0, 1, 5, 30][case as usize / sizes.len() % 4];
        let is_hole = |&at: &Square| {
            at != start
                && at != end
                && scramble(case << 32 | board.index(at) as u64) % 100 < percent
        };
        let shape = Shape::new(board, board.squares().filter(is_hole)).unwrap();
        let kinds = [Ends::Closed { start }, Ends::Open { start }, Ends::Between { start, end }];
        let ends = kinds[case as usize % 3];
        let trimmed = trim(&shape, Some(ends)).unwrap_or(shape);
        if let MergeResult::Tour(tour) = solve(&trimmed, ends, DEFAULT_BUDGET) {
            tour.into_iter().for_each(&mut add);
        }
    }
    assert_eq!(fingerprint, 10329069621607355818);
}
