//! Knuth's estimate (1975) of the placements that a search makes below a path.
//!
//! A probe goes on from the path by random moves until it has none. If it had a, b, c, … moves to
//! choose from, it takes the tree to have a + ab + abc + … nodes, and the mean of that is exact. But
//! the few probes that get far carry most of the mean, so on a large board a sample falls short.

use crate::board::Square;
use crate::merge::random::Random;
use crate::request::Request;
use crate::search::trail::Trail;

/// The work of a whole estimate, in placements, and of one part of it.
const WORK: u64 = 2_000_000;
const PART: u64 = 20_000;

/// The logarithm of a sum, from those of its terms. The counts themselves overflow an `f64`.
fn add(a: f64, b: f64) -> f64 {
    a.max(b) + (-(a - b).abs()).exp().ln_1p()
}

pub(crate) struct Estimate {
    trail: Trail,
    random: Random,
    work: u64,
    probes: u32,
    /// The natural logarithm of the sum over all probes.
    sum: f64,
}

impl Estimate {
    /// The path must be one that the request's search can reach.
    pub fn new(request: &Request, path: &[Square]) -> Self {
        let mut trail = Trail::new(&Request { start: path.first().copied(), ..request.clone() });
        path[1..].iter().for_each(|&square| trail.place(trail.cell(square)));
        Self { trail, random: Random(0), work: 0, probes: 0, sum: f64::MIN }
    }

    /// Makes some more probes. False if it has made enough.
    pub fn refine(&mut self) -> bool {
        let until = WORK.min(self.work + PART);
        while self.work < until {
            self.probe();
        }
        self.work < WORK
    }

    /// The power of ten of the placements, counting that of the path's own last step.
    pub fn power(&self) -> f64 {
        (self.sum - f64::from(self.probes).ln()) / std::f64::consts::LN_10
    }

    fn probe(&mut self) {
        let (depth, trail) = (self.trail.stack.len(), &mut self.trail);
        // The sum is kept in units of its last term, whose logarithm is kept beside it.
        let (mut last, mut sum) = (0.0, 1.0);
        while let top = trail.top()
            && top.untried != 0
        {
            let count = top.untried.count_ones();
            let mut moves = (0..8).filter(|i| top.untried >> i & 1 == 1);
            let chosen = moves.nth(self.random.below(count as usize)).unwrap_or_default();
            trail.place(trail.neighbour(top.cell, chosen) as u32);
            (last, sum) = (last + f64::from(count).ln(), sum / f64::from(count) + 1.0);
        }
        // A tiny tree needs no more probes than a deep one gets.
        self.work += (trail.stack.len() - depth).max(20) as u64;
        while trail.stack.len() > depth {
            trail.lift();
        }
        (self.sum, self.probes) = (add(self.sum, last + sum.ln()), self.probes + 1);
    }
}
