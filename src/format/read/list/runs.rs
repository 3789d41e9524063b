//! Finds runs of records. A record is a square's two numbers and what follows them up to the next
//! square, and a run reaches as far as its records keep their shape, legal moves or not.

use crate::format::read::{gap::Gap, scan::Token};

/// The most numbers in a record.
const LONGEST: usize = 9;

#[derive(Clone, Copy)]
pub struct Run {
    /// The tokens of the first and the last square's rows, and the tokens in a record.
    pub first: usize,
    pub last: usize,
    pub period: usize,
    pub moves: usize,
    pub score: i64,
    /// How many records have other words than the first.
    pub reworded: usize,
}

pub struct Records<'a> {
    pub tokens: &'a [Token],
    /// Whether the tokens are chess names, two to each.
    pub are_names: bool,
}

pub fn is_move(from: (i32, i32), to: (i32, i32)) -> bool {
    u64::from(from.0.abs_diff(to.0)) * u64::from(from.1.abs_diff(to.1)) == 2
}

impl Run {
    pub fn len(&self) -> usize {
        (self.last - self.first) / self.period + 1
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (self.first..self.last + 1).step_by(self.period)
    }

    /// Whether half its steps are knight's moves, and at least so many.
    pub fn follows_knight(&self, moves: usize) -> bool {
        self.moves >= moves && 2 * self.moves + 1 >= self.len()
    }
}

impl Records<'_> {
    #[inline(always)]
    pub fn pair(&self, row: usize) -> (i32, i32) {
        (self.tokens[row].value, self.tokens[row + 1].value)
    }

    /// Whether two squares have the same text between their row and column.
    #[inline(always)]
    pub fn are_alike(&self, a: usize, b: usize) -> bool {
        let [Some(x), Some(y)] = [a, b].map(|row| self.tokens.get(row + 1).map(|col| col.gap))
        else {
            return false;
        };
        let is_wrapped = (x.words, x.signs) == (y.words, y.signs) && x.signs != 0;
        (x == y || is_wrapped) && (!self.are_names || a % 2 == b % 2)
    }

    /// Whether it is plainly written as a square, as `(1,2)` and `b3` are.
    pub fn is_marked(&self, row: usize) -> bool {
        let is_closed = self.tokens.get(row + 2).is_none_or(|next| next.gap.closes());
        self.are_names || self.tokens[row].gap.opens() && is_closed
    }

    /// The gaps from a square to the next.
    pub fn link(&self, row: usize, period: usize) -> impl Iterator<Item = Gap> {
        self.tokens[row + 2..=row + period].iter().map(|token| token.gap)
    }

    /// Every run of a period. Signs between squares are free, and a line end may stand for words.
    pub fn each_run(&self, period: usize, any_words: bool, found: &mut dyn FnMut(Run)) {
        let is_row = |first: &usize| !self.are_names || first.is_multiple_of(2);
        for first in (0..period.min(self.tokens.len().saturating_sub(1))).filter(is_row) {
            let start = |first| Run { first, last: first, period, moves: 0, score: 0, reworded: 0 };
            let mut run = start(first);
            for next in (first + period..self.tokens.len() - 1).step_by(period) {
                if !self.are_alike(run.last, next) {
                    found(std::mem::replace(&mut run, start(next)));
                    continue;
                }
                let (mut has_shape, mut has_words) = (true, true);
                for (usual, gap) in self.link(run.first, period).zip(self.link(run.last, period)) {
                    has_shape &= usual.opens() == gap.opens() || self.are_names;
                    has_words &= usual.words == gap.words
                        || gap.words == 0 && gap.line_ends() > 0 && run.len() > 2;
                }
                if !has_shape || !has_words && !any_words {
                    found(run);
                    run = start(run.last);
                } else {
                    run.reworded += usize::from(!has_words);
                }
                let (from, to) = (self.pair(run.last), self.pair(next));
                run.moves += usize::from(is_move(from, to));
                run.score += match (is_move(from, to), self.is_marked(next)) {
                    _ if from == to => -5,
                    (true, is_marked) => 4 + i64::from(is_marked),
                    (false, true) => 1,
                    (false, false) => -2,
                };
                run.last = next;
            }
            found(run);
        }
    }

    /// The run that explains most. Words that change from step to step, as in `up`, `left`, are
    /// allowed only if they keep changing, since a remark changes them once.
    pub fn best_run(&self) -> Option<Run> {
        let mut best = None::<Run>;
        let periods = (2..=LONGEST).filter(|period| !self.are_names || period % 2 == 0);
        for (any_words, period) in [false, true]
            .into_iter()
            .flat_map(|any| periods.clone().map(move |period| (any, period)))
        {
            if best.is_some_and(|best| 10 * best.moves * best.period > 9 * self.tokens.len()) {
                break;
            }
            self.each_run(period, any_words, &mut |run| {
                // Of equals the later wins, since a move number comes before its square.
                let is_better = |best: Run| match any_words {
                    true => {
                        8 * run.reworded > run.len() + 16
                            && run.follows_knight(6)
                            && 2 * run.score > 3 * best.score
                    }
                    false => {
                        run.score > best.score
                            || run.score == best.score
                                && period == best.period
                                && run.first > best.first
                                && run.len() > 1
                    }
                };
                if best.is_none_or(is_better) {
                    best = Some(run);
                }
            });
        }
        best
    }
}
