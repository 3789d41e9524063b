//! Finds the rectangle of cells in a table, among its titles, labels and padding.

use super::Unreadable;
use super::labels::{Stated, drop_edge, drop_row_labels, is_header, stated_size};
use super::rows::{self, Cell, Row};
use super::tokens::{Kind, Line};
use crate::Board;

pub(super) struct Grid {
    /// Row by row, with no [`Cell::Text`].
    pub cells: Vec<Cell>,
    /// The rectangle, or why the rows do not make one. `None` if there is one row or one column.
    pub shape: Option<Result<Board, Unreadable>>,
    pub stated: Option<Stated>,
    pub has_labels: bool,
    pub skipped_lines: u32,
}

pub(super) fn find(lines: &[Line]) -> Result<Grid, Unreadable> {
    let mut rows = rows::rows(lines);
    let is_labelled =
        |row: &&Row| row.words() > 0 && row.squares() > 2 && row.cells[0] == Cell::Text;
    let has_words_throughout = rows.iter().filter(is_labelled).count() * 2 > rows.len();
    // Prose is full of dots and dashes, so marks count only where every row has a word anyway.
    let cells = |row: &Row| if has_words_throughout { row.squares() } else { row.numbers() };
    let fullest = rows
        .iter()
        .filter(|row| row.numbers() > 0 && 2 * row.words() <= cells(row))
        .map(cells)
        .max();
    let fullest = fullest.ok_or(Unreadable::NoTourFound)?;
    // A row with a word in it is still a row if it has nearly as many cells as the fullest.
    let is_prose = |row: &Row| {
        let is_size = row.line.count(Kind::Times) == 1
            && row.numbers() == 2
            && (row.words() > 0 && !has_words_throughout || row.cells.len() == 3 && fullest > 3);
        let is_wordy = 2 * row.words() > cells(row) || row.words() > 2 && !has_words_throughout;
        is_size || row.words() > 0 && (is_wordy || cells(row) + 1 < fullest)
    };
    let first = rows.iter().position(|row| !is_prose(row)).ok_or(Unreadable::NoTourFound)?;
    rows.truncate(rows.iter().rposition(|row| !is_prose(row)).unwrap_or(first) + 1);
    rows.drain(..first);
    drop_echo(&mut rows, &is_prose);

    let (top, bottom) = (rows[0].line.number, rows[rows.len() - 1].line.number);
    let above = &lines[..lines.partition_point(|line| line.number < top)];
    let has_text =
        |line: &&Line| line.has(Kind::Word) || line.has(Kind::Number) || line.has(Kind::Row);
    let outside = above
        .iter()
        .chain(lines.iter().filter(|line| line.number > bottom && line.has(Kind::Word)));
    let skipped_lines = outside.filter(has_text).count() as u32;

    let (mut rows, has_labels) = join_panels(rows, &is_prose)?;
    if let Some(row) = rows.iter().find(|row| row.words() > 0) {
        return Err(Unreadable::StrayText { line: row.line.number });
    }
    let shape = rectangle(&mut rows);
    let mut cells: Vec<_> = rows.into_iter().flat_map(|row| row.cells).collect();
    if matches!(shape, None | Some(Err(_)))
        && cells.last() == Some(&Cell::Empty)
        && cells.len().isqrt().pow(2) != cells.len()
    {
        cells.pop();
    }
    Ok(Grid { cells, shape, stated: stated_size(above), has_labels, skipped_lines })
}

/// Drops the program's input and prompts from above a table that is complete without them.
fn drop_echo(rows: &mut Vec<Row>, is_prose: &dyn Fn(&Row) -> bool) {
    const MOST_ROWS: usize = 7;
    let may_echo =
        |row: &&Row| is_prose(row) || row.numbers() <= 4 && row.numbers() == row.squares();
    for echo_rows in
        1..=rows.iter().take(MOST_ROWS.min(rows.len() - 1)).take_while(may_echo).count()
    {
        let (echo, rest) = rows.split_at(echo_rows);
        let width = rest[rest.len() - 1].squares();
        if width < 3 || rest[0].squares() + 2 < width || is_prose(&rest[0]) {
            continue;
        }
        let squares: usize = rest.iter().map(Row::squares).sum();
        let lines: Vec<_> = echo.iter().map(|row| row.line).collect();
        let is_its_size =
            stated_size(&lines).is_some_and(|stated| stated.board.area() == squares as u64);
        let is_narrow =
            echo.iter().all(|row| row.numbers() < width) && rest[0].squares() >= width.min(5);
        let is_complete = || {
            rest.iter()
                .flat_map(|row| &row.cells)
                .all(|&cell| !matches!(cell, Cell::Number(step) if step as usize > squares))
        };
        if is_its_size || is_narrow && is_complete() {
            rows.drain(..echo_rows);
            return;
        }
    }
}

/// Drops the labels. R, MATLAB and pandas print a wide table as panels, one below the other, each
/// under a heading that goes on counting the columns; those are put side by side again.
fn join_panels<'a>(
    rows: Vec<Row<'a>>,
    is_prose: &dyn Fn(&Row) -> bool,
) -> Result<(Vec<Row<'a>>, bool), Unreadable> {
    // If most rows count by one, they are the table, however wrong.
    let has_headers =
        rows.len() > 2 && 2 * rows.iter().filter(|row| is_header(row)).count() < rows.len();
    let mut panels: Vec<(Option<Row>, Vec<Row>)> = vec![(None, Vec::new())];
    let last = rows.len() - 1;
    let mut has_labels = false;
    for (i, row) in rows.into_iter().enumerate() {
        let is_r_header =
            row.line.tokens.iter().take(2).map(|token| token.kind).eq([Kind::Open, Kind::Comma]);
        let (_, panel) = panels.last_mut().expect("there is a panel");
        let continues = panel.last().is_some_and(|above| {
            let width = above.numbers() as i32;
            row.line.numbers().next().is_some_and(|first| first >= width - 1)
        });
        if is_r_header
            || has_headers && is_header(&row) && (panel.is_empty() || i == last || continues)
        {
            has_labels = true;
        } else if !is_prose(&row) {
            panel.push(row);
            continue;
        }
        if panel.iter().any(|row| row.numbers() > 0) {
            panels.push((Some(row), Vec::new()));
        } else {
            panel.clear();
        }
    }

    let mut joined: Vec<Row> = Vec::new();
    for (heading, mut panel) in panels.into_iter().filter(|(_, panel)| !panel.is_empty()) {
        trim_padding(&mut panel);
        has_labels |= drop_row_labels(&mut panel);
        let Some(heading) = heading else {
            joined = panel;
            continue;
        };
        let width = joined.first().map_or(0, |row| row.cells.len() as i32);
        let goes_on =
            heading.line.numbers().next().is_some_and(|first| first == width || first == width + 1);
        if !goes_on || panel.len() != joined.len() {
            return Err(Unreadable::StrayText { line: heading.line.number });
        }
        joined.iter_mut().zip(panel).for_each(|(row, more)| row.cells.extend(more.cells));
    }
    if joined.is_empty() { Err(Unreadable::NoTourFound) } else { Ok((joined, has_labels)) }
}

/// Drops the empty cells of trailing commas and spreadsheet margins. If there are empty cells among
/// the numbers, those at the edge are unvisited squares too, and stay.
fn trim_padding(rows: &mut Vec<Row>) {
    let is_filled = |cell: &Cell| *cell != Cell::Empty;
    let filled: Vec<_> = (rows.iter())
        .filter_map(|row| {
            Some(row.cells.iter().position(is_filled)?..row.cells.iter().rposition(is_filled)? + 1)
                .map(|range| (row, range))
        })
        .collect();
    let Some((_, first)) = filled.first() else { return };
    let is_solid = filled.iter().all(|(row, range)| row.cells[range.clone()].iter().all(is_filled));
    let is_even = filled.iter().all(|(_, range)| range.len() == first.len());
    if is_solid && is_even && first.len() > 2 {
        rows.iter_mut().for_each(|row| row.cells.retain(is_filled));
        rows.retain(|row| !row.cells.is_empty());
    } else if rows.len() > 2 && rows[rows.len() - 1].cells.len() + 1 == rows[0].cells.len() {
        // A comma after every row but the last.
        let last = rows.len() - 1;
        if rows[..last].iter().all(|row| row.cells.last() == Some(&Cell::Empty)) {
            drop_edge(&mut rows[..last], true);
        }
    }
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
        Some(uneven) if !rows::align(rows) => Err(uneven),
        _ => Ok(Board::part(rows.len() as u32, len(&rows[0]))),
    })
}
