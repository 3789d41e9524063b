//! Tests of loop merging. Every tour goes to the verifier, and every proof is counted again.

mod lasting;
mod proofs;
mod recount;
mod solving;
mod trimming;

use super::{MergeResult, solve};
use crate::board::{Board, Shape, Square};
use crate::request::{DEFAULT_BUDGET, Ends};
use crate::request::{Goal, Request};
use fastrand::Rng;

/// The shape whose holes are drawn as `#`.
fn drawn(rows: &[impl AsRef<str>]) -> Shape {
    let board = Board::new(rows.len() as u32, rows[0].as_ref().len() as u32).unwrap();
    let mark = |at: &Square| rows[at.row() as usize].as_ref().as_bytes()[at.col() as usize];
    Shape::new(board, board.squares().filter(|at| mark(at) == b'#')).unwrap()
}

pub fn squares(shape: &Shape) -> Vec<Square> {
    shape.squares().collect()
}

pub fn closed(shape: &Shape) -> Ends {
    Ends::Closed { start: squares(shape)[0] }
}

/// A board with about `percent` holes and ends of any kind, on which the colours balance.
pub fn random_case(rng: &mut Rng, rows: u32, cols: u32, percent: u32) -> (Shape, Ends) {
    let board = Board::new(rows, cols).unwrap();
    let mut all: Vec<Square> = board.squares().collect();
    rng.shuffle(&mut all);
    let (mut one, mut other): (Vec<_>, Vec<_>) =
        all.iter().partition(|at| at.has_corner_colour() == all[0].has_corner_colour());
    let (kind, is_odd) = (rng.u8(..3), rng.bool());
    let surplus = usize::from(kind > 0 && is_odd);
    let pairs = (rows * cols * (100 - percent) / 200).max(1) as usize;
    let pairs = pairs.min(one.len() - surplus).min(other.len());
    let holes = [one.split_off(pairs + surplus), other.split_off(pairs)].concat();
    let start = one[0];
    let ends = match kind {
        0 => Ends::Closed { start },
        1 => Ends::Open { start },
        _ => Ends::Between { start, end: if is_odd { one[1] } else { other[0] } },
    };
    (Shape::new(board, holes).unwrap(), ends)
}

/// What is left of a board after a random legal path, from the path's last square.
fn random_game(rng: &mut Rng, rows: u32, cols: u32) -> (Shape, Ends) {
    let board = Board::new(rows, cols).unwrap();
    let (mut start, mut path) = (Square::new(rng.u32(..rows), rng.u32(..cols)), Vec::new());
    let mut is_free = vec![true; board.area() as usize];
    // A careful player mostly takes the square with the fewest ways on, and so gets further.
    let care = [0, 50, 90, 98][rng.usize(..4)];
    for _ in 0..rng.u32(..rows * cols) {
        is_free[board.index(start)] = false;
        let ways = |from| board.moves_from(from).filter(|&to| is_free[board.index(to)]);
        let is_careful = rng.u32(..100) < care;
        let rank = |&to: &Square| (if is_careful { ways(to).count() } else { 0 }, rng.u32(..));
        let Some(next) = ways(start).min_by_key(rank) else { break };
        path.push(std::mem::replace(&mut start, next));
    }
    (Shape::new(board, path).unwrap(), Ends::Open { start })
}

/// The shape that trimming makes for the given ends, or else for a closed tour.
fn trim(shape: &Shape, given: Option<Ends>) -> Option<Shape> {
    let request = Request::on(shape.clone()).start(given.map(Ends::start));
    let request = match given {
        Some(Ends::Open { .. }) => request.goal(Goal::Any),
        Some(Ends::Between { end, .. }) => request.end(end),
        _ => request,
    };
    super::trim::trim(&request.build().unwrap()).ok().map(|trimmed| trimmed.shape)
}

/// Whether there is a tour, by a result that has been checked.
fn has_tour(shape: &Shape, ends: Ends) -> bool {
    let result = solve(shape, ends, DEFAULT_BUDGET);
    recount::verify(shape, ends, &result);
    matches!(result, MergeResult::Tour(_))
}

pub fn full(rows: u32, cols: u32) -> Shape {
    Board::new(rows, cols).unwrap().into()
}

/// The places of a square board that pass the test, which gets their offsets from the centre.
fn figure(side: u32, is_inside: impl Fn(i32, i32) -> bool) -> Shape {
    let (board, half) = (Board::new(side, side).unwrap(), side as i32 / 2);
    let is_hole = |at: &Square| !is_inside(at.row() as i32 - half, at.col() as i32 - half);
    Shape::new(board, board.squares().filter(is_hole)).unwrap()
}
