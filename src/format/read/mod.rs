//! Reads a tour as programs really print it, and judges it.
//!
//! Words have no meaning here. The text is scanned for numbers, chess names and marks; readings of
//! them are proposed, as tables and as lists; and the one that explains most goes to the verifier.
//! A reading reaches as far as its rows or records keep their shape, so a wrong last step is not
//! dropped as a footer, and a remark is not taken for a step.

mod directions;
mod judge;
mod list;
mod own;
mod report;
mod scan;
mod stated;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use report::*;

use list::List;
use scan::{Mode, scan};
use std::ops::Range;
use table::Table;
use text::{Text, is_letter, is_line_end};

/// A route with fewer legal squares than this may be chance, if the text has many more numbers.
const FEW: usize = 8;

/// The readings that explain most. With both, the text is an answer file.
struct Found {
    table: Option<Table>,
    list: Option<List>,
}

/// Judges the tour in a text, in time and memory linear in its length.
pub(crate) fn read(source: &str, mut settings: Settings) -> Result<Report, Unreadable> {
    // UTF-16 that was taken for UTF-8 has a NUL beside each digit.
    let inside = source.trim_matches('\0');
    if inside.contains('\0') && 4 * inside.bytes().filter(|&byte| byte == 0).count() > inside.len()
    {
        return Err(Unreadable::NotUtf8);
    }
    let text = Text::new(source);
    let found = std::cell::OnceCell::new();
    let judge = |settings: &Settings| {
        let fixed = own::read(&text, settings).or_else(|| directions::read(&text, settings));
        fixed.unwrap_or_else(|| match found.get_or_init(|| find(&text)) {
            Ok(found) => found.judge(&text, settings),
            Err(why) => Err(why.clone()),
        })
    };
    let verdict = |report: &Report| (report.outcome, report.board);
    let alone = (settings.size.is_some() && settings.shape.is_none())
        .then(|| judge(&Settings { size: None, ..settings.clone() }).ok().map(|it| verdict(&it)));
    settings.size = settings.shape.as_ref().map(|shape| shape.board()).or(settings.size);
    let mut report = judge(&settings).map_err(|why| match why {
        Unreadable::NoTourFound if source.contains(['\0', '\u{fffd}']) => Unreadable::NotUtf8,
        why => why,
    })?;
    report.size_decided = alone.is_some_and(|alone| alone != Some(verdict(&report)));
    report.remarks.extend(judge::magic_sums(&report));
    if !matches!(report.layout, Layout::Json | Layout::Svg) {
        report.skipped_lines = skipped_lines(source, &report.spans);
    }
    Ok(report)
}

fn find(text: &Text) -> Result<Found, Unreadable> {
    let all = 0..text.bytes.len();
    match table::find(text) {
        Ok(Some(table)) if table.is_convincing() => {
            // A few squares beside a table, such as its first moves, are not its other half.
            let is_half = |list: &List| {
                2 * list.items.len() > table.steps && 4 * list.moves() > list.items.len().min(20)
            };
            let range = table.range(text);
            let mut halves = Vec::new();
            for side in [0..table.top(text), range.end..all.end] {
                halves.extend(list::find(text, side)?.filter(is_half));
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
    fn judge(&self, text: &Text, settings: &Settings) -> Result<Report, Unreadable> {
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

fn skipped_lines(source: &str, spans: &[Span]) -> u32 {
    let starts = [0].into_iter().chain(spans.iter().map(|span| span.end as usize));
    let ends = spans.iter().map(|span| span.start as usize).chain([source.len()]);
    let is_text = |c: char| {
        c.is_ascii_alphanumeric()
            || matches!(c, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | '\u{fffd}')
    };
    let mut count = 0;
    for (start, end) in starts.zip(ends) {
        // The lines that a span begins and ends on are the tour's own.
        let mut lines =
            source[start..end.max(start)].split(|c: char| c.is_ascii() && is_line_end(c as u8));
        if start > 0 {
            lines.next();
        }
        if end < source.len() {
            lines.next_back();
        }
        count += lines.filter(|line| line.contains(is_text)).count() as u32;
    }
    count
}
