//! Chooses between the best table and the best list in a text, or takes both if it prints its tour
//! twice. It refuses a route that is so short that it may be a coincidence.

use super::list::{self, List};
use super::scan::numbers;
use super::table::{self, Table};
use super::text::{ELLIPSIS, Text, is_letter};
use super::{Outcome, Remark, Report, Settings, Unreadable, stated};
use std::ops::Range;

/// A route with fewer legal squares than this may be chance, if the text has many more numbers.
const FEW: usize = 8;

/// The table or the list that was chosen. With both, the text is an answer file.
pub struct Found {
    table: Option<Table>,
    list: Option<List>,
    /// The part of the text that holds them.
    range: Range<usize>,
}

pub fn find(text: &Text) -> Result<Found, Unreadable> {
    let (all, table) = (0..text.bytes.len(), table::find(text));
    let convincing = table.as_ref().ok().and_then(Option::as_ref).filter(|it| it.is_convincing());
    if convincing.is_none_or(|table| table.share <= 75)
        && let Some(list) =
            list::find(text, all.clone()).or_else(|why| convincing.map(|_| None).ok_or(why))?
    {
        // Move numbers are successive too, and may pass for a table that makes no knight's moves.
        let range = list.range(text);
        let is_among = |it: &Table| {
            range.start < it.range.end && it.range.start < range.end && 2 * list.moves() > it.links
        };
        // The zeros round the first few steps of a table are no coordinates.
        let is_begun = |it: &Table| {
            it.is_just_begun() && it.range.start <= range.start && range.end <= it.range.end
        };
        if convincing.is_none_or(is_among)
            && !table.iter().flatten().any(is_begun)
            && (table.is_ok() || 10 * range.len() > 9 * all.len())
        {
            // A table below it prints the same tour again if it has its size, however few its steps,
            // or its steps, however many its holes.
            let fits = |it: &Table| {
                it.range.start > range.end
                    && it.steps > 0
                    && it.board.is_some()
                    && (it.board == list.spanned() || it.steps == list.items.len())
            };
            let table = table.ok().flatten().filter(fits);
            let range = range.start..table.as_ref().map_or(range.end, |it| it.range.end);
            return Ok(Found { table, list: Some(list), range });
        }
    }
    let table = table?;
    let (mut range, mut half) = (table.as_ref().map_or(0..0, |it| it.range.clone()), None);
    if let Some(table) = table.as_ref().filter(|it| it.is_convincing()) {
        for side in [0..table.top(text), range.end..all.end] {
            let Some(list) = list::find(text, side.clone())? else { continue };
            // A few squares under a title, such as the first moves, are not a second print of the tour.
            let has_words = text.has_letters(side);
            let is_excerpt = 2 * list.items.len() <= table.steps && has_words;
            let is_route =
                4 * list.moves() > list.items.len().clamp(if has_words { 8 } else { 4 }, 20);
            // A list that fills a board of another size is a tour of its own.
            let is_other = list.items.len().abs_diff(table.steps) > 2
                && list.spanned().zip(table.board).is_some_and(|(own, board)| {
                    ![board, board.transposed()].contains(&own)
                        && list.items.len() as u64 <= own.area() + 1
                });
            if list.items.len() == table.steps || is_route && !is_excerpt && !is_other {
                let own = list.range(text);
                range = range.start.min(own.start)..range.end.max(own.end);
                if half.replace(list).is_some() {
                    return Err(Unreadable::SeveralTours);
                }
            }
        }
    }
    Ok(Found { table, list: half, range })
}

impl Found {
    pub fn judge(&self, text: &Text, settings: &Settings) -> Result<Report, Unreadable> {
        let spanned =
            self.table.as_ref().map_or_else(|| self.list.as_ref()?.spanned(), |it| it.board);
        let stated = stated::above(text, self.range.start, spanned);
        let stated = stated.filter(|it| it.is_certain).or(settings.stated).or(stated);
        let judged = match (&self.table, &self.list) {
            (Some(table), Some(list)) => list.judge_beside(text, table.judge(text, settings)?),
            (Some(table), None) => table.judge(text, settings),
            (None, Some(list)) => list.judge(text, settings, stated),
            (None, None) => Err(Unreadable::NoTourFound),
        };
        let is_convincing = self.table.as_ref().is_some_and(Table::is_convincing)
            || self.list.as_ref().is_some_and(|list| list.moves() >= FEW);
        self.refuse_abridged(text, judged.as_ref().ok(), is_convincing)?;
        if !is_convincing {
            self.refuse_chance(text, &judged, settings)?;
        }
        let mut report = judged?;
        if let Some(stated) = stated.or_else(|| stated::below(text, self.range.end))
            && stated.is_certain
            && stated.board != report.board
        {
            report.remarks.push(Remark::SizeContradicted { stated: stated.board });
        }
        Ok(report)
    }

    /// Refuses a print that is no tour because it has `...` for some of its numbers. Dots may also
    /// mark unvisited squares, separate all the steps, or trail a title.
    fn refuse_abridged(
        &self,
        text: &Text,
        report: Option<&Report>,
        is_convincing: bool,
    ) -> Result<(), Unreadable> {
        let (bytes, squares) = (&text.bytes, self.list.as_ref().map(|list| list.items.len()));
        let within = match report.map(|report| report.outcome) {
            Some(Outcome::Closed | Outcome::Open) => return Ok(()),
            Some(Outcome::Partial) if is_convincing && squares.is_none() => return Ok(()),
            Some(_) if is_convincing => self.range.start..text.line(self.range.end).end,
            _ => 0..bytes.len(),
        };
        let mut among_numbers = within.filter_map(|at| {
            let end = at
                + [&[ELLIPSIS][..], b"..."]
                    .iter()
                    .find(|dots| bytes[at..].starts_with(dots))?
                    .len();
            let &before = bytes[..at].iter().rfind(|&&byte| byte != b' ')?;
            let is_followed = bytes[end..].iter().take(12).any(u8::is_ascii_digit);
            (!is_letter(before) && before != b'.' && is_followed).then_some(at..end)
        });
        match among_numbers.next() {
            Some(dots)
                if squares.is_none_or(|squares| 2 * among_numbers.count() + 2 < squares.max(3)) =>
            {
                Err(Unreadable::Abridged { place: text.place(dots) })
            }
            _ => Ok(()),
        }
    }

    /// Refuses a route of only a few squares if the text has many other numbers or words. Prompts
    /// and unrelated output often hold a few knight's moves by coincidence.
    fn refuse_chance(
        &self,
        text: &Text,
        judged: &Result<Report, Unreadable>,
        settings: &Settings,
    ) -> Result<(), Unreadable> {
        let (most, is_thin) = match judged {
            Ok(report) if report.squares.len() < FEW => {
                let is_thin = report.board.rows().min(report.board.cols()) < 3;
                (if is_thin { FEW } else { 3 * FEW }, is_thin)
            }
            Err(
                Unreadable::NoTourFound
                | Unreadable::NeedsSize { .. }
                | Unreadable::UnevenRow { .. },
            ) => (FEW, true),
            _ => return Ok(()),
        };
        let (Range { start, end }, all) = (self.range.clone(), 0..text.bytes.len());
        let mut outside = numbers(&text.bytes, all.clone(), true)
            .map(|it| it.0)
            .filter(|number| number.value > 0 && !self.range.contains(&(number.at as usize)));
        if let Some(number) = outside.nth(most) {
            return Err(Unreadable::FewMoves { place: text.place(text.line(number.at as usize)) });
        }
        let has_words = text.has_letters(0..start) || text.has_letters(end..all.end);
        let is_lone = self.list.as_ref().is_none_or(|list| list.items.len() == 1);
        match is_thin && is_lone && has_words && settings.size.is_none() {
            true => Err(Unreadable::NoTourFound),
            false => Ok(()),
        }
    }
}
