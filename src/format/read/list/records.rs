//! Finds the part of a text that lists squares, as a run of records of one format.
//!
//! A record is the two numbers of a square and all that follows up to the next square, such as a
//! move number or a time. The run with the most knight's moves is found first, as a maximum-sum
//! subarray for each length of record. It is then extended over the neighbouring records of the
//! same format, whether or not their moves are legal.

use super::{Item, count_moves, is_move};
use crate::format::read::gap::{BREAKS, CLOSES, Gap, OPENS};
use crate::format::read::scan::{Token, names, numbers};
use crate::format::read::text::Text;
use crate::format::read::{Layout, Unreadable};
use std::ops::Range;

/// The most numbers in a record. The date and time of a log take seven.
const LONGEST: usize = 14;
/// The bytes that a number needs until its list has been judged.
const NUMBER_BYTES: usize = 20;

/// A record is known by the index of its square's first number.
pub struct Records<'a> {
    pub text: &'a Text<'a>,
    pub layout: Layout,
    tokens: Vec<(Token, Gap)>,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub first: usize,
    pub last: usize,
    /// The numbers in a record.
    pub period: usize,
}

impl Run {
    pub fn len(self) -> usize {
        (self.last - self.first) / self.period + 1
    }

    pub fn records(self) -> impl Iterator<Item = usize> + Clone {
        (self.first..self.last + 1).step_by(self.period)
    }
}

impl<'a> Records<'a> {
    /// `Err` if the numbers are more than a list in so short a range could have.
    pub fn new(
        text: &'a Text,
        range: Range<usize>,
        layout: Layout,
        has_fractions: bool,
    ) -> Result<Self, Unreadable> {
        let (most, mut last) = (text.room(range.len()) / NUMBER_BYTES, range.start);
        // A vector that grows leaves its earlier blocks with the allocator, some 30 MB in all.
        let mut tokens = Vec::with_capacity(most.min(range.len() / 3));
        let add = |(token, end): (Token, usize)| {
            let between = text.bytes.get(last..token.at as usize).unwrap_or_default();
            tokens.push((token, Gap::of(between, layout == Layout::Algebraic)));
            last = end;
        };
        match layout {
            Layout::Algebraic => names(&text.bytes, range).take(most).for_each(add),
            _ => numbers(&text.bytes, range, has_fractions).take(most).for_each(add),
        }
        (tokens.len() < most)
            .then_some(Self { text, layout, tokens })
            .ok_or(Unreadable::TooManyNumbers)
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn gap(&self, index: usize) -> Gap {
        self.tokens[index].1
    }

    pub fn pair(&self, record: usize) -> (i32, i32) {
        (self.tokens[record].0.value, self.tokens[record + 1].0.value)
    }

    #[inline]
    pub fn item(&self, record: usize) -> Item {
        let end = self.text.end_of(self.tokens[record + 1].0.at) as u32;
        Item { pair: self.pair(record), at: self.tokens[record].0.at, end }
    }

    /// A chess name is two numbers, so a record begins only at every second one.
    fn stride(&self) -> usize {
        1 + usize::from(self.layout == Layout::Algebraic)
    }

    /// Whether a square has the same text between its row and column as one that is known.
    pub fn are_alike(&self, known: usize, record: usize) -> bool {
        let x = self.gap(known + 1);
        let is_wrapped = |y: Gap| (x.words, x.signs) == (y.words, y.signs) && x.signs != 0;
        self.tokens.get(record + 1).is_some_and(|&(_, y)| x == y || is_wrapped(y))
            && record.is_multiple_of(self.stride())
    }

    /// Whether it is plainly written as a square, as `(1,2)` and `b3` are.
    pub fn is_marked(&self, record: usize) -> bool {
        let is_closed = self.tokens.get(record + 2).is_none_or(|next| next.1.has(CLOSES));
        self.layout == Layout::Algebraic || self.gap(record).has(OPENS) && is_closed
    }

    pub fn moves(&self, run: Run) -> usize {
        count_moves(run.records().map(|record| self.pair(record)))
    }

    /// Whether its row or column numbers hardly ever decrease, which a route's do. This detects a
    /// dump such as `board[0][1] = 16` for each square, and move numbers mistaken for coordinates.
    pub fn is_in_order(&self, run: Run, moves: usize) -> bool {
        let falls = |axis: usize| {
            let values = run.records().map(|it| self.tokens[it + axis].0.value);
            values.clone().zip(values.skip(1)).filter(|(a, b)| a > b).count()
        };
        (run.period > 2 || self.stride() > 1)
            && run.len() > moves + 5
            && falls(0).min(falls(1)) <= run.len() / 20
    }

    /// The run of records with the most knight's moves, extended over its neighbours of the same format.
    pub fn best_run(&self, within: Range<usize>) -> Option<Run> {
        let (mut best, mut most) = (None::<Run>, 0);
        for period in (2..=LONGEST).step_by(self.stride()) {
            for first in (within.start..within.start + period).step_by(self.stride()) {
                // No record scores more than 5.
                if best.is_some()
                    && most as usize * period >= 5 * within.len().saturating_sub(period)
                {
                    break;
                }
                let (mut run, mut score) = (Run { first, last: first, period }, 0i64);
                for next in (first..within.end.saturating_sub(1)).step_by(period) {
                    let (from, to, is_marked) =
                        (self.pair(run.last), self.pair(next), self.is_marked(next));
                    score += match (is_move(from, to), is_marked) {
                        _ if from == to => -5,
                        (true, _) => 4 + i64::from(is_marked),
                        (false, true) => 1,
                        (false, false) => -2,
                    };
                    if score <= 0 || !self.are_alike(run.last, next) {
                        (run.first, score) = (next, is_marked.into());
                    }
                    run.last = next;
                    // Of equals the later wins, since a move number comes before its square.
                    if score > most || score == most && best.is_some_and(|it| it.period == period) {
                        (best, most) = (Some(run), score);
                    }
                }
            }
        }
        Some(self.extended(best?, within))
    }

    /// Extends a run from its middle, for as long as the words between the squares are the usual
    /// ones. A remark changes them once, and so ends the run. If they change all the time, as `up`
    /// and `left` do, they are ignored.
    fn extended(&self, mut run: Run, within: Range<usize>) -> Run {
        let Run { first, period, .. } = run;
        // A square that is only repeated scores as a run of one record. It takes two records to
        // show the format, so the one before is added.
        if run.len() == 1
            && first >= within.start + period
            && self.pair(first - period) == self.pair(first)
        {
            run.first -= period;
        }
        let link = |record: usize| (record + 2..=record + period).map(|index| self.gap(index));
        let has_words = |usual: usize, other: usize| {
            link(usual).zip(link(other)).all(|(x, y)| x.words == y.words)
        };
        let sample =
            run.records().take(run.len() - 1).skip(run.len().saturating_sub(40) / 2).take(40);
        let times = |usual: usize| sample.clone().filter(|&other| has_words(usual, other)).count();
        let Some(usual) =
            sample.clone().max_by_key(|&it| (times(it), link(it).all(|gap| gap.words == 0)))
        else {
            return run;
        };
        let keep_changing = run.len() > 8 && 3 * times(usual) < 2 * sample.clone().count();
        // Punctuation between squares may differ, and a line break may replace the words.
        let has_same_format = |&record: &usize| {
            self.are_alike(usual, record)
                && self.are_alike(usual, record + period)
                && link(usual).zip(link(record)).all(|(x, y)| {
                    let is_wrapped = y.words == 0 && y.has(BREAKS) && !x.has(BREAKS);
                    (x.has(OPENS) == y.has(OPENS) || self.stride() > 1)
                        && (x.words == y.words || is_wrapped || keep_changing)
                })
        };
        let before =
            (within.start..usual + 1).rev().step_by(period).take_while(has_same_format).last();
        let after = (usual..within.end.saturating_sub(period + 1))
            .step_by(period)
            .take_while(has_same_format)
            .last();
        Run { first: before.unwrap_or(usual), last: after.unwrap_or(usual) + period, period }
    }

    /// The route, if each record is a move. In `a1-b3 b3-c5` the run is of the squares that the moves
    /// come from, or of those that they go to, and each comes again in its record or the next.
    pub fn moves_from_and_to(&self, run: Run) -> Option<Vec<Item>> {
        let tried = (run.len() - 1).min(20);
        let comes_again = |offset: usize, again: usize| {
            let is_same = |&record: &usize| self.pair(record + offset) == self.pair(record + again);
            self.are_alike(run.first, run.first + offset)
                && 4 * run.records().take(tried).filter(is_same).count() > 3 * tried
        };
        let (before, after) =
            (2..run.period - 1).find_map(|offset| match comes_again(offset, 0) {
                true => Some((run.period - offset, 0)),
                false => comes_again(offset, run.period).then_some((0, offset)),
            })?;
        let item = |record| self.are_alike(run.first, record).then(|| self.item(record));
        let mut items = Vec::<Item>::with_capacity(run.len() + 2);
        for record in run.records() {
            let from = record.checked_sub(before).and_then(item);
            items
                .extend(from.filter(|from| items.last().is_none_or(|last| last.pair != from.pair)));
            items.extend(item(record + after));
        }
        Some(items)
    }
}
