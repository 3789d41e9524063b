//! Checks a result without any of the solver's code.

use super::squares;
use crate::board::{Shape, Square};
use crate::merge::{MergeResult, Proof};
use crate::request::Ends;
use crate::tour::Verdict;
use std::collections::BTreeSet;

fn is_light(at: Square) -> bool {
    (at.row() + at.col()).is_multiple_of(2)
}

pub fn neighbours_of(shape: &Shape, at: Square) -> impl Iterator<Item = Square> {
    shape.board().moves_from(at).filter(|&to| shape.contains(to))
}

fn neighbours_of_all(shape: &Shape, set: &[Square]) -> BTreeSet<Square> {
    set.iter().flat_map(|&at| neighbours_of(shape, at)).collect()
}

/// Panics unless the result is a tour with these ends or a proof that holds.
pub fn verify(shape: &Shape, ends: Ends, result: &MergeResult) {
    match result {
        MergeResult::Tour(tour) => {
            assert_eq!(tour[0], ends.start());
            let verdict = shape.check(tour);
            assert!(matches!(verdict, Verdict::Closed | Verdict::Open), "{verdict:?}");
            match ends {
                Ends::Closed { .. } => assert_eq!(verdict, Verdict::Closed),
                Ends::Between { end, .. } => assert_eq!(tour.last(), Some(&end)),
                Ends::Open { .. } => {}
            }
        }
        MergeResult::Proof(proof) => recount(shape, ends, proof),
        MergeResult::GaveUp => panic!("gave up on {ends:?} of {shape:?}"),
    }
}

fn recount(shape: &Shape, ends: Ends, proof: &Proof) {
    let all = squares(shape);
    // Colours alternate from the start, which tells the colour of every step.
    let is_light_step = |step: usize| is_light(ends.start()) == step.is_multiple_of(2);
    let ends_light = is_light_step(all.len() - 1);
    match proof {
        Proof::Colours { light, dark, least, most } => {
            assert_eq!(*light as usize, all.iter().filter(|&&at| is_light(at)).count());
            assert_eq!((light + dark) as usize, all.len());
            assert!(!(least..=most).contains(&&(*light as i32 - *dark as i32)));
            let can_end = match ends {
                Ends::Closed { start } => is_light(start) != ends_light,
                Ends::Between { end, .. } => is_light(end) == ends_light,
                Ends::Open { .. } => true,
            };
            let light_steps = (0..all.len()).filter(|&step| is_light_step(step)).count();
            assert!(!can_end || light_steps != *light as usize);
        }
        Proof::Parts { squares, others } => {
            assert!(
                squares.is_sorted_by(|a, b| a < b) && squares.iter().all(|&at| shape.contains(at))
            );
            assert!((1..=*others as usize).contains(&squares.len()));
            assert_eq!(squares.len() + *others as usize, all.len());
            assert!(
                neighbours_of_all(shape, squares).is_subset(&squares.iter().copied().collect())
            );
        }
        Proof::TooFewMoves { squares, neighbours, needed, available, ends_on_other_colour } => {
            let colour = is_light(squares[0]);
            assert!(squares.is_sorted_by(|a, b| a < b));
            assert!(squares.iter().all(|&at| shape.contains(at) && is_light(at) == colour));
            assert!(neighbours.iter().eq(&neighbours_of_all(shape, squares)));
            let moves = |&at: &Square| match ends {
                Ends::Open { start } if at == start => 1,
                Ends::Between { start, end } if at == start || at == end => 1,
                _ => 2,
            };
            let is_free = matches!(ends, Ends::Open { .. });
            let may_end = is_free && colour == ends_light && squares[..] != [ends.start()];
            assert_eq!(*ends_on_other_colour, is_free && colour != ends_light);
            assert_eq!(
                *needed as usize + usize::from(may_end),
                squares.iter().map(moves).sum::<usize>()
            );
            let given = |at: &Square| {
                let ways = neighbours_of(shape, *at).filter(|to| squares.binary_search(to).is_ok());
                ways.count().min(moves(at))
            };
            assert_eq!(*available as usize, neighbours.iter().map(given).sum::<usize>());
            assert!(needed > available && all.len() > 2);
        }
        // Only another search can confirm this one, and the tests that have one compare with it.
        Proof::Searched => {}
    }
}
