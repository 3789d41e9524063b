//! The rules by which a person solves a puzzle, each of which writes one number.
//!
//! A rule looks only at the numbers that are written, so its reason fits in one sentence and needs
//! no pencil marks. More numbers never keep a rule from applying, so the order does not matter.

use super::Level;
use super::graph::{Set, members};
use super::position::{Gap, Position};

/// The most missing numbers in a row that a person is asked to see across, at medium and at hard.
const SHORT_GAP: usize = 3;
const LONG_GAP: usize = 5;

/// Why a step must be on a square. The simplest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// It is the only free square that is a move from the steps before and after.
    Between,
    /// It is the only free square that is a move from the written step beside it.
    OnlyMove { from: usize },
    /// Every way over free squares between two written steps has it there.
    EveryWay { from: usize, to: usize },
    /// The square has only two ways in and out. One is from a written step that lacks only this one.
    TwoWays { from: usize, other: usize },
    /// No other missing step can reach the square. This one lies between two written steps.
    OnlyNumber { from: usize, to: usize },
}

#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub step: usize,
    pub at: usize,
    #[cfg_attr(not(any(feature = "wasm", test)), expect(dead_code, reason = "only hints read it"))]
    pub rule: Rule,
}

fn only(squares: Set) -> Option<usize> {
    squares.is_power_of_two().then(|| squares.trailing_zeros() as usize)
}

impl Position<'_> {
    /// The simplest deduction that the rules of a level make. Among equals it is the first from the
    /// step `near` on.
    pub fn deduce(&self, level: Level, near: usize) -> Option<Deduction> {
        let length = self.graph.len();
        let mut steps = (near..=length).chain(1..near).filter(|&step| self.lacks(step));
        let easy = steps.find_map(|step| self.beside_written(step));
        let across = |lengths: &[usize]| {
            let of_length = |&length| self.gaps().filter(move |gap| gap.len() == length);
            lengths.iter().flat_map(of_length).find_map(|gap| self.every_way(gap))
        };
        match level {
            Level::Easy => easy,
            Level::Medium => easy.or_else(|| across(&[2, SHORT_GAP])),
            Level::Hard => (easy.or_else(|| across(&[2])))
                .or_else(|| self.two_ways())
                .or_else(|| across(&[SHORT_GAP, 4, LONG_GAP]))
                .or_else(|| self.only_number()),
        }
    }

    /// Writes what the rules of a level find until `is_done`, and says whether it got that far.
    pub fn follow(&mut self, level: Level, is_done: impl Fn(&Self) -> bool) -> bool {
        let mut near = 1;
        while !is_done(self) {
            let Some(Deduction { step, at, .. }) = self.deduce(level, near) else { return false };
            self.write(step, at);
            near = step;
        }
        true
    }

    fn beside_written(&self, step: usize) -> Option<Deduction> {
        let moves = |step| self.square_of(step).map(|at| self.graph.neighbours[at] & self.free);
        let (squares, rule) = match (moves(step - 1), moves(step + 1)) {
            (Some(before), Some(after)) => (before & after, Rule::Between),
            (Some(before), None) => (before, Rule::OnlyMove { from: step - 1 }),
            (None, after) => (after?, Rule::OnlyMove { from: step + 1 }),
        };
        Some(Deduction { step, at: only(squares)?, rule })
    }

    fn every_way(&self, gap: Gap) -> Option<Deduction> {
        let rule = Rule::EveryWay { from: gap.first - 1, to: gap.last + 1 };
        let mut steps = self.reach(gap)?.into_iter().zip(gap.first..);
        steps.find_map(|(squares, step)| Some(Deduction { step, at: only(squares)?, rule }))
    }

    fn two_ways(&self) -> Option<Deduction> {
        // An end of the tour needs only one way.
        if self.lacks(1) || self.lacks(self.graph.len()) {
            return None;
        }
        let unfinished =
            self.written().filter(|&(step, _)| self.lacks(step - 1) || self.lacks(step + 1));
        let usable = unfinished.fold(self.free, |set, (_, at)| set | 1 << at);
        members(self.free).find_map(|at| {
            let ways =
                Some(self.graph.neighbours[at] & usable).filter(|it| it.count_ones() == 2)?;
            members(ways & !self.free).find_map(|written| {
                let (from, other) = (self.step_on(written)?, only(ways ^ 1 << written)?);
                let step = if self.lacks(from + 1) { from + 1 } else { from - 1 };
                let is_decided = self.lacks(from - 1) != self.lacks(from + 1);
                is_decided.then_some(Deduction { step, at, rule: Rule::TwoWays { from, other } })
            })
        })
    }

    fn only_number(&self) -> Option<Deduction> {
        let (mut once, mut twice, mut reaches) = (0, 0, Vec::new());
        for gap in self.gaps() {
            let reach = self.reach(Some(gap).filter(|gap| gap.len() <= LONG_GAP)?)?;
            for (squares, step) in reach.into_iter().zip(gap.first..) {
                (once, twice) = (once | squares, twice | once & squares);
                reaches.push((squares, step, gap));
            }
        }
        reaches.into_iter().find_map(|(squares, step, gap)| {
            let rule = Rule::OnlyNumber { from: gap.first - 1, to: gap.last + 1 };
            Some(Deduction { step, at: members(squares & !twice).next()?, rule })
        })
    }
}
