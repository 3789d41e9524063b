//! NumPy, pandas and Node print `...` in place of the middle of a long array.

use super::tokens::{ELLIPSIS, Kind, fuse, lex};
use super::{Outcome, Report, Shape, Unreadable};

/// Whether that is why the text was not read as a whole tour.
pub(super) fn explains(text: &str, reading: &Result<Report, Unreadable>) -> bool {
    // Dots may also stand for the unvisited squares of a table.
    let is_partial_table = reading.as_ref().is_ok_and(|report| {
        report.outcome == Outcome::Partial && matches!(report.shape, Shape::Table | Shape::Flat)
    });
    if is_partial_table || !(text.contains("...") || text.contains('…')) {
        return false;
    }
    let is_entry = |kind| matches!(kind, Kind::Number | Kind::File | Kind::Row);
    let mut tokens = fuse(lex(text));
    tokens.retain(|token| is_entry(token.kind) || matches!(token.kind, Kind::Word | Kind::Mark));
    let gaps = tokens.windows(3).filter(|three| {
        let is_ellipsis = three[1].kind == Kind::Mark && three[1].value == ELLIPSIS;
        is_ellipsis && is_entry(three[0].kind) && is_entry(three[2].kind)
    });
    // Dots after every square are only its separator.
    (1..=tokens.len() / 4).contains(&gaps.count())
}
