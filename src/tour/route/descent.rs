//! Bulk work on a route: one descent through the pieces that lie in a part of the board.

use super::{Block, Body, Piece, Rect, Route, Span};
use crate::board::Square;
use std::sync::Arc;

/// A piece met on the way down, with the route's indices for its own.
pub(crate) struct Visit<'a> {
    pub piece: &'a Arc<Piece>,
    pub origin: Square,
    pub spans: &'a [Span],
    /// The number of joins above the piece.
    #[allow(dead_code, reason = "only the page reads it")]
    pub depth: u32,
}

impl Visit<'_> {
    pub fn rect(&self) -> Rect {
        Rect::at(self.origin, self.piece.size)
    }

    /// The route's index at a square of this block, named as on the whole board.
    pub fn index_in(&self, block: &Block, square: Square) -> Option<u64> {
        let inner = block.indices[self.piece.size.index(square.relative_to(self.origin))].into();
        self.spans.iter().find(|span| span.holds(inner)).map(|span| span.to_outer(inner))
    }
}

impl Route {
    /// The step (index + 1) on each square of a rectangle of the board, row by row; 0 where the
    /// route never goes.
    pub fn steps(&self, rect: &Rect) -> Vec<u64> {
        let mut out = vec![0; rect.area() as usize];
        self.fill_steps(rect, &mut out);
        out
    }

    /// As [`Self::steps`], into a table that is already there. Unvisited squares may be left alone.
    pub fn fill_steps(&self, rect: &Rect, out: &mut [u64]) {
        self.descend(
            |area| area.intersection(rect).area() > 0,
            |visit| {
                if let Body::Block(block) = &visit.piece.body {
                    copy_steps(visit, block, rect, out);
                }
                true
            },
        );
    }

    /// Visits the pieces whose rectangles are `wanted`, parents first. `visit` says whether to go
    /// on into a piece's children.
    pub fn descend(&self, wanted: impl Fn(&Rect) -> bool, mut visit: impl FnMut(&Visit) -> bool) {
        if self.len() > 0 && wanted(&Rect::at(Square::default(), self.board())) {
            let mut descent =
                Descent { spans: self.spans().collect(), wanted: &wanted, visit: &mut visit };
            descent.enter(&self.root, Square::default(), 0, 0);
        }
    }
}

struct Descent<'a> {
    /// The spans of every piece from the root down to the present one.
    spans: Vec<Span>,
    wanted: &'a dyn Fn(&Rect) -> bool,
    visit: &'a mut dyn FnMut(&Visit) -> bool,
}

impl Descent<'_> {
    fn enter(&mut self, piece: &Arc<Piece>, origin: Square, depth: u32, first_span: usize) {
        let go_on = (self.visit)(&Visit { piece, origin, spans: &self.spans[first_span..], depth });
        let (true, Body::Joined(joined)) = (go_on, &piece.body) else { return };
        let end = self.spans.len();
        for (number, child) in joined.children.iter().enumerate() {
            let origin = child.origin.offset_by(origin);
            if !(self.wanted)(&Rect::at(origin, child.piece.size)) {
                continue;
            }
            for leg in joined.legs.iter().filter(|leg| leg.child == number) {
                for own in first_span..end {
                    self.spans.extend(leg.span.then(self.spans[own]));
                }
            }
            self.enter(&child.piece, origin, depth + 1, end);
            self.spans.truncate(end);
        }
    }
}

fn copy_steps(visit: &Visit, block: &Block, rect: &Rect, out: &mut [u64]) {
    let part = visit.rect().intersection(rect);
    if part != visit.rect() {
        for row in part.rows {
            for square in part.cols.clone().map(|col| Square::new(row, col)) {
                out[rect.index(square)] =
                    visit.index_in(block, square).map_or(0, |index| index + 1);
            }
        }
        return;
    }
    // A whole block is faster to follow along its route, which needs no search among the spans.
    let (out, width) = (&mut out[rect.index(visit.origin)..], rect.cols.len());
    for span in visit.spans {
        let (mut step, stride) =
            (span.to_outer(span.inner) + 1, if span.reversed { -1 } else { 1 });
        for square in &block.squares[span.inner as usize..][..span.len as usize] {
            out[square.row() as usize * width + square.col() as usize] = step;
            step = step.wrapping_add_signed(stride);
        }
    }
}
