//! Why no tour passes through the given steps.

use super::graph::members;
use super::position::{Gap, Position};
use super::search::odd_squares;
use crate::board::Square;
use std::fmt;

/// The simplest reason that was found why a [`Puzzle`](super::Puzzle) has no answer. It prints as a
/// sentence. `from` and `to` are given steps with none given between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc covers its fields")]
pub enum Conflict {
    /// The knight needs at least so many `moves` between the two, which is more than it has.
    TooFar { from: u32, to: u32, moves: u32 },
    /// Each move changes the colour, and the colours of the two do not fit their numbers.
    WrongColour { from: u32, to: u32 },
    /// No way of the right length leads between the two over free squares.
    NoWay { from: u32, to: u32 },
    /// The board has too few squares of one colour for the odd steps, or for the even ones.
    Colours,
    /// No missing number can stand on the `square`.
    Stranded { square: Square },
    /// There is no simple reason, but every possibility was tried.
    Searched,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::TooFar { from, to, moves } => write!(
                f,
                "{from} and {to} are too far apart: the knight needs {moves} moves between them, and has {}",
                to - from
            ),
            Self::WrongColour { from, to } => write!(
                f,
                "each move changes the colour of the square, so {from} and {to} must be on {}, and they are not",
                if (to - from) % 2 == 0 { "the same colour" } else { "different colours" }
            ),
            Self::NoWay { from, to } => {
                write!(f, "no way over free squares leads from {from} to {to} in time")
            }
            Self::Colours => f.write_str(
                "the odd steps share one colour and the even steps the other, and the board has too few squares of one",
            ),
            Self::Stranded { square } => write!(f, "no missing number can stand on {square}"),
            Self::Searched => f.write_str("every possibility was tried"),
        }
    }
}

/// The position must have no answer.
pub(super) fn explain(position: &Position) -> Conflict {
    let graph = position.graph;
    let pairs = || position.written().zip(position.written().skip(1));
    let too_far = pairs().filter_map(|((from, a), (to, b))| {
        let moves = graph.distance(a, b).filter(|&moves| moves > to - from)?;
        Some((
            to - from,
            Conflict::TooFar { from: from as u32, to: to as u32, moves: moves as u32 },
        ))
    });
    let wrong_colour = pairs().filter_map(|((from, a), (to, b))| {
        let is_wrong = (graph.coloured_like(a) >> b & 1) as usize == (to - from) % 2;
        is_wrong.then_some((to - from, Conflict::WrongColour { from: from as u32, to: to as u32 }))
    });
    let no_way = pairs().filter_map(|((from, a), (to, b))| {
        let reach = position.reach(Gap { first: from + 1, last: to - 1 })?;
        let is_cut = reach.contains(&0) || graph.distance(a, b).is_none();
        is_cut.then_some((to - from, Conflict::NoWay { from: from as u32, to: to as u32 }))
    });
    let nearest = |found: &mut dyn Iterator<Item = (usize, Conflict)>| {
        found.min_by_key(|&(apart, _)| apart).map(|(_, conflict)| conflict)
    };
    (nearest(&mut { too_far }).or_else(|| nearest(&mut { wrong_colour })))
        .or_else(|| odd_squares(position).next().is_none().then_some(Conflict::Colours))
        .or_else(|| nearest(&mut { no_way }))
        .or_else(|| stranded(position))
        .unwrap_or(Conflict::Searched)
}

fn stranded(position: &Position) -> Option<Conflict> {
    let graph = position.graph;
    // At an end of the tour, a gap may lead to any square that has a move.
    let reach = |gap| position.reach(gap).unwrap_or_else(|| vec![graph.around(graph.all())]);
    let reached = position.gaps().flat_map(reach).fold(0, |all, squares| all | squares);
    members(position.free & !reached)
        .next()
        .map(|at| Conflict::Stranded { square: graph.squares[at] })
}
