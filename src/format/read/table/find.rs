//! Proposes tables, by each way of cutting the text into rows, and takes the one that explains most.

use super::grid::Group;
use super::rows::Rows;
use super::{CONVINCING, Table};
use crate::format::read::{Layout, Unreadable, scan::Mode, text::Text};

/// The most parts that a wide table is printed in.
const MOST_PANELS: usize = 1000;

/// The table that explains most. `Err` if the text has too many numbers to look.
pub fn find(text: &Text) -> Result<Option<Table>, Unreadable> {
    let mut best = best_of(text, &Rows::new(text, Mode::Lines).ok_or(Unreadable::TooManyNumbers)?);
    // Numbers run together where they fill their columns, which happens on small boards only.
    let columns = (2..=4).map(Mode::Columns).filter(|_| text.bytes.len() < 1 << 20);
    for mode in [Mode::Brackets].into_iter().chain(columns) {
        if best.as_ref().is_some_and(Table::is_perfect) {
            break;
        }
        let other = Rows::new(text, mode).and_then(|rows| best_of(text, &rows)).filter(|table| {
            table.layout == Layout::Table && (mode == Mode::Brackets || table.share > 75)
        });
        if other.as_ref().map(Table::rank) > best.as_ref().map(Table::rank) {
            best = other;
        }
    }
    Ok(best)
}

fn best_of(text: &Text, all: &Rows) -> Option<Table> {
    let (mut best, mut panels) = (None::<Table>, Vec::new());
    let (mut groups, mut links, mut full, mut snapshots) = (0, 0, 0, 0);
    for rows in all.groups() {
        groups += 1;
        let Some(table) = (Group { text, all, rows }).table() else { continue };
        links += table.links;
        if table.is_convincing() {
            *(if table.is_full() { &mut full } else { &mut snapshots }) += 1;
        }
        // A full table is the result, and a partial one may be a step on the way to it.
        let rank = |table: &Table| (table.is_convincing() && table.is_full(), table.rank());
        let table = match table.is_plausible() && Some(rank(&table)) >= best.as_ref().map(rank) {
            true => best.replace(table),
            false => Some(table),
        };
        panels.extend(table.filter(|table| table.steps > 0 && groups < MOST_PANELS));
    }
    // An empty line or a title may have cut one table into parts, which together explain more.
    if groups > 1
        && !best.as_ref().is_some_and(|best| best.is_perfect() && best.links + CONVINCING > links)
    {
        let beside = side_by_side(panels.iter().chain(&best).collect());
        drop(panels);
        let beside = beside.filter(|table| table.share > 50);
        let joined = [beside, Group { text, all, rows: &all.rows }.table()].into_iter().flatten();
        let joined = joined
            .max_by_key(|table| (table.uneven.is_none() && table.links > links, table.rank()));
        if let Some(table) = joined.filter(|table| table.links > links && table.is_plausible()) {
            return Some(table);
        }
    }
    // A program that shows its board at every step may show the last one twice, and the one
    // before it looks full from 0.
    let tours = if snapshots > 0 && full <= 3 { 1 } else { full };
    best.map(|table| Table { tours, ..table })
}

/// Joins the panels in which MATLAB, R and pandas print a table that is wider than the page.
fn side_by_side(mut panels: Vec<&Table>) -> Option<Table> {
    let height = |table: &Table| match table.layout {
        Layout::Table => table.board.map(|board| board.rows() as usize),
        _ => Some(table.cells.len()),
    };
    let rows = height(panels.iter().max_by_key(|table| table.steps)?)?;
    panels.retain(|table| height(table) == Some(rows));
    panels.sort_unstable_by_key(|table| table.cells[0].at);
    // Only the last may be a single column.
    panels.first().filter(|table| table.layout == Layout::Table)?;
    let mut cells = Vec::new();
    for row in 0..rows {
        for panel in &panels {
            let width = panel.cells.len() / rows;
            cells.extend(&panel.cells[row * width..][..width]);
        }
    }
    let width = cells.len() / rows;
    Table::new((cells, width, panels[0].has_labels))
}
