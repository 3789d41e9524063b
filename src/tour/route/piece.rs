//! The pieces that a route is made of, and single look-ups in them.
//!
//! A piece numbers the squares of a rectangle from 0. A block writes that numbering out. A joined
//! piece strings together stretches of its two or four children, which it shares with any other
//! piece that has a child of the same shape.

use super::Span;
use super::exchange::{Exchange, tagged, untagged};
use crate::board::{Board, Edge, Square};
use std::sync::Arc;

/// What the numbering of a piece traces on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Loop,
    Path,
    /// Two paths of equal length, one after the other: the halves of a four-row strip.
    TwoPaths,
}

impl Form {
    /// The number of paths, a loop counting as one.
    pub fn paths(self) -> usize {
        if self == Self::TwoPaths { 2 } else { 1 }
    }
}

#[derive(Debug)]
pub(crate) struct Piece {
    pub size: Board,
    pub form: Form,
    /// The squares at the first and last index, which every join asks for.
    pub ends: Edge,
    pub body: Body,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a box would cost every level of a look-up a load")]
pub(crate) enum Body {
    Block(Block),
    Joined(Joined),
}

#[derive(Debug)]
pub(crate) struct Block {
    /// The square at each index.
    pub squares: Vec<Square>,
    /// The index at each square, row by row; [`Block::UNVISITED`] where the route never goes.
    pub indices: Vec<u32>,
}

impl Block {
    pub const UNVISITED: u32 = u32::MAX;
}

/// A piece in its place within a parent.
#[derive(Clone, Debug)]
pub(crate) struct Child {
    pub piece: Arc<Piece>,
    pub origin: Square,
}

/// A stretch of one child, and where the parent has it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leg {
    pub child: usize,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Joined {
    /// Row by row.
    pub children: Vec<Child>,
    /// The edges that the join took out of the children, and those that it put in.
    pub seam: Seam,
    /// In the order that the knight walks them.
    pub legs: Vec<Leg>,
    /// The first row and column of the later children; the maximum where a side is not split.
    split: Square,
    height: u32,
    downward: Exchange,
    upward: Exchange,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Seam {
    pub cuts: Vec<Edge>,
    pub links: Vec<Edge>,
}

impl Joined {
    pub fn new(children: Vec<Child>, seam: Seam, legs: Vec<Leg>) -> Self {
        let upward: Vec<_> = legs
            .iter()
            .map(|leg| Span { inner: tagged(leg.child, leg.span.inner), ..leg.span })
            .collect();
        let downward: Vec<_> = upward
            .iter()
            .map(|&span| Span { inner: span.outer, outer: span.inner, ..span })
            .collect();
        let last = children[children.len() - 1].origin;
        let [row, col] =
            [last.row(), last.col()].map(|line| if line == 0 { u32::MAX } else { line });
        let (downward, upward) = (Exchange::new(&downward), Exchange::new(&upward));
        let height = 1 + children.iter().map(|child| child.piece.height()).max().unwrap_or(0);
        Self { children, seam, legs, height, split: Square::new(row, col), downward, upward }
    }

    /// The number of the child whose rectangle holds the square.
    pub fn child_holding(&self, square: Square) -> usize {
        usize::from(square.row() >= self.split.row()) * (self.children.len() / 2)
            + usize::from(square.col() >= self.split.col())
    }
}

impl Piece {
    /// A piece written out. The squares are distinct, and unless there are none the size fits in memory.
    pub fn block(size: Board, form: Form, squares: Vec<Square>) -> Arc<Self> {
        let mut indices =
            vec![Block::UNVISITED; if squares.is_empty() { 0 } else { size.area() as usize }];
        for (&square, index) in squares.iter().zip(0..) {
            indices[size.index(square)] = index;
        }
        let ends = [squares.first(), squares.last()].map(|end| end.copied().unwrap_or_default());
        Arc::new(Self { size, form, ends, body: Body::Block(Block { squares, indices }) })
    }

    pub fn len(&self) -> u64 {
        match &self.body {
            Body::Block(block) => block.squares.len() as u64,
            Body::Joined(_) => self.size.area(),
        }
    }

    /// The most joins between this piece and a block.
    pub fn height(&self) -> u32 {
        match &self.body {
            Body::Block(_) => 0,
            Body::Joined(joined) => joined.height,
        }
    }

    /// The square at an index below [`Self::len`].
    pub fn square_at(&self, mut index: u64) -> Square {
        let (mut piece, mut origin) = (self, Square::default());
        loop {
            match &piece.body {
                Body::Block(block) => return block.squares[index as usize].offset_by(origin),
                Body::Joined(joined) => {
                    let number;
                    (number, index) = untagged(joined.downward.apply(index));
                    let child = &joined.children[number];
                    (piece, origin) = (&child.piece, child.origin.offset_by(origin));
                }
            }
        }
    }

    /// The index of a square of the rectangle, unless the piece never goes there.
    pub fn index_of(&self, square: Square) -> Option<u64> {
        match &self.body {
            Body::Block(block) => {
                block.squares.first()?;
                let index = block.indices[self.size.index(square)];
                (index != Block::UNVISITED).then_some(index.into())
            }
            Body::Joined(joined) => {
                let number = joined.child_holding(square);
                let child = &joined.children[number];
                let index = child.piece.index_of(square.relative_to(child.origin))?;
                Some(joined.upward.apply(tagged(number, index)))
            }
        }
    }

    /// Appends the squares at the span's inner indices, in the order of its outer ones.
    pub fn list(&self, origin: Square, span: Span, out: &mut Vec<Square>) {
        match &self.body {
            Body::Block(block) => {
                let squares = block.squares[span.inner as usize..][..span.len as usize].iter();
                let placed = squares.map(|square| square.offset_by(origin));
                if span.reversed { out.extend(placed.rev()) } else { out.extend(placed) }
            }
            Body::Joined(joined) => {
                let mut follow = |leg: &Leg| {
                    if let Some(part) = leg.span.then(span) {
                        let child = &joined.children[leg.child];
                        child.piece.list(child.origin.offset_by(origin), part, out);
                    }
                };
                if span.reversed {
                    joined.legs.iter().rev().for_each(&mut follow);
                } else {
                    joined.legs.iter().for_each(&mut follow);
                }
            }
        }
    }
}
