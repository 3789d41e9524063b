//! What a record holds beside its square: a move number, or the square that its move comes from.

use super::ends::Ends;
use super::runs::Run;
use super::{Item, Note};
use crate::format::read::scan::{Mode, Token, scan};

impl Ends<'_> {
    /// In `a1-b3 b3-c5`, where in a record the move's other square is.
    fn other_square(&self) -> Option<usize> {
        let Run { first, period, .. } = self.run;
        (2..period - 1).filter(|offset| !self.records.are_names || offset % 2 == 0).find(|offset| {
            let rows = || self.run.rows().skip(1).take(50);
            let repeats = |&row: &usize| {
                [row, row - period]
                    .map(|row| self.records.pair(row))
                    .contains(&self.records.pair(row - period + offset))
            };
            self.run.len() > 1
                && self.records.are_alike(first, first + offset)
                && 4 * rows().filter(repeats).count() > 3 * rows().count()
        })
    }

    pub fn items(&self) -> Vec<Item> {
        let Run { first, last, period, .. } = self.run;
        let Some(offset) = self.other_square() else {
            return self.run.rows().map(|row| self.item(row)).collect();
        };
        // The run's squares are those that the moves go to, or else those that they come from.
        let pair = |row| self.records.pair(row);
        let goes_to = self
            .run
            .rows()
            .take(self.run.len() - 1)
            .take(50)
            .filter(|&row| pair(row + offset) == pair(row))
            .count()
            * 2
            >= (self.run.len() - 1).min(50);
        let (from, to) = if goes_to { (period - offset, 0) } else { (0, offset) };
        let mut items: Vec<Item> = Vec::new();
        for row in (first..=last).step_by(period) {
            let exists = |row: &usize| self.records.are_alike(first, *row);
            let from = row.checked_sub(from).filter(exists);
            let from = from.filter(|&from| items.last().is_none_or(|item| item.pair != pair(from)));
            items.extend(
                from.into_iter().chain(Some(row + to).filter(exists)).map(|row| self.item(row)),
            );
        }
        items
    }

    /// The number of the first record, and the first that is out of turn, if they are numbered.
    pub fn move_numbers(&self) -> Option<(Token, Option<Note>)> {
        let (tokens, period) = (self.records.tokens, self.run.period as isize);
        let number = |row: usize, offset: isize| match self.records.are_names {
            true => {
                let after = row.checked_sub(1).map_or(0, |file| self.text.end_of(tokens[file].at));
                let end = tokens[row].at as usize;
                scan(&self.text.bytes, after.min(end)..end, Mode::Digits).last()
            }
            false => tokens.get(row.checked_add_signed(offset)?).copied(),
        };
        // A move number stands before its square, or else after it.
        let mut offsets =
            (2 - period..0).rev().chain(2..period).chain(self.records.are_names.then_some(0));
        offsets.find_map(|offset| {
            let numbers = || self.run.rows().map_while(|row| number(row, offset));
            let is_turn = |(a, b): &(Token, Token)| a.value == b.value.wrapping_sub(1);
            let turns = || numbers().zip(numbers().skip(1));
            let first = numbers().next().filter(|_| {
                2 * turns().take(20).filter(is_turn).count() >= self.run.len().clamp(2, 20)
            })?;
            let skip = turns().find(|turn| !is_turn(turn));
            Some((first, skip.map(|(a, b)| Note::Skip(b.at, a.value.saturating_add(1)))))
        })
    }
}
