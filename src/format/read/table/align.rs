//! Tables that leave unvisited squares blank, and show where they are only by alignment.

use super::rows::{Cell, Row, cell};
use crate::format::read::tokens::Token;

/// Puts the blanks back into rows of unequal length whose numbers stand in columns, flush right or
/// flush left. Says whether they do.
pub(super) fn align(rows: &mut Vec<Row>) -> bool {
    let right: fn(&Token) -> u16 = |token| token.end;
    let left: fn(&Token) -> u16 = |token| token.end.wrapping_sub(token.width.into());
    let tokens =
        || rows.iter().flat_map(|row| row.line.tokens).filter(|token| cell(token).is_some());
    let widest = tokens().map(|token| u16::from(token.width)).max().unwrap_or_default();
    let is_plain =
        rows.iter().all(|row| row.cells.len() == row.line.tokens.iter().filter_map(cell).count());
    let fit = [right, left].into_iter().find_map(|place| {
        let first = tokens().map(place).min()?;
        let pitch = tokens().map(|token| place(token) - first).fold(0, gcd);
        (is_plain && pitch > widest)
            .then(|| (place, first, pitch, tokens().map(place).max().unwrap_or(first)))
    });
    let Some((place, first, pitch, last)) = fit else { return false };
    let width = usize::from((last - first) / pitch) + 1;
    // The grid stays in proportion to the text.
    if width.saturating_mul(rows.len()) > 1000 + 20 * tokens().count() {
        return false;
    }
    for row in rows.iter_mut() {
        row.cells = vec![Cell::Mark; width];
        for token in row.line.tokens {
            if let Some(cell) = cell(token) {
                row.cells[usize::from((place(token) - first) / pitch)] = cell;
            }
        }
    }
    // A knight can jump one row, so a lone empty line among single-spaced rows is a row of blanks.
    let gap = |i: usize, rows: &[Row]| rows[i].line.number - rows[i - 1].line.number;
    if (1..rows.len()).any(|i| gap(i, rows) == 1) {
        let mut spaced = Vec::new();
        for row in std::mem::take(rows) {
            if spaced.last().is_some_and(|above: &Row| row.line.number - above.line.number == 2) {
                spaced.push(Row { line: row.line, cells: vec![Cell::Mark; width] });
            }
            spaced.push(row);
        }
        *rows = spaced;
    }
    true
}

fn gcd(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { gcd(b, a % b) }
}
