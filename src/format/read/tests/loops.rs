//! What is read beyond the first flaw, and the loops that a missing join leaves.

use super::*;

/// A table of 12×12 with a closed tour in each quarter, numbered from these, or left at 0.
fn quarters(firsts: [u64; 4]) -> String {
    let block = tour(6, 6, Square::default());
    let cell = |row: u32, col: u32| match firsts[(row / 6 * 2 + col / 6) as usize] {
        0 => "0".into(),
        first => (block.step_of(Square::new(row % 6, col % 6)).unwrap() + first - 1).to_string(),
    };
    let rows = (0..12).map(|row| (0..12).map(|col| cell(row, col)).collect());
    laid_out(&rows.collect(), TABLES[0])
}

#[test]
fn loops_that_are_not_joined_are_named_however_they_are_numbered() {
    let from = |first| Remark::Loop { first, last: first + 35 };
    for (firsts, named) in [
        ([0, 0, 73, 0], vec![from(73)]),
        ([1, 0, 0, 0], vec![from(1)]),
        ([1, 37, 73, 109], vec![from(1), from(37), from(73), from(109)]),
        ([1, 1, 1, 1], vec![from(1), Remark::MoreLoops { count: 3 }]),
    ] {
        let report = judged(&quarters(firsts));
        assert_eq!(report.remarks[..named.len() + 1], [named, vec![Remark::JoinMissing]].concat());
        let lengths = Vec::from_iter(report.runs.iter().map(|run| run.squares.len()));
        assert_eq!(lengths, vec![36; firsts.iter().filter(|&&first| first > 0).count()]);
    }
}

#[test]
fn a_list_that_goes_round_one_block_again_is_a_loop_on_its_stated_board() {
    let block = written(&tour(6, 6, Square::default()), Format::Pairs);
    let report = judged(&format!("12x12\n{}", block.repeat(4)));
    assert_eq!(report.remarks, [Remark::Loop { first: 1, last: 36 }, Remark::JoinMissing]);
}

#[test]
fn the_steps_after_a_flaw_are_kept() {
    let report = judged("1 4 7 10\n12 9 2 0\n3 6 11 8");
    let runs = Vec::from_iter(report.runs.iter().map(|run| (run.first, run.squares.len())));
    assert_eq!((report.squares.len(), runs, report.remarks), (4, vec![(1, 4), (6, 7)], vec![]));
}
