//! How hot each round of combing is, what a loop costs in it, and how long it lasts. A link keeps
//! its tour, so none of these figures may change.

use super::cost::UNIT;
use crate::request::Pattern;

/// The rounds of a whole combing.
pub(crate) const ROUNDS: u32 = 120;
/// In the first rounds loops are free, and one direction may be favoured.
const FREE_ROUNDS: i32 = 35;

/// The settings of one round.
pub struct Round {
    /// In thousandths of [`UNIT`].
    pub temperature: i32,
    /// The cost of each loop.
    pub price: i32,
    /// The weight on all directions but one.
    pub grain: i32,
    /// The steps that the worms make.
    pub work: u64,
}

pub struct Schedule {
    /// At the start, after the free rounds, and at the end.
    temperatures: [i32; 3],
    /// After the free rounds, and at the end.
    prices: [i32; 2],
    grain: i32,
    /// The work of the first round, and the most of any.
    work: [u64; 2],
}

impl Schedule {
    pub fn new(pattern: &Pattern, squares: u64, copies: i32) -> Self {
        let (temperatures, prices, effort) = match pattern {
            Pattern::Straight => ([480, 360, 200], [2, 30], 170),
            Pattern::Untangled => ([700, 700, 300], [24, 80], 140),
            Pattern::Whirl | Pattern::Weave(_) => ([900, 600, 200], [4, 64], 100),
        };
        // Left alone, the regions of a large board settle in different directions, and their borders
        // cost more than they can ever lose. A quarter turn needs two directions.
        let has_grain = matches!(pattern, Pattern::Straight | Pattern::Untangled) && copies < 4;
        // Most of the work is near the edges, so it grows more slowly than the board: by the power 3/4.
        let work = effort * squares.pow(3).isqrt().isqrt() / copies.min(2) as u64;
        Self {
            temperatures,
            prices,
            grain: if has_grain { UNIT / 2 } else { 0 },
            work: [squares / 4 + 4, work],
        }
    }

    pub fn round(&self, round: u32) -> Round {
        let ([hot, warm, cold], [cheap, dear]) = (self.temperatures, self.prices);
        // Most of the tangle goes at once. The first rounds are short, so that it can be watched going.
        let work = (0..round).fold(self.work[0], |work, _| (work + work / 4).min(self.work[1]));
        let priced = round as i32 - FREE_ROUNDS;
        if priced < 0 {
            let temperature = warm + (warm - hot) * priced / FREE_ROUNDS;
            return Round { temperature, price: 0, grain: self.grain, work };
        }
        let between = |from, to| from + (to - from) * priced / (ROUNDS as i32 - FREE_ROUNDS);
        Round { temperature: between(warm, cold), price: between(cheap, dear), grain: 0, work }
    }
}
