//! Takes a list's squares from its lines.

use super::body::{self, after_heading, items};
use super::{List, is_a_move};
use crate::format::read::tokens::{Kind, Line, count, numbers, total};
use crate::format::read::{Shape, Unreadable};
use std::ops::Range;

impl List {
    /// The list among the lines, if there is one, and the lines that it takes up.
    pub fn find(lines: &[Line]) -> Result<Option<(Self, Range<usize>)>, Unreadable> {
        let [names, pairs, bare] =
            [Kind::File, Kind::Row, Kind::Number].map(|kind| total(lines, kind));
        let (kind, shape) = match names > pairs && 2 * names > bare {
            true => (Kind::File, Shape::Algebraic),
            false => (Kind::Row, Shape::Pairs),
        };
        // A size and a start above a table are no list.
        if names.max(pairs) <= 2 && bare > 4 {
            return Ok(None);
        }
        let Some(body) = body::find(lines, kind) else { return Ok(None) };

        let mut list = Self::new(shape, Vec::new());
        let mut move_number = None;
        for line in &lines[body.clone()] {
            let stray = Unreadable::StrayText { line: line.number };
            let tokens = after_heading(line.tokens, kind);
            list.items.extend(items(tokens, kind));
            // Any other number must count the moves; one that does not is a garbled square.
            for number in numbers(tokens) {
                match move_number {
                    None if matches!(number, 0..=2) => list.first_step = u32::from(number > 0),
                    // A step that is left out shows up as a wrong move.
                    Some(previous) if matches!(number.saturating_sub(previous), 1 | 2) => {}
                    _ => return Err(stray),
                }
                move_number = Some(number);
            }
            if kind == Kind::File && count(tokens, Kind::Row) > 0 {
                return Err(stray);
            }
        }
        if list.items.len() < 2 && bare > 2 {
            return Ok(None);
        }
        list.unchain();
        list.drop_piece_letters();
        Ok(Some((list, body)))
    }

    /// `a1-b3 b3-c5` names every square but the ends twice.
    fn unchain(&mut self) {
        let links = self.items.get(1..).unwrap_or_default().as_chunks::<2>().0;
        let unbroken = links.iter().filter(|[to, from]| to == from).count();
        if !self.items.len().is_multiple_of(2) || 4 * unbroken <= 3 * links.len() {
            return;
        }
        let mut items = vec![self.items[0]];
        for &[to, from] in links {
            items.push(to);
            // A broken link must stay a flaw, even if a knight could have made the missing move.
            items.extend((to != from).then_some(if is_a_move(to, from) { to } else { from }));
        }
        items.extend(self.items.last());
        self.items = items;
    }

    /// In `NA1 NB3` or the French `Ca1 Cb3`, the piece letter looks like part of the file.
    fn drop_piece_letters(&mut self) {
        let letter = self.items.last().map_or(0, |item| item.1 / 26);
        let is_shared = self.items.iter().skip(1).all(|item| item.1 / 26 == letter);
        // The files from aa on are more likely to be meant.
        if self.shape == Shape::Algebraic && (2..=26).contains(&letter) && is_shared {
            self.items.iter_mut().for_each(|item| item.1 %= 26);
        }
    }
}
