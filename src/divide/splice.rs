//! Joins pieces: takes some edges out, puts some in, and follows the result.

use crate::board::{Board, Edge, Square};
use crate::tour::route::{Body, Child, Form, Joined, Leg, Piece, Seam, Span};
use std::sync::Arc;

/// A part of a child that no cut divides.
struct Stretch {
    leg: Leg,
    /// The squares at its lowest and highest index, as the parent names them.
    ends: Edge,
}

/// Joins children, given row by row, into a piece of the given form. `starts` holds the first
/// square of each path; a loop needs none.
pub(super) fn splice(
    children: Vec<Child>,
    seam: Seam,
    form: Form,
    starts: &[Square],
) -> Arc<Piece> {
    let mut stretches = Vec::with_capacity(2 * children.len());
    let mut links = Vec::with_capacity(seam.links.len() + children.len());
    links.extend(&seam.links);
    for (number, child) in children.iter().enumerate() {
        cut_up(number, child, &seam.cuts, &mut stretches, &mut links);
    }

    let loop_start = [stretches[0].ends[0]];
    let mut legs = Vec::with_capacity(stretches.len());
    let (mut walked, mut last_square) = (0, Square::default());
    let starts = if form == Form::Loop { &loop_start } else { starts };
    for &start in starts {
        let mut next = Some(start);
        while let Some(entry) = next
            && let Some(found) = stretches.iter().position(|stretch| stretch.ends.contains(&entry))
        {
            let Stretch { leg, ends } = stretches.remove(found);
            let reversed = entry != ends[0];
            legs.push(Leg { span: Span { outer: walked, reversed, ..leg.span }, ..leg });
            walked += leg.span.len;
            last_square = ends[usize::from(!reversed)];
            next = take_link(&mut links, last_square);
        }
    }
    assert!(stretches.is_empty(), "the seam leaves no stretch behind");

    let last = &children[children.len() - 1];
    let (rows, cols) = (last.piece.size.rows(), last.piece.size.cols());
    let size = Board::part(last.origin.row() + rows, last.origin.col() + cols);
    Arc::new(Piece {
        size,
        form,
        ends: [starts[0], last_square],
        body: Body::Joined(Joined::new(children, seam, legs)),
    })
}

/// Divides a child at the cuts that lie on it. A loop's move from its last index to its first
/// becomes one more link, unless that is the edge to cut.
fn cut_up(
    number: usize,
    child: &Child,
    cuts: &[Edge],
    stretches: &mut Vec<Stretch>,
    links: &mut Vec<Edge>,
) {
    let Child { piece, origin } = child;
    let square_at = |index| piece.square_at(index).offset_by(*origin);
    let index_of = |square: Square| {
        let row = square.row().checked_sub(origin.row())?;
        let own = Square::new(row, square.col().checked_sub(origin.col())?);
        piece.index_of(piece.size.contains(own).then_some(own)?)
    };

    let len = piece.len();
    let [first, last] = piece.ends.map(|end| end.offset_by(*origin));
    // Each break is an index, with the square before it and its own.
    let mut breaks = Vec::with_capacity(4);
    breaks.push((len, [last, first]));
    let mut wraps = piece.form == Form::Loop;
    if piece.form == Form::TwoPaths {
        breaks.push((len / 2, [square_at(len / 2 - 1), square_at(len / 2)]));
    }
    for &[from, to] in cuts {
        match index_of(from).zip(index_of(to)) {
            None => {}
            Some((a, b)) if a + 1 == b => breaks.push((b, [from, to])),
            Some((a, b)) if b + 1 == a => breaks.push((a, [to, from])),
            Some((a, b)) => {
                assert!(
                    wraps && a.abs_diff(b) == len - 1,
                    "a child has every edge that is cut from it"
                );
                wraps = false;
            }
        }
    }
    links.extend(wraps.then_some([last, first]));

    let (mut inner, mut entry) = (0, first);
    while let Some(&(end, [exit, next_entry])) = breaks.iter().filter(|(end, _)| *end > inner).min()
    {
        let leg = Leg { child: number, span: Span { inner, ..Span::identity(end - inner) } };
        stretches.push(Stretch { leg, ends: [entry, exit] });
        (inner, entry) = (end, next_entry);
    }
}

/// Uses up a link that has one end on `from`, and gives its other end.
fn take_link(links: &mut Vec<Edge>, from: Square) -> Option<Square> {
    let [a, b] = links.remove(links.iter().position(|link| link.contains(&from))?);
    Some(if a == from { b } else { a })
}
