//! Reads a tour as people really write it, and judges it.
//!
//! The text becomes tokens, and the tokens show a shape: a list of squares, a table of numbers, or
//! both. Only lines above and below that shape are passed over, and the report counts them. Where
//! the shape allows two readings, both are judged, and the report says if they differ.

mod abridged;
mod directions;
mod encoding;
mod judge;
mod list;
mod own;
mod report;
mod stated;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use encoding::decode;
pub(crate) use report::*;

use crate::Board;
use list::List;
use tokens::{Kind, Line};

/// What the user has settled, where a text leaves doubt.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    pub size: Option<Board>,
    /// Whether a table's steps, or a list's rows and columns, count from 0 or 1.
    pub base: Option<u32>,
}

/// Judges the tour in a text, in time and memory linear in its length.
pub(crate) fn read(text: &str, settings: Settings) -> Result<Report, Unreadable> {
    let mut reading = match own::read(text, settings).or_else(|| directions::read(text, settings)) {
        Some(reading) => reading,
        None => read_shape(text, settings),
    };
    if !reading.as_ref().is_ok_and(Report::is_whole) {
        if abridged::explains(text, &reading) {
            return Err(Unreadable::Abridged);
        }
        let legal_steps =
            |reading: &Result<Report, _>| reading.as_ref().ok().map(|report| report.squares.len());
        if let Some(again) = table::respaced(text).map(|text| read_shape(&text, settings))
            && legal_steps(&again) > legal_steps(&reading)
        {
            reading = again;
        }
    }
    let mut report = reading.map_err(|why| why.quoting(text))?;
    // A lone number or square among prose is more likely an echo than a tour of 1×1.
    if report.board.area() == 1
        && report.skipped_lines > 0
        && text.contains(char::is_alphabetic)
        && settings.size.is_none()
    {
        return Err(Unreadable::NoTourFound);
    }
    report.magic = judge::magic_sums(&report);
    Ok(report)
}

fn read_shape(text: &str, settings: Settings) -> Result<Report, Unreadable> {
    let tokens = tokens::fuse(tokens::lex(text));
    let lines = tokens::lines(&tokens);
    let Some((list, body)) = List::find(&lines)? else { return table::read(&lines, settings) };

    let (above, below) = (&lines[..body.start], &lines[body.end..]);
    let bare_numbers = |lines: &[Line]| -> usize {
        let is_data = |line: &&Line| {
            !line.has(Kind::Word) || line.count(Kind::Number) > 2 * line.count(Kind::Word).max(1)
        };
        lines.iter().filter(is_data).map(|line| line.count(Kind::Number)).sum()
    };
    // Up to four numbers beside a list are the program's input or its timings. More are a table.
    let (table_lines, others) = match (bare_numbers(above), bare_numbers(below)) {
        (0..=4, 0..=4) => {
            let report = list.judge(settings, stated::stated_size(above))?;
            return Ok(report.skipping(above).skipping(below));
        }
        (0..=4, _) => (below, above),
        (_, 0..=4) => (above, below),
        _ => return Err(Unreadable::stray(below[0].number, 0)),
    };
    let table = table::read(table_lines, settings)?;
    let list = list.judge(Settings { size: Some(table.board), base: None }, None)?;
    Ok(judge::both_halves(list, table).skipping(others))
}
