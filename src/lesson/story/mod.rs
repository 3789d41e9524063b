//! The construction as a story: what each level holds, and which joins to show.

pub(crate) mod branch;
pub(crate) mod colouring;
#[cfg(test)]
mod example;

use crate::board::{Board, Edge, Square};
use crate::tour::route::{Body, Form, Piece, Route, descent::Visit};
use std::sync::Arc;

/// With more joins than this, one stands for each level.
const MOST_JOINS_SHOWN: u64 = 21;

#[derive(Debug)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Story {
    /// From the whole board down. A board that is a single block has none.
    pub levels: Vec<Level>,
    pub blocks: u64,
    /// The pieces that were really built, since equal ones are shared.
    pub pieces: u32,
}

#[derive(Debug)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Level {
    /// The pieces that are divided here, and later joined.
    pub joins: u64,
    /// The parts that the board is in once they are divided.
    pub parts: u64,
    /// Row by row.
    pub shown: Vec<Join>,
}

#[derive(Debug)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Join {
    pub origin: Square,
    pub size: Board,
    pub children: u32,
    /// The top left of the last child, from which the lesson counts the squares of the join.
    pub meeting: Square,
    /// Whether every child is a loop.
    pub loops: bool,
    pub cuts: Vec<Edge>,
    pub links: Vec<Edge>,
}

impl Join {
    fn at(visit: &Visit) -> Option<Self> {
        let Body::Joined(joined) = &visit.piece.body else { return None };
        let placed = |edges: &[Edge]| {
            edges.iter().map(|edge| edge.map(|end| end.offset_by(visit.origin))).collect()
        };
        Some(Self {
            origin: visit.origin,
            size: visit.piece.size,
            children: joined.children.len() as u32,
            meeting: joined.children.last()?.origin.offset_by(visit.origin),
            loops: joined.children.iter().all(|child| child.piece.form == Form::Loop),
            cuts: placed(&joined.seam.cuts),
            links: placed(&joined.seam.links),
        })
    }
}

impl Story {
    pub(crate) fn of(route: &Route) -> Self {
        let mut story = Self { levels: Vec::new(), blocks: 0, pieces: 0 };
        let mut built: Vec<&Arc<Piece>> = Vec::new();
        // Each different piece at one depth, and how many times it occurs there.
        let mut pieces = vec![(route.root(), 1)];
        while !pieces.is_empty() {
            let mut below: Vec<(&Arc<Piece>, u64)> = Vec::new();
            let mut joins = 0;
            for (piece, count) in pieces {
                if !built.iter().any(|known| Arc::ptr_eq(known, piece)) {
                    built.push(piece);
                }
                let Body::Joined(joined) = &piece.body else {
                    story.blocks += count;
                    continue;
                };
                joins += count;
                for child in &joined.children {
                    match below.iter_mut().find(|(known, _)| Arc::ptr_eq(known, &child.piece)) {
                        Some((_, total)) => *total += count,
                        None => below.push((&child.piece, count)),
                    }
                }
            }
            let parts = story.blocks + below.iter().map(|(_, count)| count).sum::<u64>();
            story.levels.extend((joins > 0).then_some(Level { joins, parts, shown: Vec::new() }));
            pieces = below;
        }
        story.pieces = built.len() as u32;
        story.choose_joins(route);
        story
    }

    /// All the joins if they are few; else those on the first way down to the deepest block.
    fn choose_joins(&mut self, route: &Route) {
        let show_all = self.levels.iter().map(|level| level.joins).sum::<u64>() <= MOST_JOINS_SHOWN;
        let deepest = self.levels.len() as u32;
        route.descend(
            |_| true,
            |visit| {
                let Some(level) = self.levels.get_mut(visit.depth as usize) else { return false };
                let is_shown = show_all
                    || level.shown.is_empty() && visit.depth + visit.piece.height() == deepest;
                if let Some(join) = Join::at(visit).filter(|_| is_shown) {
                    let place = level.shown.partition_point(|earlier| earlier.origin < join.origin);
                    level.shown.insert(place, join);
                }
                is_shown
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    pub fn tour(rows: u32, cols: u32) -> crate::tour::Tour {
        crate::solve::solve(Board::part(rows, cols), Square::default())
            .unwrap()
            .into_tour()
            .unwrap()
    }

    #[test]
    fn the_story_counts_the_real_pieces() {
        let counts = |story: &Story| {
            story
                .levels
                .iter()
                .map(|level| (level.joins, level.parts, level.shown.len()))
                .collect::<Vec<_>>()
        };
        assert_eq!(counts(&Story::of(tour(8, 8).route())), []);
        assert_eq!(counts(&Story::of(tour(24, 24).route())), [(1, 4, 1), (4, 16, 4)]);
        let largest = Story::of(tour(Board::MAX_SIDE, Board::MAX_SIDE).route());
        assert!(largest.levels.iter().all(|level| level.shown.len() == 1));
        assert!(
            largest.blocks > 1 << 50 && largest.pieces < 1000,
            "{} {}",
            largest.blocks,
            largest.pieces
        );
    }

    #[test]
    fn the_last_join_puts_its_links_in_the_tour_and_takes_its_cuts_out() {
        for tour in
            [tour(12, 12), tour(10, 12), tour(3, 30), tour(4, 30), tour(15, 15), tour(1000, 1000)]
        {
            let is_move = |edge: &Edge| {
                let apart = tour.step_of(edge[0]).unwrap().abs_diff(tour.step_of(edge[1]).unwrap());
                apart == 1 || tour.is_closed() && apart == tour.board().area() - 1
            };
            let story = Story::of(tour.route());
            let join = &story.levels[0].shown[0];
            assert!(join.meeting > join.origin && join.size.contains(join.meeting));
            assert!(join.links.iter().all(is_move) && !join.cuts.iter().any(is_move), "{tour:?}");
            assert!(
                join.children > 1
                    && join.size == tour.board()
                    && join.loops == (tour.is_closed() && tour.board().rows() > 4)
            );
        }
    }
}
