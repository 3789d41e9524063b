//! A piece turned by a quarter, for symmetric tours.
//!
//! The turned piece is built anew, with the same sharing as the original. That costs as much memory
//! again, but look-ups and painting need not know that anything was turned.

use super::{Body, Child, Joined, Leg, Piece, Seam};
use crate::board::{Board, Edge, Square};
use std::sync::Arc;

impl Piece {
    /// The piece turned clockwise by a quarter. Every square keeps its index.
    pub fn turned(&self) -> Arc<Self> {
        turned(self, &mut Vec::new())
    }
}

/// The pieces met so far, in order of address, each with its turned copy.
type Known = Vec<(*const Piece, Arc<Piece>)>;

fn turned(piece: &Piece, known: &mut Known) -> Arc<Piece> {
    let address = std::ptr::from_ref(piece);
    let place = |known: &Known| known.partition_point(|&(other, _)| other < address);
    if let Some((_, copy)) = known.get(place(known)).filter(|&&(other, _)| other == address) {
        return copy.clone();
    }
    let (size, form) = (piece.size.transposed(), piece.form);
    let turn = |square| piece.size.turned(square);
    let copy = match &piece.body {
        Body::Block(block) => {
            Piece::block(size, form, block.squares.iter().copied().map(turn).collect())
        }
        Body::Joined(joined) => {
            let origin = |child: &Child| {
                turn(Square::new(child.piece.size.rows() - 1, 0).offset_by(child.origin))
            };
            // Children are numbered row by row, so the turn renumbers them.
            let number = |child: &Child| {
                joined.children.iter().filter(|other| origin(other) < origin(child)).count()
            };
            let mut children = joined.children.clone();
            for child in &joined.children {
                children[number(child)] =
                    Child { piece: turned(&child.piece, known), origin: origin(child) };
            }
            let legs = joined.legs.iter();
            let legs = legs.map(|&leg| Leg { child: number(&joined.children[leg.child]), ..leg });
            let edges = |edges: &[Edge]| edges.iter().map(|edge| edge.map(turn)).collect();
            let seam = Seam { cuts: edges(&joined.seam.cuts), links: edges(&joined.seam.links) };
            let body = Body::Joined(Joined::new(children, seam, legs.collect()));
            Arc::new(Piece { size, form, ends: piece.ends.map(turn), body })
        }
    };
    known.insert(place(known), (address, copy.clone()));
    copy
}

impl Board {
    /// Where a square is once the board has been turned clockwise by a quarter.
    pub(crate) fn turned(self, square: Square) -> Square {
        Square::new(square.col(), self.rows() - 1 - square.row())
    }
}
