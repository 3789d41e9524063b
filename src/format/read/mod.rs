//! Reads a tour as programs really print it, and judges it.
//!
//! The reader goes by layout and not by words, so it works in any language. It splits the text into
//! numbers, chess names and marks ([`scan`]), finds the best candidate [`table`] and the best
//! candidate [`list`] of squares, chooses between them ([`found`]), and gives the squares to the
//! verifier ([`judge`]). A candidate includes all neighbouring rows or records of the same format,
//! even illegal ones. So a wrong last step is not dropped as a footer, and a remark is not taken
//! for a step. Our [`own`] JSON and SVG, and Parberry's [`directions`], are recognised first.
//! What a reading passes over is searched for further tours ([`several`]).

mod directions;
mod found;
mod gap;
mod given;
mod judge;
mod list;
mod moves;
mod own;
mod report;
mod runs;
mod scan;
pub(crate) mod several;
mod stated;
mod table;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod words;

pub use report::Outcome;
pub(crate) use report::*;

use found::find;
use text::{Text, is_line_end};

/// The squares of the smallest rectangles with a tour, 3×4, and with a closed one, 5×6 or 3×10.
const SMALLEST_TOUR: usize = 12;
const SMALLEST_CLOSED: usize = 30;
/// A route with fewer squares is not offered as a tour round holes.
const FEWEST_ROUND_HOLES: usize = 7;

/// Judges a text as one tour, in time and memory linear in its length.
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
    // Any 1 is a whole tour of one square, so that reading must not pass over other steps.
    let numbers = || scan::numbers(&text.bytes, 0..text.bytes.len(), false);
    let is_own = matches!(report.layout, Layout::Json | Layout::Svg);
    if report.board.area() == 1 && !is_own && numbers().any(|(number, _)| number.value > 1) {
        return Err(Unreadable::NoTourFound);
    }
    report.size_decided = alone.is_some_and(|alone| alone != Some(verdict(&report)));
    report.remarks.extend(judge::magic_sums(&report));
    let length = report.board.area() - report.holes.len() as u64;
    report.remarks.extend(runs::loops(&report.runs, report.board, length));
    if may_have_holes(&report, &settings)
        && let Ok(other) = judge(&Settings { holes: Some(String::new()), ..settings })
        && other.is_whole()
        && !fills_another_board(&report)
    {
        let Report { outcome, board, holes, .. } = other;
        report.remarks.push(Remark::WithHoles { outcome, board, count: holes.len() as u32 });
    }
    report.skipped_lines = skipped_lines(source, &report);
    Ok(report)
}

/// Whether a route that falls short of its board is worth judging as a tour round holes. A list does
/// not show any, so it must cover a fair part of its board.
fn may_have_holes(report: &Report, settings: &Settings) -> bool {
    let legal = report.squares.len();
    // The one step more may be the start again.
    let is_legal = !report.is_whole() && legal + 1 >= report.steps as usize;
    (is_legal && legal >= FEWEST_ROUND_HOLES && settings.shape.is_none())
        && (report.ends.is_none() || 4 * legal as u64 > report.board.area())
}

/// Whether a route is a whole tour of a smaller board, which is likelier than a margin of holes.
fn fills_another_board(report: &Report) -> bool {
    let is_whole = |outcome| matches!(outcome, Outcome::Closed | Outcome::Open);
    report.remarks.iter().any(|remark| {
        matches!(*remark, Remark::OtherReading { outcome, base: None, .. } if is_whole(outcome))
    })
}

/// The lines with letters or digits that no span touches.
fn skipped_lines(source: &str, Report { spans, layout, .. }: &Report) -> u32 {
    if matches!(layout, Layout::Json | Layout::Svg) {
        return 0;
    }
    let is_text = |c: char| {
        c.is_ascii_alphanumeric()
            || matches!(c, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | '\u{fffd}')
    };
    let is_break = |c: char| u8::try_from(c).is_ok_and(is_line_end);
    let starts = [0].into_iter().chain(spans.iter().map(|span| span.end as usize));
    let ends = spans.iter().map(|span| span.start as usize).chain([source.len()]);
    let count = |(start, end): (usize, usize)| {
        // The first line and the last may be shared with a span.
        let mut lines = source[start..end.max(start)].split(is_break);
        if end < source.len() {
            lines.next_back();
        }
        lines.skip(usize::from(start > 0)).filter(|line| line.chars().any(is_text)).count() as u32
    };
    starts.zip(ends).map(count).sum()
}
