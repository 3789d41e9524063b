//! What the unit tests share: random small requests, and plain exhaustive search to compare with.

use crate::board::{Board, Shape, Square};
use crate::request::{Goal, Method, Request};
use crate::tour::Verdict;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use proptest::{collection::vec, option, sample::Index};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Requests on boards of up to 4×6. Most shapes are the squares of a random walk, so that many
/// have a tour; the others have a few random holes.
pub fn small_requests() -> impl Strategy<Value = Request> {
    let sizes = prop_oneof![1 => (1..=3u32, 1..=4u32), 6 => (3..=4u32, 4..=6u32)];
    let choices = (vec(any::<Index>(), 1..22), 0..4, option::of(any::<bool>()), any::<Index>());
    (sizes, choices).prop_filter_map("no request", |((rows, cols), (picks, style, kind, end))| {
        let board = Board::part(rows, cols);
        let all: Vec<_> = board.squares().collect();
        let walk = walk(&board.into(), *picks[0].get(&all), &picks[1..]);
        let (holes, end): (Vec<_>, _) = match style {
            0 => (picks[1..].iter().take(3).map(|pick| *pick.get(&all)).collect(), end.get(&all)),
            1 => (board.squares().filter(|at| !walk.contains(at)).collect(), end.get(&walk)),
            _ => (board.squares().filter(|at| !walk.contains(at)).collect(), walk.last()?),
        };
        let request = Request::on(Shape::new(board, holes).ok()?).start(walk[0]);
        let request = match kind {
            None => request.end(*end),
            Some(is_closed) => request.goal(if is_closed { Goal::Closed } else { Goal::Any }),
        };
        request.method(Method::Merge).build().ok()
    })
}

fn free_moves(shape: &Shape, path: &[Square]) -> Vec<Square> {
    let from = path[path.len() - 1];
    let is_move = |to: &Square| from.row().abs_diff(to.row()) * from.col().abs_diff(to.col()) == 2;
    shape.squares().filter(|to| is_move(to) && !path.contains(to)).collect()
}

/// A legal path that takes one move for each pick, for as long as it has any.
pub fn walk(shape: &Shape, start: Square, picks: &[Index]) -> Vec<Square> {
    let mut path = vec![start];
    for pick in picks {
        let moves = free_moves(shape, &path);
        if !moves.is_empty() {
            path.push(*pick.get(&moves));
        }
    }
    path
}

/// Every tour that answers the request and begins with a legal path, in sorted order.
pub fn tours_beginning_with(request: &Request, path: &[Square]) -> Vec<Vec<Square>> {
    let is_answer = match request.shape.check(path) {
        Verdict::Partial => {
            let onward = |to| tours_beginning_with(request, &[path, &[to]].concat());
            return free_moves(&request.shape, path).into_iter().flat_map(onward).collect();
        }
        _ if request.end.is_some() => path.last() == request.end.as_ref(),
        verdict => verdict == Verdict::Closed || request.goal == Goal::Any,
    };
    Vec::from_iter(is_answer.then(|| path.to_vec()))
}
