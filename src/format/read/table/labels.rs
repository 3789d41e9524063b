//! The row and column labels of a table.
//!
//! Labels are told from steps by counting up or down by one. Neighbouring squares are never a
//! knight's move apart, so no line of a tour does that.

use super::rows::{Cell, Row};

/// Whether the cells are numbers that count by one, up or down.
fn counts_by_one(cells: impl Iterator<Item = Cell>) -> bool {
    let mut numbers = cells.map(|cell| cell.number().map(i64::from));
    let (Some(Some(first)), Some(Some(second))) = (numbers.next(), numbers.next()) else {
        return false;
    };
    let stride = second - first;
    stride.abs() == 1 && numbers.zip(2..).all(|(number, i)| number == Some(first + i * stride))
}

/// Whether the row numbers the columns, perhaps after a corner such as `(index)`.
pub(super) fn is_header(row: &Row) -> bool {
    let numbers = row.cells.iter().copied().filter(|cell| matches!(cell, Cell::Number(_)));
    row.numbers() > 2 && row.numbers() + 3 >= row.cells.len() && counts_by_one(numbers)
}

/// Drops the labels at both ends of the rows, and says whether there were any.
pub(super) fn drop_row_labels(rows: &mut [Row]) -> bool {
    let mut dropped = drop_leading_words(rows);
    for at_end in [false, true] {
        let cell_of =
            |row: &Row| if at_end { row.cells.last() } else { row.cells.first() }.copied();
        let edge = || rows.iter().map(|row| cell_of(row).unwrap_or(Cell::Empty));
        let from_the_first = edge().any(|cell| matches!(cell, Cell::Number(0 | 1)));
        let is_labels = rows.len() > 2
            && (counts_by_one(edge()) && from_the_first || edge().all(Cell::is_text));
        if is_labels && rows.iter().any(|row| row.cells.len() > 1) {
            drop_edge(rows, at_end);
            dropped = true;
        }
    }
    // In `第1行：` a word follows the number too.
    drop_leading_words(rows) || dropped
}

/// As in `Row 1:` or `A`. A word in just one row is a garbled cell, and stays.
fn drop_leading_words(rows: &mut [Row]) -> bool {
    let mut dropped = 0;
    while dropped < 4 && mostly(rows, |row| row.cells.len() > 1 && row.cells[0].is_text()) {
        drop_edge(rows, false);
        dropped += 1;
    }
    dropped > 0
}

/// All of the rows, but that the label `x` reads as a mark.
fn mostly(rows: &[Row], holds: impl Fn(&Row) -> bool) -> bool {
    !rows.is_empty()
        && rows.iter().enumerate().all(|(i, row)| holds(row) || i == usize::from(b'x' - b'a'))
}

pub(super) fn drop_edge(rows: &mut [Row], at_end: bool) {
    for row in rows.iter_mut().filter(|row| !row.cells.is_empty()) {
        row.cells.remove(if at_end { row.cells.len() - 1 } else { 0 });
    }
}
