//! Weighs the best table against the best list, and refuses what explains too little.

use super::list::{self, List};
use super::scan::{Mode, scan};
use super::table::{self, Table};
use super::text::{Text, is_letter};
use super::{Outcome, Remark, Report, Settings, Unreadable, stated};
use std::ops::Range;

/// A route with fewer legal squares than this may be chance, if the text has many more numbers.
const FEW: usize = 8;

/// The readings that explain most. With both, the text is an answer file.
pub struct Found {
    table: Option<Table>,
    list: Option<List>,
}

pub fn find(text: &Text) -> Result<Found, Unreadable> {
    let all = 0..text.bytes.len();
    match table::find(text) {
        Ok(Some(table)) if table.is_convincing() => {
            let range = table.range(text);
            let mut halves = Vec::new();
            for side in [0..table.top(text), range.end..all.end] {
                // A few squares under a title, such as the first moves, are not the other half.
                let is_half = |list: &List| {
                    let is_short = 2 * list.items.len() <= table.steps;
                    4 * list.moves() > list.items.len().clamp(8, 20)
                        && !(is_short && text.has_letters(side.clone()))
                };
                halves.extend(list::find(text, side.clone())?.filter(is_half));
            }
            let list = halves.pop();
            let table = Some(table);
            if halves.is_empty() {
                Ok(Found { table, list })
            } else {
                Err(Unreadable::SeveralTours { count: 2 })
            }
        }
        table => match list::find(text, all.clone())? {
            Some(list) if table.is_ok() || 10 * list.range(text).len() > 9 * all.len() => {
                Ok(Found { table: None, list: Some(list) })
            }
            _ => Ok(Found { table: table?, list: None }),
        },
    }
}

impl Found {
    pub fn judge(&self, text: &Text, settings: &Settings) -> Result<Report, Unreadable> {
        let ranges = [
            self.table.as_ref().map(|it| it.range(text)),
            self.list.as_ref().map(|it| it.range(text)),
        ];
        let start = ranges.iter().flatten().map(|range| range.start).min().unwrap_or(0);
        let range = start..ranges.iter().flatten().map(|range| range.end).max().unwrap_or(0);
        let stated = stated::above(text, range.start);
        let judged = match (&self.table, &self.list) {
            (Some(table), Some(list)) => {
                table.judge(text, settings).and_then(|table| list.judge_beside(text, table))
            }
            (Some(table), None) => table.judge(text, settings),
            (None, Some(list)) => list.judge(text, settings, stated),
            (None, None) => Err(Unreadable::NoTourFound),
        };
        if let Some(dots) = self.abridged(text, &range, &judged) {
            return Err(Unreadable::Abridged { place: text.place(dots) });
        }
        let is_slight = match &judged {
            Ok(report) => report.squares.len() < FEW && !self.is_convincing(),
            Err(why) => {
                matches!(
                    why,
                    Unreadable::NoTourFound
                        | Unreadable::NeedsSize { .. }
                        | Unreadable::UnevenRow { .. }
                ) && !self.is_convincing()
            }
        };
        if is_slight {
            self.refuse_chance(text, &range, &judged, settings)?;
        }
        let mut report = judged?;
        let stated = stated.or_else(|| stated::below(text, range.end)).filter(|it| it.is_certain);
        if let Some(stated) = stated.map(|it| it.board).filter(|&board| board != report.board) {
            report.remarks.push(Remark::SizeContradicted { stated });
        }
        Ok(report)
    }

    fn is_convincing(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_convincing)
            || self.list.as_ref().is_some_and(|list| list.moves() >= FEW)
    }

    /// The `...` that stands for what a print leaves out, if that is why it is no tour. Dots may
    /// also mark unvisited squares, separate all the steps, or trail a title.
    fn abridged(
        &self,
        text: &Text,
        range: &Range<usize>,
        judged: &Result<Report, Unreadable>,
    ) -> Option<Range<usize>> {
        let is_among_numbers = |dots: &Range<usize>| {
            let mut before = text.bytes[..dots.start]
                .iter()
                .rev()
                .take(40)
                .filter(|&&byte| byte != b' ' && byte != b'.');
            let mut after = text.bytes[dots.end..].iter().take(12);
            before.next().is_some_and(|&byte| !is_letter(byte)) && after.any(u8::is_ascii_digit)
        };
        let within = match judged {
            Ok(report) if report.is_whole() => return None,
            Ok(report)
                if self.list.is_none()
                    && report.outcome == Outcome::Partial
                    && self.is_convincing() =>
            {
                return None;
            }
            Ok(_) if self.is_convincing() => range.start..text.line(range.end).end,
            _ => 0..text.bytes.len(),
        };
        let all = std::iter::successors(text.ellipsis(within.clone()), |last| {
            text.ellipsis(last.end..within.end)
        });
        let mut all = all.filter(is_among_numbers);
        let first = all.next()?;
        self.list
            .as_ref()
            .is_none_or(|list| all.count() < list.items.len().div_ceil(2).max(2) - 1)
            .then_some(first)
    }

    /// Refuses a slight reading that is likely to be an accident of prompts or of some other output.
    fn refuse_chance(
        &self,
        text: &Text,
        range: &Range<usize>,
        judged: &Result<Report, Unreadable>,
        settings: &Settings,
    ) -> Result<(), Unreadable> {
        let outside = || {
            let sides = [0..range.start, range.end..text.bytes.len()].into_iter();
            sides
                .flat_map(|side| scan(&text.bytes, side, Mode::Numbers))
                .filter(|number| number.value > 0)
        };
        if let Some(number) =
            outside().nth(3 * FEW).or_else(|| outside().nth(FEW).filter(|_| judged.is_err()))
        {
            let line = text.line(number.at as usize);
            return Err(Unreadable::FewMoves { place: text.place(line) });
        }
        let is_thin =
            judged.as_ref().map_or(true, |report| report.board.rows().min(report.board.cols()) < 3);
        let has_words =
            text.has_letters(0..range.start) || text.has_letters(range.end..text.bytes.len());
        let is_lone = self.list.as_ref().is_none_or(|list| list.items.len() == 1);
        match is_thin && is_lone && has_words && settings.size.is_none() {
            true => Err(Unreadable::NoTourFound),
            false => Ok(()),
        }
    }
}
