//! All the tours at once, as a graph with a level for each square.
//!
//! A way through it from the first state to the last makes one choice at each square, and so is the
//! set of moves of one tour. Each state knows in how many ways it can be finished, which leads
//! straight to the k-th way.

use super::CountError;
use super::budget::Budget;
use super::counts::Counts;
use super::layer::Link;
use super::step::Choice;
use crate::board::Square;
use num_bigint::BigUint;

/// What the sweep did at one square.
pub struct Record {
    pub choices: Vec<Choice>,
    pub links: Vec<Link>,
}

pub struct Level {
    pub choices: Vec<Choice>,
    /// Only those that some tour uses, in the order of their states and then of their choices.
    pub links: Vec<Link>,
    /// The first link of each state.
    firsts: Vec<u32>,
    /// The ways to finish from each state that the links lead to.
    pub ways: Counts,
}

pub struct Diagram {
    /// In the order of the sweep.
    pub squares: Vec<Square>,
    pub levels: Vec<Level>,
    pub total: BigUint,
}

/// One link of each level.
pub type Way = Vec<usize>;

/// The new number of a state from which no tour can be finished.
const DEAD: u32 = u32::MAX;

impl Diagram {
    /// Goes back from the last square, and drops the states that lead to no tour, which are most.
    /// `None` if there is no tour.
    pub fn new(
        squares: Vec<Square>,
        records: Vec<Record>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, CountError> {
        let (mut ways, mut numbers, mut levels) = (Counts::one(budget)?, Vec::new(), Vec::new());
        budget.reserve(&mut numbers, 1)?;
        numbers.push(0);
        for Record { choices, mut links } in records.into_iter().rev() {
            links.retain_mut(|link| {
                link.to = numbers.get(link.to as usize).copied().unwrap_or(DEAD);
                link.to != DEAD
            });
            budget.shrink(&mut links);
            links.sort_unstable_by_key(|link| u64::from(link.from) << 8 | u64::from(link.choice));
            let Some(last) = links.last() else { return Ok(None) };
            numbers.clear();
            budget.reserve(&mut numbers, last.from as usize + 1)?;
            numbers.resize(last.from as usize + 1, DEAD);

            let (mut sums, mut firsts, mut passed) = (Counts::default(), Vec::new(), 0);
            sums.clear_for_sums_of(&ways);
            for (own, number) in links.chunk_by_mut(|one, other| one.from == other.from).zip(0..) {
                numbers[own[0].from as usize] = number;
                budget.reserve(&mut firsts, 1)?;
                firsts.push(passed);
                passed += own.len() as u32;
                sums.reserve(1, budget)?;
                sums.push(&ways, own[0].to as usize);
                own[1..].iter().for_each(|link| sums.add(number as usize, &ways, link.to as usize));
                own.iter_mut().for_each(|link| link.from = number);
            }
            let ways = std::mem::replace(&mut ways, sums);
            levels.push(Level { choices, links, firsts, ways });
        }
        levels.reverse();
        Ok(Some(Self { squares, levels, total: ways.get(0) }))
    }

    /// The way that has `before` others before it, which is fewer than the total.
    pub fn way(&self, mut before: BigUint) -> Way {
        let mut state = 0;
        let choose = |level: &Level| {
            let mut link = level.firsts[state as usize] as usize;
            loop {
                state = level.links[link].to;
                let ways = level.ways.get(state as usize);
                if before < ways {
                    return link;
                }
                before -= ways;
                link += 1;
            }
        };
        self.levels.iter().map(choose).collect()
    }

    /// The way after this one.
    pub fn next(&self, way: &Way) -> Option<Way> {
        let has_sibling = |&depth: &usize| matches!(self.levels[depth].links[way[depth]..], [own, next, ..] if own.from == next.from);
        let turn = (0..way.len()).rfind(has_sibling)?;
        let mut way = way.clone();
        way[turn] += 1;
        for depth in turn + 1..way.len() {
            let state = self.levels[depth - 1].links[way[depth - 1]].to;
            way[depth] = self.levels[depth].firsts[state as usize] as usize;
        }
        Some(way)
    }

    /// The moves of a way, as pairs of places in the sweep, in sorted order.
    pub fn moves(&self, way: &Way) -> impl Iterator<Item = (usize, usize)> {
        self.levels.iter().zip(way).enumerate().flat_map(|(place, (level, &link))| {
            let choice = &level.choices[usize::from(level.links[link].choice)];
            choice.targets.iter().map(move |target| (place, target.place))
        })
    }
}
