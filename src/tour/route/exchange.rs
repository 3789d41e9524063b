//! The renumbering at one join, laid out so that a look-up passes through it without branching.

use super::Span;

/// Four loops, each cut once and wrapping round its own index 0, make the most stretches.
const MOST: usize = 8;

/// An index in a child, with the child's number in its top bits.
pub(super) fn tagged(child: usize, index: u64) -> u64 {
    (child as u64) << 61 | index
}

pub(super) fn untagged(place: u64) -> (usize, u64) {
    ((place >> 61) as usize, place & (u64::MAX >> 3))
}

/// Moves stretches of numbers about, and turns some round.
#[derive(Debug)]
pub(super) struct Exchange {
    /// Where each stretch begins, in rising order, with unused places beyond every number.
    starts: [u64; MOST],
    /// A number becomes `(number ^ flip) + shift`, where `flip` is all ones in a reversed stretch.
    flips_and_shifts: [(u64, u64); MOST],
}

impl Exchange {
    /// Takes the inner numbers of each span to its outer ones.
    pub fn new(spans: &[Span]) -> Self {
        assert!(spans.len() <= MOST, "a join has at most {MOST} stretches");
        let mut exchange = Self { starts: [u64::MAX >> 1; MOST], flips_and_shifts: [(0, 0); MOST] };
        for span in spans {
            let place = spans.iter().filter(|other| other.inner < span.inner).count();
            let flip = if span.reversed { u64::MAX } else { 0 };
            exchange.starts[place] = span.inner;
            exchange.flips_and_shifts[place] =
                (flip, span.to_outer(span.inner).wrapping_sub(span.inner ^ flip));
        }
        exchange
    }

    pub fn apply(&self, number: u64) -> u64 {
        // The top bit of each difference says whether that stretch is still ahead. Comparisons would
        // be compiled to slower vector code.
        let ahead: u64 =
            self.starts[1..].iter().map(|&start| number.wrapping_sub(start) >> 63).sum();
        let (flip, shift) = self.flips_and_shifts[MOST - 1 - ahead as usize];
        (number ^ flip).wrapping_add(shift)
    }
}
