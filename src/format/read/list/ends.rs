//! Decides where a list begins and ends. The lines above it may echo the size and the start that
//! were typed, and those below may mention squares, so both can look like steps.

use super::boards::{base_of, extent};
use super::numbering::{first_skip, move_numbers};
use super::records::{Records, Run};
use super::{Item, List, count_moves, is_move};
use crate::format::read::text::{Text, is_line_end};
use crate::format::read::{Layout, Remark, Unreadable};
use std::ops::Range;

/// How many numbers may lie between a list and a square that is set apart from it.
const NEAR: usize = 6;
/// The most squares that the lines above a list, or the line below it, may seem to have.
const ASIDE: usize = 9;

impl Records<'_> {
    pub fn list(&self, mut run: Run) -> List {
        let (text, is_marked) = (self.text, self.is_marked(run.first + run.len() / 2 * run.period));
        let mut list = List::new(self.layout, run.records().map(|it| self.item(it)).collect());
        let counts = |items: &[Item]| (1..items.len().min(ASIDE + 2).saturating_sub(1)).rev();
        let is_heading = |&count: &usize| is_heading(text, list.items.split_at(count));
        let above = counts(&list.items).find(is_heading).unwrap_or(0);
        list.items.drain(..above);
        let is_footer = |&count: &usize| {
            is_footer(text, list.items.split_at(list.items.len() - count), is_marked)
        };
        let below = counts(&list.items).filter(|_| run.period == 2).find(is_footer).unwrap_or(0);
        list.items.truncate(list.items.len() - below);
        (run.first, run.last) = (run.first + above * run.period, run.last - below * run.period);
        let mut numbers = move_numbers(text, &list.items).peekable();
        let first = numbers.peek().map(|number| number.value as u32);
        let moves = self.moves_from_and_to(run);
        let start =
            self.named_start(run, &list.items).filter(|_| first != Some(0) && moves.is_none());
        let due = first.unwrap_or(2).min(1 + u32::from(start.is_some()));
        list.remarks.extend(first_skip(text, numbers, due));
        list.items = moves.unwrap_or(list.items);
        list.items.splice(..0, start);
        (list.first_step, list.refusal) =
            (due - u32::from(start.is_some()), self.second_run(run, &list));
        self.weigh_next_square(run, &mut list);
        if start.is_none() && self.is_start_above(run, &list.items[0]) {
            list.remarks.push(list.start_twice(text, list.items[0], false));
        }
        // In `NA8 NB6` and `na8 nb6` the piece looks like the first letter of a file.
        let has_piece = |item: &Item| self.layout == Layout::Algebraic && item.pair.1 / 26 == 14;
        if list.items[1..].iter().all(has_piece) {
            list.items.iter_mut().filter(|item| has_piece(item)).for_each(|item| item.pair.1 %= 26);
        }
        list
    }

    /// A program may name the start in words of its own, and then list only the moves.
    fn named_start(&self, run: Run, steps: &[Item]) -> Option<Item> {
        let mut above = run.first.saturating_sub(NEAR + run.period)..run.first.saturating_sub(1);
        let record = above.rfind(|&record| {
            self.are_alike(run.first, record)
                && (self.is_marked(record) || self.gap(record).words != 0)
                && continues(self.pair(record), &steps[0], steps)
        })?;
        // A square outside a list that nearly fills its board is more likely the size.
        let (start, left) = (self.item(record), unvisited(steps));
        let is_early = self.is_marked(record) && (left > steps.len() as u64 || steps.len() < 12);
        (left > 0 && (lacks(steps, start.pair) || is_early)).then_some(start)
    }

    /// Whether the first square stands just above the list too, with no prompt before it. It was passed
    /// over as an echo of the input, but the program may have printed it.
    fn is_start_above(&self, run: Run, start: &Item) -> bool {
        run.first.checked_sub(run.period).is_some_and(|record| {
            self.are_alike(run.first, record)
                && self.pair(record) == start.pair
                && !self.text.has_letters(
                    self.text.line(self.item(record).at as usize).start..start.at as usize,
                )
        })
    }

    /// Decides whether a square just after the list is its last step, a reason to refuse the text,
    /// or only mentioned in a remark.
    fn weigh_next_square(&self, run: Run, list: &mut List) {
        let (text, last) = (self.text, list.items[list.items.len() - 1]);
        let is_next = |&it: &usize| self.are_alike(run.first, it) && self.item(it).at >= last.end;
        let Some(record) = (run.last + 2..run.last + 2 + NEAR).find(is_next) else { return };
        let next = self.item(record);
        let between = last.end as usize..next.at as usize;
        let goes_on = continues(next.pair, &last, &list.items);
        let is_new = list.items.iter().all(|item| item.pair != next.pair);
        if (goes_on || is_new && unvisited(&list.items) > 0) && says_end(text, between.clone()) {
            list.items.push(next);
        } else if self.is_marked(record)
            && text.line_ends(last.end, next.at) == 0
            && !text.has_letters(between.clone())
        {
            list.refusal.get_or_insert(stray(text, between));
        } else if goes_on {
            let line = text.place(next.range(text)).line;
            list.remarks.push(Remark::SquareLeftOut { line, square: list.name(text, next).0 });
        }
    }

    /// Refuses a text with a second list of squares, unless that only repeats the beginning or the
    /// end of this one, or is a failed attempt above a complete list.
    fn second_run(&self, run: Run, list: &List) -> Option<Unreadable> {
        let least = if self.is_marked(run.first) { 2 } else { 5 };
        [0..run.first, run.last + 2..self.len()].into_iter().find_map(|side| {
            let other = self.best_run(side)?;
            let (moves, is_above) = (self.moves(other), other.first < run.first);
            if moves < least
                || 2 * moves < other.len()
                || other.period != run.period
                || !self.are_alike(run.first, other.first)
            {
                return None;
            }
            let repeats = |from: usize| {
                other.records().all(|it| self.pair(it) == self.pair(from + it - other.first))
            };
            let is_part = other.len() <= run.len()
                && (repeats(run.first) || repeats(run.last + other.first - other.last));
            let is_full = unvisited(&list.items) == 0;
            let [earlier, later] =
                [run.last.min(other.last), run.first.max(other.first)].map(|it| self.item(it));
            match is_full && other.len() + 1 >= run.len() {
                _ if is_part => None,
                true => Some(Unreadable::SeveralTours),
                false => (!is_full || !is_above)
                    .then(|| stray(self.text, earlier.end as usize..later.at as usize)),
            }
        })
    }
}

/// Whether the first squares are a heading and not steps. They are if they echo the size and the
/// start, or if their lines have another format and name squares that the list does not need.
fn is_heading(text: &Text, (head, rest): (&[Item], &[Item])) -> bool {
    let (last, start) = (&head[head.len() - 1], &rest[0]);
    if text.line_ends(last.end, start.at) == 0 {
        return false;
    }
    let shape = shape_of_line(text, last);
    let (is_unlike, is_bare) =
        (shape != shape_of_line(text, start), shape.len() <= 3 && shape.len() > 1);
    if !is_unlike && !is_bare {
        return false;
    }
    let base = base_of(rest);
    let (rows, cols) = extent(rest, base, 0);
    let is_size = |item: &Item| {
        let size = (item.pair.0 as u64, item.pair.1 as u64);
        size == (rows, cols) || unvisited(rest) > 1 && size.0 >= rows && size.1 >= cols
    };
    // It may be typed from 1 and printed from 0, or the reverse.
    let is_start = |item: &Item| {
        let shift = item.pair.0.wrapping_sub(start.pair.0);
        (-1..=1).contains(&shift) && shift == item.pair.1.wrapping_sub(start.pair.1)
    };
    let is_step = continues(last.pair, start, &rest[..rest.len() - 1])
        && !(is_size(last) && (base == 0 || unvisited(rest) == 0));
    let moves = count_moves(head.iter().map(|item| item.pair));
    !is_step
        && (head.iter().all(|it| it.pair.0.min(it.pair.1) >= 0 && (is_size(it) || is_start(it)))
            || is_unlike
                && 2 * moves < head.len()
                && !head.iter().all(|item| lacks(rest, item.pair)))
}

/// Whether the last line of some squares is no part of the list above: a longer row of numbers, or a
/// square that begins a remark, as `(5,0) was not reached` does.
fn is_footer(text: &Text, (rest, foot): (&[Item], &[Item]), is_marked: bool) -> bool {
    let (last, first, end) = (&rest[rest.len() - 1], &foot[0], &foot[foot.len() - 1]);
    if text.line_ends(last.end, first.at) == 0 || text.line_ends(first.at, end.at) > 0 {
        return false;
    }
    let after = |item: &Item| item.end as usize..text.line(item.end as usize).end;
    let is_remark =
        foot.len() == 1 && text.has_letters(after(end)) && !text.has_letters(after(last));
    let is_longer = shape_of_line(text, first).len() > shape_of_line(text, last).len();
    // A doubtful square is dropped if it would continue the tour and kept if it would break it, so
    // that doubt never leads to a verdict of success.
    let goes_on = is_move(last.pair, first.pair);
    match is_remark {
        true => {
            !says_end(text, after(end))
                && (goes_on || !is_marked)
                && !text.has_letters(last.end as usize..first.at as usize)
        }
        false => is_longer && !is_marked && !goes_on && rest.len() > ASIDE,
    }
}

/// The line that a square is on, with all its numbers and names alike and without spaces and dashes.
fn shape_of_line(text: &Text, item: &Item) -> Vec<u8> {
    let line = text.line(item.at as usize);
    let pieces =
        text.bytes[line].chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric());
    let signs =
        pieces.flat_map(|piece| if piece.iter().any(u8::is_ascii_digit) { b"0" } else { piece });
    signs.copied().filter(|&byte| byte > b' ' && byte != b'-').take(1000).collect()
}

/// How many more squares the smallest board that holds a list has.
fn unvisited(items: &[Item]) -> u64 {
    let (rows, cols) = extent(items, base_of(items), 0);
    (rows * cols).saturating_sub(items.len() as u64)
}

/// Whether a square is on the smallest board that holds a list, and is not in the list.
fn lacks(items: &[Item], (row, col): (i32, i32)) -> bool {
    let (rows, cols) = extent(items, 0, 0);
    let is_within =
        row.min(col) >= base_of(items) as i32 && (row as u64) < rows && (col as u64) < cols;
    is_within && items.iter().all(|item| item.pair != (row, col))
}

/// Whether a square is a move from an end of a list, and is not in it.
fn continues(pair: (i32, i32), end: &Item, items: &[Item]) -> bool {
    is_move(pair, end.pair) && items.iter().all(|item| item.pair != pair)
}

fn stray(text: &Text, range: Range<usize>) -> Unreadable {
    let is_stray =
        |&at: &usize| !is_line_end(text.bytes[at]) && !b" \t,;()[]{}<>".contains(&text.bytes[at]);
    let start = range.clone().find(is_stray).unwrap_or(range.start);
    let end = range.clone().rfind(is_stray).map_or(range.end, |last| last + 1);
    Unreadable::StrayText { place: text.place(start..end.min(text.line(start).end)) }
}

/// The one place where words matter. Nothing in its shape tells `End: (5,0)` from
/// `Unreached: (5,0)`, so a last square counts only after these words and no others.
fn says_end(text: &Text, range: Range<usize>) -> bool {
    const ENDS: [&str; 10] =
        ["and", "end", "ends", "finish", "last", "final", "finally", "终点", "终点坐标", "最后"];
    const FILLERS: [&str; 6] = ["the", "square", "position", "is", "at", "move"];
    let quoted = text.quote(range).to_ascii_lowercase();
    let is_letter = |c: char| c.is_ascii_alphabetic() || ('一'..='鿿').contains(&c);
    let words =
        quoted.split(|c| !is_letter(c)).filter(|it| !it.is_empty() && !FILLERS.contains(it));
    words.clone().count() > 0
        && words.clone().all(|it| ENDS.contains(&it))
        && !quoted.ends_with('…')
}
