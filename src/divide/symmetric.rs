//! Closed tours of even square boards that look the same after a half or a quarter turn.
//!
//! The board is four quadrants, and the later ones are turned copies of the earlier. How they are
//! joined depends on whether a quadrant's side is even or odd. 6×6 and 8×8 are searched.

use super::{block, splice::splice, vary::varied, wide};
use crate::board::{Board, Edge, Square};
use crate::merge::Shuffle;
use crate::request::{Ends, Symmetry};
use crate::tour::route::{Body, Child, Form, Piece, Seam};
use std::sync::Arc;

/// A loop over a board for which the symmetry is offered.
pub(super) fn build(board: Board, symmetry: Symmetry, seed: Option<u64>) -> Arc<Piece> {
    match board.rows() / 2 {
        ..5 => searched(board, symmetry, seed),
        half if half % 2 == 0 => from_loops(board, seed),
        _ => from_paths(board, symmetry, seed),
    }
}

/// The usual join of four loops is the same after a half turn, so only its lower loops change.
fn from_loops(board: Board, seed: Option<u64>) -> Arc<Piece> {
    let usual = wide::build(board, None, &block::seeded(seed));
    let Body::Joined(joined) = &usual.body else { unreachable!("a side from 12 is split") };
    let mut children = joined.children.clone();
    for upper in [0, 1] {
        children[3 - upper].piece = children[upper].piece.turned().turned();
    }
    splice(children, joined.seam.clone(), Form::Loop, &[])
}

/// Each quadrant has a path that ends a knight's move from the start of the next one's.
fn from_paths(board: Board, symmetry: Symmetry, seed: Option<u64>) -> Arc<Piece> {
    let half = board.rows() / 2;
    let first = quadrant(half, seed);
    let second = match symmetry {
        Symmetry::Quarter => first.turned(),
        // Another path, so that the tour has no more symmetry than was asked for.
        Symmetry::Half => quadrant(half, Some(!seed.unwrap_or(0))).turned(),
    };
    let [third, fourth] = [&first, &second].map(|piece| piece.turned().turned());
    let children = [(first, 0, 0), (second, 0, half), (fourth, half, 0), (third, half, half)]
        .map(|(piece, row, col)| Child { piece, origin: Square::new(row, col) });
    let [start, end] = children[0].piece.ends;
    let turn = |link: &Edge| Some(link.map(|square| board.turned(square)));
    let links = std::iter::successors(Some([end, board.turned(start)]), turn).take(4).collect();
    splice(children.into(), Seam { cuts: Vec::new(), links }, Form::Loop, &[])
}

/// A path over the top left quadrant from its inner corner to the square two above that. Joins keep
/// the ends of a path, so only the block in that corner needs to know.
fn quadrant(side: u32, seed: Option<u64>) -> Arc<Piece> {
    let block = |size, start: Option<Square>, forced: &[Edge]| {
        let end = start.map(|start| Square::new(start.row() - 2, start.col()));
        varied(block::block(size, start, end, forced), forced, seed)
    };
    wide::build(Board::part(side, side), Some(Square::new(side - 1, side - 1)), &block)
}

fn searched(board: Board, symmetry: Symmetry, seed: Option<u64>) -> Arc<Piece> {
    let start = Square::default();
    let mut squares = vec![start];
    assert!(extend(board, symmetry, &mut squares), "the tests find each of these tours");
    for earlier in 0..board.area() as usize - squares.len() {
        squares.push(symmetry.turned(board, squares[earlier]));
    }
    if let Some(seed) = seed {
        let shuffle = Shuffle { seed, kept: &[], symmetry: Some(symmetry) };
        squares = shuffle.of(&board.into(), Ends::Closed { start }, squares);
    }
    Piece::block(board, Form::Loop, squares)
}

/// Backtracks to a path that covers the board together with its copies, and leads on to the next.
fn extend(board: Board, symmetry: Symmetry, path: &mut Vec<Square>) -> bool {
    let turn = |square: &Square| Some(symmetry.turned(board, *square));
    let last = path[path.len() - 1];
    if path.len() * symmetry.copies() == board.area() as usize {
        return last.attacks(symmetry.turned(board, path[0]));
    }
    let is_free = |square: &Square| {
        let mut copies = std::iter::successors(Some(*square), turn).take(symmetry.copies());
        copies.all(|copy| !path.contains(&copy))
    };
    // The last square is a copy of one of the corner's two neighbours, which must stay free.
    if !board.moves_from(path[0]).any(|square| is_free(&square)) {
        return false;
    }
    let options: Vec<_> = board.moves_from(last).filter(is_free).collect();
    for next in options {
        path.push(next);
        if extend(board, symmetry, path) {
            return true;
        }
        path.pop();
    }
    false
}
