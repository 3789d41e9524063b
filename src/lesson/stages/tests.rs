//! The stages from the cover to the tour.

use super::*;
use crate::board::Edge;
use crate::merge::tests::{closed, full, random_case, squares};
use crate::merge::{MergeResult, solve};
use fastrand::Rng;
use std::collections::BTreeSet;

fn unordered([one, other]: Edge) -> Edge {
    assert!(one.attacks(other));
    [one.min(other), one.max(other)]
}

fn moves(stage: &Stage, ends: Ends) -> BTreeSet<Edge> {
    let mut moves = BTreeSet::new();
    for (index, squares) in stage.loops.iter().enumerate() {
        let is_path = index == 0 && !matches!(ends, Ends::Closed { .. });
        let next = squares[1..].iter().chain(squares.first().filter(|_| !is_path));
        moves.extend(squares.iter().zip(next).map(|(&from, &to)| unordered([from, to])));
    }
    moves
}

/// Checks one change, and says what kind it is.
fn check_change(before: &Stage, after: &Stage, ends: Ends) -> ChangeKind {
    let change: &Change = before.next.as_ref().unwrap();
    let mut changed = moves(before, ends);
    assert!(change.removed.iter().all(|&edge| changed.remove(&unordered(edge))));
    assert!(change.added.iter().all(|&edge| changed.insert(unordered(edge))));
    assert_eq!(changed, moves(after, ends));
    if change.kind == ChangeKind::Merge {
        assert_eq!(after.loops.len(), before.loops.len() - 1);
        for (squares, number) in after.loops.iter().zip(&after.numbers) {
            let parts = || before.loops.iter().filter(|part| squares.contains(&part[0]));
            let kept = &before.loops[before.numbers.iter().position(|n| n == number).unwrap()];
            assert!(squares.contains(&kept[0]) && parts().all(|part| part.len() <= kept.len()));
        }
    }
    for (squares, number) in before.loops.iter().zip(&before.numbers) {
        let untouched = after.loops.iter().position(|other| other == squares);
        assert!(untouched.is_none_or(|index| after.numbers[index] == *number));
    }
    change.kind
}

#[test]
fn the_changes_lead_from_a_cover_to_the_tour_and_loops_keep_their_numbers() {
    let (rng, mut kinds) = (&mut Rng::with_seed(7), Vec::new());
    let mut cases: Vec<_> = (0..400).map(|n| random_case(rng, 3 + n % 12, 14, n % 11)).collect();
    let is_searched = |shape: &Shape| {
        let stages = stages(shape, closed(shape)).unwrap();
        stages.stage(stages.len() - 2).next.unwrap().kind == ChangeKind::Search
    };
    let long = (400..=500).map(|half| full(3, 2 * half)).find(is_searched).unwrap();
    cases.push((long.clone(), closed(&long)));
    cases.push((full(1, 1), Ends::Open { start: Square::new(0, 0) }));
    for (shape, ends) in cases {
        let MergeResult::Tour(tour) = solve(&shape, ends, DEFAULT_BUDGET) else {
            assert!(stages(&shape, ends).is_none());
            continue;
        };
        let stages: Stages = stages(&shape, ends).unwrap();
        // The first changes are all merges, so on a long board the last ones are enough.
        let first = stages.len().saturating_sub(12);
        let last: Vec<Stage> = (first..stages.len()).map(|index| stages.stage(index)).collect();
        for stage in &last {
            let mut covered = stage.loops.concat();
            covered.sort();
            assert_eq!(covered, squares(&shape));
            assert_eq!(stage.numbers.iter().collect::<BTreeSet<_>>().len(), stage.loops.len());
        }
        kinds.extend(last.windows(2).map(|pair| check_change(&pair[0], &pair[1], ends)));
        assert_eq!(
            last.last().map(|stage| (&stage.loops, &stage.next)),
            Some((&vec![tour], &None))
        );
    }
    for kind in [ChangeKind::Merge, ChangeKind::Shake, ChangeKind::Search] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
}
