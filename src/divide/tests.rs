//! Every block that any board can need. With the splices, this proves the construction at all sizes.

use super::wide::{self, Needs, QUADRANTS, Role, SHORTEST_SPLIT, SIDE_BY_SIDE, STACKED};
use super::{block, strip::Strip};
use crate::board::existence::{no_closed_tour, no_tour};
use crate::board::{Board, Edge, Square};
use crate::tour::{Verdict, check};
use std::collections::BTreeSet;

/// No block takes more placements than this, which is a fraction of a millisecond.
const PLACEMENT_BOUND: u32 = 1200;

type Request = (Board, Option<Square>, Vec<Edge>);

/// What a piece can be asked for after any sequence of these joins. What a loop is not asked for
/// makes no difference to its other corners, so it may as well be left out all the way down.
fn reachable_needs(joins: &[&[Role]], is_loop: bool) -> BTreeSet<Needs> {
    let mut found = BTreeSet::new();
    let mut pending = vec![Needs::default()];
    while let Some(needs) = pending.pop() {
        if found.insert(needs) {
            pending.extend(joins.iter().copied().flatten().map(|role| role.needs(needs, is_loop)));
        }
    }
    found
}

/// `None` on a board with a closed tour; else each start of an open one.
fn starts(board: Board) -> Vec<Option<Square>> {
    match no_closed_tour(board) {
        None => vec![None],
        Some(_) => {
            board.squares().filter(|&start| no_tour(board, start).is_none()).map(Some).collect()
        }
    }
}

/// Splitting never makes a side of 5, so a block with one comes from a board with one, and that
/// side was never split. Any other block is tried with all that any joins could ask of it.
fn wide_requests() -> Vec<Request> {
    let mut requests = Vec::new();
    for rows in 5..SHORTEST_SPLIT {
        for cols in 5..SHORTEST_SPLIT {
            let joins: &[_] = match (rows, cols) {
                (5, 5) => &[],
                (5, _) => &[SIDE_BY_SIDE],
                (_, 5) => &[STACKED],
                _ => &[QUADRANTS, SIDE_BY_SIDE, STACKED],
            };
            let size = Board::part(rows, cols);
            for needs in reachable_needs(joins, size.area().is_multiple_of(2)) {
                let forced = wide::forced_edges(size, needs);
                requests
                    .extend(starts(size).into_iter().map(|start| (size, start, forced.clone())));
            }
        }
    }
    requests
}

/// A core depends on the strip's length modulo the unit's, on the start's place within the core,
/// and on whether there are units on each side. Strips of up to 40 show every combination.
fn strip_requests() -> Vec<Request> {
    let mut requests = Vec::new();
    for (lines, length) in (3..=4).flat_map(|lines| (lines..=40).map(move |length| (lines, length)))
    {
        for board in [Board::part(lines, length), Board::part(length, lines)] {
            for core in starts(board).into_iter().map(|start| Strip::new(board, None).core(start)) {
                let request = (core.size, core.start, core.forced);
                if !requests.contains(&request) {
                    requests.push(request);
                }
            }
        }
    }
    requests
}

#[test]
fn every_block_that_any_board_can_need_is_found_quickly_and_never_changes() {
    let requests = [wide_requests(), strip_requests()].concat();
    let mut fingerprint = 0u64;
    for (size, start, forced) in &requests {
        let name = format!("{size} from {start:?} with {forced:?}");
        let Some((squares, placements)) = block::search(*size, *start, None, forced) else {
            panic!("{name} was not found")
        };
        assert!(placements <= PLACEMENT_BOUND, "{name} took {placements} placements");

        let verdict = if start.is_some() { Verdict::Open } else { Verdict::Closed };
        assert_eq!(check(*size, &squares), verdict, "{name}");
        assert_eq!(squares[0], start.unwrap_or_default(), "{name}");
        for edge in forced {
            let [a, b] = edge.map(|end| squares.iter().position(|&square| square == end).unwrap());
            assert!(
                a.abs_diff(b) == 1 || (start.is_none() && a.abs_diff(b) == squares.len() - 1),
                "{name}"
            );
        }
        for &square in &squares {
            fingerprint =
                fingerprint.wrapping_mul(1_000_003).wrapping_add(size.index(square) as u64);
        }
    }
    assert_eq!(
        (requests.len(), fingerprint),
        (12_346, 13536924529168542188),
        "links must keep showing the same tours"
    );
}
