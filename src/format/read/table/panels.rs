//! R, MATLAB and pandas print a wide table as panels, one below the other, each under a heading
//! that goes on counting the columns. Those are put side by side again. Most tables are one panel.

use super::labels::{drop_edge, drop_row_labels, is_header};
use super::prose::Prose;
use super::rows::{Cell, Row};
use crate::format::read::Unreadable;
use crate::format::read::tokens::Kind;

/// The rows without their labels and padding, and whether they had labels.
pub(super) fn join<'a>(
    rows: Vec<Row<'a>>,
    prose: &Prose,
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
        } else if !prose.holds(&row) {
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
            return Err(heading.stray());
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
