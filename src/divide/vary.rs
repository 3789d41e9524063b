//! Other blocks for a seed. A block is shuffled, and keeps what the joins rely on: its ends, and the
//! edges that will be cut.

use crate::board::{Edge, Shape, Square};
use crate::merge::Shuffle;
use crate::request::Ends;
use crate::tour::route::{Form, Piece, Route};
use std::sync::Arc;

/// A block in place of a small piece, or the piece itself if there is no seed.
pub(super) fn varied(piece: Arc<Piece>, forced: &[Edge], seed: Option<u64>) -> Arc<Piece> {
    let Some(seed) = seed else { return piece };
    let (size, form) = (piece.size, piece.form);
    let squares = Route::of(piece).squares(0, size.area() as usize);
    let shuffled = |path: &[Square]| {
        // Each of two paths is a tour of the shape that the other leaves.
        let others = squares.iter().filter(|at| form == Form::TwoPaths && !path.contains(at));
        let shape = Shape::new(size, others.copied()).expect("a path has a square");
        let kept: Vec<_> = forced.iter().copied().filter(|edge| shape.contains(edge[0])).collect();
        let (start, end) = (path[0], path[path.len() - 1]);
        let ends =
            if form == Form::Loop { Ends::Closed { start } } else { Ends::Between { start, end } };
        Shuffle { seed, kept: &kept, symmetry: None }.of(&shape, ends, path.to_vec())
    };
    Piece::block(
        size,
        form,
        squares.chunks(squares.len() / form.paths()).flat_map(shuffled).collect(),
    )
}
