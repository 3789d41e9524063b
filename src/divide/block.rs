//! Finds the tour of one block, with given edges forced into it.
//!
//! The search is depth first and tries the square with the fewest ways on first. A bad early choice
//! can cost it dearly, so it starts again with other tie-breaks whenever an attempt runs long. Only
//! finitely many blocks can arise, and the tests run every one. The order of everything here
//! decides which tour a link shows, so it must not change.

use super::vary::varied;
use crate::board::existence::is_on_inner_line;
use crate::board::{Board, Edge, Square};
use crate::tour::route::{Form, Piece};
use std::sync::Arc;

/// A set of squares, a bit each. The largest block is 11×11.
type Set = u128;

const MAX_ATTEMPTS: u32 = 100;

/// Makes the block of a size, with the start of its path if it is no loop, and its forced edges.
pub(super) type Maker<'a> = &'a dyn Fn(Board, Option<Square>, &[Edge]) -> Arc<Piece>;

/// The [`Maker`] of the usual blocks, varied by the seed if there is one.
pub(super) fn seeded(seed: Option<u64>) -> impl Fn(Board, Option<Square>, &[Edge]) -> Arc<Piece> {
    move |size, start, forced| varied(block(size, start, None, forced), forced, seed)
}

/// A loop over the block, or a path from `start` to `end` or anywhere, with all the `forced` edges.
pub(crate) fn block(
    size: Board,
    start: Option<Square>,
    end: Option<Square>,
    forced: &[Edge],
) -> Arc<Piece> {
    let (squares, _) =
        search(size, start, end, forced).expect("the tests find every block that can arise");
    Piece::block(size, if start.is_some() { Form::Path } else { Form::Loop }, squares)
}

/// The block's squares in order, and the number of placements that it took to find them.
pub(super) fn search(
    size: Board,
    start: Option<Square>,
    end: Option<Square>,
    forced: &[Edge],
) -> Option<(Vec<Square>, u32)> {
    let bit = |square| -> Set { 1 << size.index(square) };
    let all: Vec<_> = size.squares().collect();
    let set_of =
        |keep: &dyn Fn(Square) -> bool| all.iter().filter(|&&s| keep(s)).map(|&s| bit(s)).sum();

    // A loop is a path from the corner to one of the corner's two neighbours.
    let first = start.unwrap_or_default();
    let end = if start.is_some() { end.map_or(0, bit) } else { bit(Square::new(2, 1)) };
    let mut partners = vec![0; all.len()];
    for &[a, b] in forced.iter().filter(|&&[a, b]| bit(a) | bit(b) != bit(first) | end) {
        partners[size.index(a)] |= bit(b);
        partners[size.index(b)] |= bit(a);
    }
    let ends_on_corner_colour = first.has_corner_colour() == (all.len() % 2 == 1);
    let has_four_lines = size.rows() == 4 || size.cols() == 4;
    let inner = set_of(&|square| has_four_lines && is_on_inner_line(size, square));
    let mut search = Search {
        neighbours: all.iter().map(|&square| size.moves_from(square).map(bit).sum()).collect(),
        partners,
        inner,
        may_end: set_of(&|square| square.has_corner_colour() == ends_on_corner_colour) & !inner,
        path: Vec::new(),
        random: 1,
        placements: 0,
        limit: 0,
    };

    let free = set_of(&|square| square != first);
    let found = (0..MAX_ATTEMPTS).any(|attempt| {
        search.limit = search.placements + 2 * all.len() as u32 + 16 * attempt;
        search.extend(size.index(first), free, end)
    });
    found.then(|| (search.path.iter().map(|&index| all[index]).collect(), search.placements))
}

struct Search {
    neighbours: Vec<Set>,
    /// The squares that forced edges join to each square.
    partners: Vec<Set>,
    /// The two inner lines, if a side is 4. A tour moves within them once, exactly half way.
    inner: Set,
    may_end: Set,
    path: Vec<usize>,
    random: u32,
    placements: u32,
    limit: u32,
}

impl Search {
    /// Places the knight on `at` and tries to cover `free`, ending on `end` unless that is empty.
    fn extend(&mut self, at: usize, free: Set, end: Set) -> bool {
        self.placements += 1;
        self.path.push(at);
        if free == 0 {
            return true;
        }
        let mut options = self.options(at, free, end);
        let mut ranks = [u32::MAX; 8];
        for (rank, next) in ranks.iter_mut().zip(members(options)) {
            let ways_on = match self.partners[next] & free {
                0 => (self.neighbours[next] & free).count_ones(),
                _ => 1,
            };
            *rank = ways_on << 16 | self.tie_break() << 8 | next as u32;
        }
        while options != 0 && self.placements < self.limit {
            let best = ranks.iter_mut().min().expect("there are eight ranks");
            let next = usize::from(std::mem::replace(best, u32::MAX) as u8);
            options &= !(1 << next);
            if let Some(end) = self.end_after(at, next, free, end)
                && self.extend(next, free & !(1 << next), end)
            {
                return true;
            }
        }
        self.path.pop();
        false
    }

    fn options(&self, at: usize, free: Set, end: Set) -> Set {
        let mut options = match self.partners[at] & free {
            0 => self.neighbours[at] & free,
            partner if partner.is_power_of_two() => partner,
            _ => 0,
        };
        if self.inner >> at & 1 == 1 && self.path.len() != self.neighbours.len() / 2 {
            options &= !self.inner;
        }
        if free == end { options } else { options & !end }
    }

    /// Leaving `at` for `next` takes a way in from its other neighbours. One with a single way left
    /// must be the end; `None` if that cannot be.
    fn end_after(&self, at: usize, next: usize, free: Set, mut end: Set) -> Option<Set> {
        for other in members(self.neighbours[at] & free & !(1 << next)) {
            match (self.neighbours[other] & free).count_ones() {
                0 => return None,
                1 if end == 0 && self.may_end >> other & 1 == 1 => end = 1 << other,
                1 if end != 1 << other => return None,
                _ => {}
            }
        }
        Some(end)
    }

    /// Eight bits of a xorshift generator. It is written out because a library's may change.
    fn tie_break(&mut self) -> u32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.random >> 24
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
