//! A knight's route as a function rather than an array.
//!
//! Each level of divide and conquer holds just a few different shapes. With one piece a shape, the
//! route over 10¹⁸ squares is a few hundred pieces, and a look-up descends through about thirty.
//! Bulk work descends once and then copies from blocks. Indices here count from 0.

pub(crate) mod descent;
mod exchange;
mod piece;
mod rect;
mod span;
mod turned;

pub(crate) use piece::{Block, Body, Child, Form, Joined, Leg, Piece, Seam};
pub(crate) use rect::Rect;
pub(crate) use span::Span;

use crate::board::{Board, Shape, Square};
use std::sync::Arc;

/// A sequence of distinct squares: a tour, or the beginning of one.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    root: Arc<Piece>,
    shape: Shape,
    /// The root's index at which the route begins. Any start on a loop is the same loop, turned.
    turn: u64,
}

impl Route {
    /// The piece in its own order.
    pub fn of(root: Arc<Piece>) -> Self {
        Self { shape: root.size.into(), root, turn: 0 }
    }

    /// The piece from one of its squares: any square of a loop, the first of a path.
    pub fn starting_at(root: Arc<Piece>, start: Square) -> Self {
        let turn = root.index_of(start).expect("the start is on the piece");
        Self { turn, ..Self::of(root) }
    }

    /// A route written out. The squares are distinct, and unless there are none the board fits in memory.
    pub fn listed(shape: impl Into<Shape>, squares: Vec<Square>) -> Self {
        let shape = shape.into();
        let closes = squares.len() as u64 == shape.length()
            && matches!(squares[..], [first, .., last] if last.attacks(first));
        let form = if closes { Form::Loop } else { Form::Path };
        Self { root: Piece::block(shape.board(), form, squares), shape, turn: 0 }
    }

    pub fn root(&self) -> &Arc<Piece> {
        &self.root
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn board(&self) -> Board {
        self.root.size
    }

    pub fn len(&self) -> u64 {
        self.root.len()
    }

    pub fn is_closed(&self) -> bool {
        self.root.form == Form::Loop
    }

    /// The root's indices as the route's: from the turn to the end, then the rest.
    fn spans(&self) -> impl Iterator<Item = Span> {
        let rest = self.len() - self.turn;
        [
            Span { inner: self.turn, outer: 0, len: rest, reversed: false },
            Span { inner: 0, outer: rest, len: self.turn, reversed: false },
        ]
        .into_iter()
        .filter(|span| span.len > 0)
    }

    pub fn square_at(&self, index: u64) -> Option<Square> {
        (index < self.len()).then(|| self.root.square_at((index + self.turn) % self.len()))
    }

    pub fn index_of(&self, square: Square) -> Option<u64> {
        let index = self.root.index_of(self.board().contains(square).then_some(square)?)?;
        Some((index + self.len() - self.turn) % self.len())
    }

    /// The squares at `count` indices from `first`, all of which exist.
    pub fn squares(&self, first: u64, count: usize) -> Vec<Square> {
        let mut out = Vec::with_capacity(count);
        for span in self.spans().filter_map(|span| span.clipped(first, count as u64)) {
            self.root.list(Square::default(), span, &mut out);
        }
        out
    }
}
