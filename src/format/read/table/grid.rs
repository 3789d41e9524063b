//! Finds the rectangle of cells in a table, among its titles, labels and padding.

use super::rows::{self, Cell, Row};
use super::{align::align, panels, prose::Prose};
use crate::Board;
use crate::format::read::Unreadable;
use crate::format::read::stated::{Stated, stated_size};
use crate::format::read::tokens::{Kind, Line};

pub(super) struct Grid {
    /// Row by row, with no [`Cell::Text`].
    pub cells: Vec<Cell>,
    /// The rectangle, or why the rows do not make one. `None` if there is one row or one column.
    pub shape: Option<Result<Board, Unreadable>>,
    pub rows: u32,
    pub stated: Option<Stated>,
    pub has_labels: bool,
    pub skipped_lines: u32,
}

pub(super) fn find(lines: &[Line]) -> Result<Grid, Unreadable> {
    let mut rows = rows::rows(lines);
    let prose = Prose::among(&rows).ok_or(Unreadable::NoTourFound)?;
    let bare_lines = prose.trim(&mut rows).ok_or(Unreadable::NoTourFound)?;
    if let Some(count) = several_tables(&rows, &prose) {
        return Err(Unreadable::SeveralTours { count: count as u32 });
    }

    let (top, bottom) = (rows[0].line.number, rows[rows.len() - 1].line.number);
    let above = &lines[..lines.partition_point(|line| line.number < top)];
    let outside = above
        .iter()
        .chain(lines.iter().filter(|line| line.number > bottom && line.has(Kind::Word)));
    let skipped_lines = (outside.filter(|line| line.has_text()).count() + bare_lines) as u32;

    let (mut rows, has_labels) = panels::join(rows, &prose)?;
    if let Some(row) = rows.iter().find(|row| row.words() > 0) {
        return Err(row.stray());
    }
    let shape = rectangle(&mut rows);
    let height = rows.len() as u32;
    let mut cells: Vec<_> = rows.into_iter().flat_map(|row| row.cells).collect();
    // A comma may follow the last number, unless the empty cell after it completes a square board.
    let is_square = cells.len().isqrt().pow(2) == cells.len();
    if !matches!(shape, Some(Ok(_))) && cells.last() == Some(&Cell::Empty) && !is_square {
        cells.pop();
    }
    Ok(Grid { cells, shape, rows: height, stated: stated_size(above), has_labels, skipped_lines })
}

/// How many tables the rows hold, if there are several and each has every step once. A program may
/// print every solution.
fn several_tables(rows: &[Row], prose: &Prose) -> Option<usize> {
    const SMALLEST: usize = 12;
    let steps = || {
        let own = rows.iter().filter(|row| !prose.holds(row));
        own.flat_map(|row| &row.cells).filter_map(Cell::number)
    };
    let widen =
        |(low, high, count): (u32, u32, usize), step| (low.min(step), high.max(step), count + 1);
    let (first, last, total) = steps().fold((u32::MAX, 0, 0), widen);
    let area = last.checked_sub(first)? as usize + 1;
    if area < SMALLEST || total < 2 * area || !total.is_multiple_of(area) {
        return None;
    }
    let mut seen = vec![0; area];
    let is_new = |(i, step): (usize, u32)| {
        std::mem::replace(&mut seen[(step - first) as usize], i / area + 1) == i / area
    };
    steps().enumerate().all(is_new).then_some(total / area)
}

fn rectangle(rows: &mut Vec<Row>) -> Option<Result<Board, Unreadable>> {
    if rows.len() == 1 || rows.iter().all(|row| row.cells.len() == 1) {
        return None;
    }
    // The odd row out is the one to name, even if it comes first.
    let len = |row: &Row| row.cells.len() as u32;
    let expected = if rows.len() > 2 && len(&rows[1]) == len(&rows[2]) {
        len(&rows[1])
    } else {
        len(&rows[0])
    };
    let uneven = rows.iter().find(|row| len(row) != expected).map(|row| Unreadable::UnevenRow {
        line: row.line.number,
        found: len(row),
        expected,
    });
    Some(match uneven {
        Some(uneven) if !align(rows) => Err(uneven),
        _ => Ok(Board::part(rows.len() as u32, len(&rows[0]))),
    })
}
