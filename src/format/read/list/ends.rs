//! Settles where a list begins and ends, among echoes of the input and remarks that name squares.

use super::runs::{Records, Run, is_move};
use super::{Item, List, Note};
use crate::format::read::Layout;

use crate::format::read::text::{Text, is_letter};
use std::ops::Range;

/// How many numbers may lie between a list and a square that is set apart from it.
const NEAR: usize = 6;

pub struct Ends<'a> {
    pub text: &'a Text<'a>,
    pub records: Records<'a>,
    pub run: Run,
}

/// The least and the greatest row and column.
fn bounds(pairs: impl Iterator<Item = (i32, i32)>) -> (i64, i64, i64) {
    pairs.fold((1, 0, 0), |(least, rows, cols), (row, col)| {
        (least.min(row.min(col).max(0).into()), rows.max(row.into()), cols.max(col.into()))
    })
}

impl Ends<'_> {
    fn pairs(&self, run: Run) -> impl DoubleEndedIterator<Item = (i32, i32)> {
        run.rows().map(|row| self.records.pair(row))
    }

    /// The size of the rectangle that a run's squares lie in, and whether they count from 0.
    fn extent(&self, run: Run) -> (i64, i64, bool) {
        let (least, rows, cols) = bounds(self.pairs(run));
        match self.records.are_names {
            true => (rows, cols + 1, false),
            false => (rows + 1 - least, cols + 1 - least, least == 0),
        }
    }

    fn fills_board(&self, run: Run) -> bool {
        let (rows, cols, _) = self.extent(run);
        run.len() as i64 >= rows * cols
    }

    pub fn item(&self, row: usize) -> Item {
        Item { pair: self.records.pair(row), at: [row, row + 1].map(|i| self.records.tokens[i].at) }
    }

    /// The text from one square to another.
    fn between(&self, from: usize, to: usize) -> Range<usize> {
        let end = self.records.tokens[to].at as usize;
        self.text.end_of(self.records.tokens[from + 1].at).min(end)..end
    }

    fn ends_line(&self, row: usize) -> bool {
        self.records.link(row, self.run.period).any(|gap| gap.line_ends() > 0)
    }

    /// Whether the text after this square is found after no other.
    fn is_set_apart(&self, row: usize) -> bool {
        let link = |row| self.records.link(row, self.run.period);
        let mut others = self.run.rows().filter(|&other| other != row && other != self.run.last);
        self.run.len() > 3 && !others.any(|other| link(other).eq(link(row)))
    }

    /// Whether the run's first square is an echo of the size or of the start that was typed.
    fn begins_with_echo(&self) -> bool {
        let (first, rest) =
            (self.run.first, Run { first: self.run.first + self.run.period, ..self.run });
        let (pair, next) = (self.records.pair(first), self.records.pair(rest.first));
        let is_bare = !self.records.is_marked(first);
        let words = |row: usize| self.records.tokens[row].gap.words;
        let is_typed = self.ends_line(first)
            && (is_bare && self.run.period == 2 || words(first) != words(rest.first));
        // A record that has its line to itself, as the next has not, lacks their move number.
        let begins_line = |row: usize| row == 0 || self.records.tokens[row].gap.line_ends() > 0;
        let ends_echo = |row| self.is_set_apart(row) && (is_bare || self.ends_line(row));
        let is_apart = self.ends_line(first) && begins_line(first) && !begins_line(rest.first)
            || ends_echo(first)
            || ends_echo(rest.first)
                && (self.ends_line(rest.first) && is_bare || self.is_set_apart(first))
            || is_bare
                && matches!(self.move_numbers(), Some((_, Some(Note::Skip(at, _)))) if at < self.records.tokens[rest.first].at);
        if !is_typed && !is_apart {
            return false;
        }
        let (rows, cols, from_zero) = self.extent(rest);
        let size = (i64::from(pair.0), i64::from(pair.1));
        let is_short = rest.len() as i64 + 1 < rows * cols;
        let is_size =
            is_bare && (size == (rows, cols) || is_short && size.0 >= rows && size.1 >= cols);
        let is_step =
            is_move(pair, next) && self.pairs(rest).rev().skip(1).all(|other| other != pair);
        let is_echoed = rest.len() > 1 && next == self.records.pair(rest.first + rest.period);
        pair == next
            || is_size && (from_zero || !is_step)
            || !is_step && (is_apart || is_echoed || self.fills_board(rest))
    }

    /// Whether the run's last square begins a line of words, as `(5,0) was not reached` does.
    fn ends_with_remark(&self) -> bool {
        let (last, before) = (self.run.last, self.run.last - self.run.period);
        let rest_of_line = |row: usize| {
            let end = self.text.end_of(self.records.tokens[row + 1].at);
            end..self.text.line(end).end
        };
        let has_words = |row| self.text.has_letters(rest_of_line(row));
        // In doubt, a square neither completes a tour nor is spared from breaking one.
        let would_go_on = self.run.period == 2
            && is_move(self.records.pair(before), self.records.pair(last))
            && self.records.tokens[last].gap.words == 0
            && self.move_numbers().is_none();
        let (_, rows, cols) = bounds(self.pairs(Run { last: before, ..self.run }));
        let (row, col) = self.records.pair(last);
        let is_far =
            !self.records.is_marked(last) && i64::from(row.max(col)) > 2 * rows.max(cols) + 2;
        self.ends_line(before)
            && has_words(last)
            && !has_words(before)
            && !says_end(self.text, rest_of_line(last))
            && (is_far || would_go_on || self.is_set_apart(before))
    }

    /// Whether a square is written like the list's, is not in it, and is a move from one of its ends.
    fn continues(&self, row: usize, end: (i32, i32), items: &[Item]) -> bool {
        self.records.are_alike(self.run.first, row)
            && is_move(self.records.pair(row), end)
            && items.iter().all(|item| item.pair != self.records.pair(row))
    }

    /// A second run that the list cannot be judged without. Its own beginning or end shown again is
    /// none, and nor is a failed attempt above a full list.
    fn second_run(&self) -> Option<Note> {
        let (run, is_full) = (self.run, self.fills_board(self.run));
        let (mut tours, mut stray) = (1, None);
        let least = if self.records.is_marked(run.first) { 2 } else { 5 };
        self.records.each_run(run.period, false, &mut |other| {
            let is_above = other.last < run.first;
            if !(is_above || other.first > run.last)
                || !other.follows_knight(least)
                || !self.records.are_alike(run.first, other.first)
            {
                return;
            }
            let is_part = self.pairs(other).eq(self.pairs(run).take(other.len()))
                || self.pairs(other).rev().eq(self.pairs(run).rev().take(other.len()));
            if is_full && other.len() + 1 >= run.len() && !(is_part && other.len() < run.len()) {
                tours += 1;
            } else if !(is_part || is_full && is_above) {
                stray = Some(if is_above {
                    self.between(other.last, run.first)
                } else {
                    self.between(run.last, other.first)
                });
            }
        });
        if tours > 1 { Some(Note::Tours(tours)) } else { stray.map(Note::Stray) }
    }

    pub fn list(mut self, layout: Layout) -> List {
        for _ in 0..3 {
            if self.run.len() > 2 && self.begins_with_echo() {
                self.run.first += self.run.period;
            }
        }
        if self.run.len() > 2 && self.ends_with_remark() {
            self.run.last -= self.run.period;
        }
        let (Run { first, last, period, .. }, tokens) = (self.run, self.records.tokens);
        let numbers = self.move_numbers();
        let mut first_step = numbers.as_ref().map_or(1, |(first, _)| first.value);
        let mut items = self.items();
        let mut notes = Vec::new();
        if tokens.len() > last - first + 4 {
            notes.extend(self.second_run());
        }
        // A program may name the start in words of its own, and then list only the moves.
        let (_, rows, cols) = bounds(self.pairs(self.run));
        let (height, width, _) = self.extent(self.run);
        let unvisited = height * width - items.len() as i64;
        let is_named = |&row: &usize| {
            let (pair, is_marked) = (self.records.pair(row), self.records.is_marked(row));
            let is_within = i64::from(pair.0) <= rows && i64::from(pair.1) <= cols;
            let fits =
                is_within || is_marked && (unvisited > items.len() as i64 || items.len() < 12);
            first_step > 0 && unvisited > 0 && fits && (is_marked || tokens[row].gap.words != 0)
        };
        let above = (first.saturating_sub(NEAR + period)..first.saturating_sub(1)).filter(is_named);
        if let Some(start) = above.rev().find(|&row| self.continues(row, items[0].pair, &items)) {
            items.insert(0, self.item(start));
            first_step = if numbers.is_some() { first_step.saturating_sub(1) } else { 1 };
        }
        if let Some((first, skip)) = numbers {
            notes.extend(if first_step > 1 { Some(Note::Skip(first.at, 1)) } else { skip });
        }
        let mut below =
            (last + 2..last + 2 + NEAR).filter(|&row| self.records.are_alike(first, row));
        if let Some(next) = below.find(|&row| tokens[row].at > items[items.len() - 1].at[1]) {
            let between = self.between(last, next);
            let bytes = &self.text.bytes[between.clone()];
            if self.continues(next, items[items.len() - 1].pair, &items)
                && says_end(self.text, between.clone())
            {
                items.push(self.item(next));
            } else if self.records.is_marked(next)
                && !bytes.iter().any(|&byte| is_letter(byte) || byte == b'\n')
            {
                notes.push(Note::Stray(between));
            } else if self.continues(next, items[items.len() - 1].pair, &items) {
                notes.push(Note::LeftOut(self.item(next)));
            }
        }
        List { layout, items, first_step: first_step.max(0) as u32, notes }
    }
}

/// The one place where words matter. Nothing in its shape tells `End: (5,0)` from
/// `Unreached: (5,0)`, so a last square counts only after these words and no others.
fn says_end(text: &Text, range: Range<usize>) -> bool {
    const ENDS: [&str; 9] =
        ["end", "ends", "finish", "last", "final", "finally", "终点", "终点坐标", "最后"];
    const FILLERS: [&str; 7] = ["the", "square", "position", "is", "at", "and", "move"];
    let quoted = text.quote(range).to_ascii_lowercase();
    let is_letter = |c: char| c.is_ascii_alphabetic() || ('一'..='鿿').contains(&c);
    let mut words =
        quoted.split(|c| !is_letter(c)).filter(|word| !word.is_empty() && !FILLERS.contains(word));
    words.next().is_some_and(|word| ENDS.contains(&word))
        && words.next().is_none()
        && !quoted.ends_with('…')
}
