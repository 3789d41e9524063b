//! All the steps that a text gives, beyond its first flaw too, as runs of knight's moves. The page
//! draws them, and a run that closes short of the whole board is reported as a loop.

use super::{Remark, SMALLEST_CLOSED, SMALLEST_TOUR};
use crate::board::{Board, Shape, Square};
use std::collections::BTreeSet;

/// A longer text gets just its first flaw.
const MOST_STEPS: usize = 1 << 21;
/// Fewer squares often close by chance.
const SHORTEST_LOOP: usize = 8;
const MOST_LOOPS_NAMED: usize = 4;

/// Squares with successive numbers, each a knight's move from the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    /// The number that the text gives its first square.
    pub first: u32,
    pub squares: Vec<Square>,
}

/// The runs of some numbered squares, by their first numbers. A square counts at its first visit,
/// and only if it is on the shape. A number may be on several squares, as when each block of a board
/// is numbered from 1.
pub fn runs(shape: &Shape, steps: impl Iterator<Item = (u32, Square)>) -> Vec<Run> {
    let mut steps: Vec<_> = steps.filter(|it| shape.contains(it.1)).take(MOST_STEPS + 1).collect();
    if steps.len() > MOST_STEPS {
        return Vec::new();
    }
    steps.sort_unstable_by_key(|&(number, square)| (square, number));
    steps.dedup_by_key(|step| step.1);
    steps.sort_unstable();
    let mut is_taken = vec![false; steps.len()];
    let mut runs = Vec::new();
    for start in 0..steps.len() {
        let (mut squares, mut at) = (Vec::new(), Some(start).filter(|&at| !is_taken[at]));
        while let Some(index) = at {
            let (number, square) = steps[index];
            is_taken[index] = true;
            squares.push(square);
            let place_of = |next| steps.binary_search(&(number.wrapping_add(1), next)).ok();
            at = shape.board().moves_from(square).filter_map(place_of).find(|&at| !is_taken[at]);
        }
        runs.extend(into_blocks(steps[start].0, squares));
    }
    runs
}

/// The last square of one block may happen to be a move from the first of the next. So a run that
/// is nothing but loops round rectangles is taken apart into those.
fn into_blocks(first: u32, squares: Vec<Square>) -> Vec<Run> {
    let (mut blocks, mut rest) = (Vec::new(), &squares[..]);
    while !rest.is_empty() {
        let (mut low, mut high) = ([u32::MAX; 2], [0; 2]);
        let ends_block = |&length: &usize| {
            let last = rest[length - 1];
            low = [low[0].min(last.row()), low[1].min(last.col())];
            high = [high[0].max(last.row()), high[1].max(last.col())];
            let bounds = Board::part(high[0] - low[0] + 1, high[1] - low[1] + 1);
            bounds.area() == length as u64 && is_loop(&rest[..length])
        };
        let Some(length) = (1..=rest.len()).find(ends_block) else {
            return vec![Run { first, squares }];
        };
        let first = first + (squares.len() - rest.len()) as u32;
        blocks.push(Run { first, squares: rest[..length].to_vec() });
        rest = &rest[length..];
    }
    blocks
}

fn is_loop(squares: &[Square]) -> bool {
    squares.len() >= SHORTEST_LOOP && squares[0].attacks(squares[squares.len() - 1])
}

/// Names the loops that are short of a board with `length` squares, and says if they look like the
/// pieces of divide and conquer.
pub fn loops(runs: &[Run], board: Board, length: u64) -> Vec<Remark> {
    // Among the runs that a slip leaves, a short one may close by chance.
    let is_alone = runs.iter().all(|run| is_loop(&run.squares));
    let is_short = |run: &&Run| (run.squares.len() as u64) < length;
    let is_meant = |run: &&Run| is_alone || run.squares.len() >= SMALLEST_CLOSED;
    let loops: Vec<_> =
        runs.iter().filter(|run| is_loop(&run.squares)).filter(is_short).filter(is_meant).collect();
    let named = loops.iter().take(MOST_LOOPS_NAMED).map(|run| Remark::Loop {
        first: run.first,
        last: run.first + run.squares.len() as u32 - 1,
    });
    let mut named = Vec::from_iter(named);
    named.dedup();
    let more = (loops.len() - named.len()) as u32;
    let is_piece = |run: &&Run| {
        (run.squares.len() + SMALLEST_TOUR) as u64 <= length && is_made_of_blocks(run, board)
    };
    named
        .into_iter()
        .chain((more > 0).then_some(Remark::MoreLoops { count: more }))
        .chain(loops.iter().any(is_piece).then_some(Remark::JoinMissing))
        .collect()
}

/// Whether each square has as many others beside it, along its row and its column, as in a block.
fn is_made_of_blocks(run: &Run, board: Board) -> bool {
    let is_thick = |lines: BTreeSet<Square>, side: u32| {
        let squares = Vec::from_iter(lines);
        let mut stretches = squares.chunk_by(|a, b| *b == Square::new(a.row(), a.col() + 1));
        stretches.all(|stretch| stretch.len() as u32 >= side.min(4))
    };
    let squares = || run.squares.iter().copied();
    is_thick(squares().collect(), board.cols())
        && is_thick(squares().map(Square::transposed).collect(), board.rows())
}
