//! Tables that give the step on each square: proposes them, and ranks them by what they explain.

mod grid;
mod rows;
mod steps;

use super::scan::{BLANK, HOLE, Mode, Token, scan};
use super::text::Text;
use super::{Layout, Unreadable};
use crate::Board;
use grid::Group;
use rows::Rows;
use std::ops::Range;

/// With fewer pairs of successive steps than this, numbers may look like a table by chance.
const CONVINCING: usize = 6;
/// The most parts that a wide table is printed in.
const MOST_PANELS: usize = 1000;

#[derive(Clone, Copy)]
struct Cell {
    /// Negative for a mark.
    value: i32,
    at: u32,
}

impl From<&Token> for Cell {
    fn from(token: &Token) -> Self {
        Self { value: token.value, at: token.at }
    }
}

/// A row whose length is not that of the others.
struct Uneven {
    range: Range<usize>,
    found: usize,
    expected: usize,
}

pub struct Table {
    /// Row by row.
    cells: Vec<Cell>,
    layout: Layout,
    /// `None` if the rows are uneven, or not shown and the count of cells suggests none.
    board: Option<Board>,
    uneven: Option<Uneven>,
    has_labels: bool,

    /// How many cells hold steps, and how many of those have their successor.
    pub steps: usize,
    links: usize,
    /// The percentage of those that are a knight's move from it.
    share: usize,
    /// How many full tables the text has, if that is more than this one.
    tours: usize,
}

/// How many numbers occur just once, and so does the next. It is high for steps, whatever their
/// order, and low for coordinates, which come again and again.
fn links(values: &mut dyn Iterator<Item = i32>, cells: usize) -> usize {
    let mut counts = vec![0u8; 2 * cells + 2];
    for value in values.filter(|&value| value > 0) {
        if let Some(count) = counts.get_mut(value as usize) {
            *count = count.saturating_add(1);
        }
    }
    counts.windows(2).filter(|two| two == &[1, 1]).count()
}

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
        let joined = beside.filter(|table| table.links > links && table.share > 50);
        let joined = joined.or_else(|| Group { text, all, rows: &all.rows }.table());
        if let Some(table) = joined.filter(|table| table.links > links && table.is_plausible()) {
            return Some(table);
        }
    }
    // A program that shows its board at every step may show the last one twice.
    let tours = if snapshots > 0 && full == 2 { 1 } else { full };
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

impl Table {
    fn counted(cells: Vec<Cell>, layout: Layout) -> Self {
        let steps = cells.iter().filter(|cell| cell.value > 0).count();
        let links = links(&mut cells.iter().map(|cell| cell.value), cells.len());
        let (board, uneven, has_labels) = (None, None, false);
        Self { cells, layout, board, uneven, has_labels, steps, links, share: 0, tours: 0 }
    }

    /// One row, or one column, is a table whose rows are not shown.
    fn new((cells, width, has_labels): (Vec<Cell>, usize, bool)) -> Option<Self> {
        let height = cells.len().checked_div(width).filter(|&height| height > 0)?;
        let mut table = Self { has_labels, ..Self::counted(cells, Layout::Flat) };
        let shown = Board::part(height as u32, width as u32);
        if height.min(width) > 1 || table.cells.len() == 1 {
            (table.layout, table.board) = (Layout::Table, Some(shown));
            table.share = table.share_of_moves(shown, Layout::Table, &table.first_places());
        } else if let Some((share, board, layout)) = table.best_arrangement(None) {
            (table.share, table.board, table.layout) = (share, Some(board), layout);
        }
        Some(table)
    }

    fn uneven(cells: Vec<Cell>, uneven: Uneven) -> Option<Self> {
        Some(Self { uneven: Some(uneven), ..Self::counted(cells, Layout::Table) })
    }

    fn is_full(&self) -> bool {
        let holes = self.cells.iter().filter(|cell| cell.value == HOLE).count();
        let has_zero = self.cells.iter().any(|cell| cell.value == 0);
        self.steps + holes + usize::from(has_zero) == self.cells.len()
    }

    /// Whether no other reading could explain more.
    fn is_perfect(&self) -> bool {
        self.layout == Layout::Table
            && self.share == 100
            && self.links + 1 >= self.steps
            && self.is_convincing()
            && self.is_full()
    }

    fn is_plausible(&self) -> bool {
        2 * self.links + 2 >= self.steps || self.share > 75 && 4 * self.links >= self.steps
    }

    /// Whether it is surely meant as a table. Move numbers are successive too, but make no rows.
    pub fn is_convincing(&self) -> bool {
        let is_wide = self.uneven.as_ref().map_or_else(
            || self.layout == Layout::Table && self.board.is_some_and(|board| board.cols() > 2),
            |uneven| uneven.expected > 2,
        );
        self.links >= CONVINCING && self.is_plausible() && (is_wide || self.share > 50)
    }

    /// Rows that are shown beat a guess at them, unless they are lines that a page has wrapped.
    fn rank(&self) -> (bool, usize, bool, usize) {
        let is_convincing = self.is_convincing();
        let is_shown = self.layout == Layout::Table && (self.uneven.is_none() || is_convincing);
        let is_solid = self.board.is_some_and(|board| board.rows().min(board.cols()) > 2);

        (
            is_convincing || is_solid && is_shown && self.steps > 0,
            self.links,
            is_shown,
            self.share + usize::from(is_solid),
        )
    }

    /// Where its first line begins, or the labels of its columns above that.
    pub fn top(&self, text: &Text) -> usize {
        let start = text.line(self.range(text).start).start;
        let Some(digit) = text.bytes[..start].iter().rposition(u8::is_ascii_digit) else {
            return start;
        };
        let line = text.line(digit);
        let mut labels = scan(&text.bytes, line.clone(), Mode::Digits).map(|label| label.value);
        let first = labels.next().filter(|&first| first <= 1);
        let is_heading = first.is_some_and(|first| labels.take(3).eq(first + 1..first + 4));
        if is_heading { line.start } else { start }
    }

    pub fn range(&self, text: &Text) -> Range<usize> {
        let places = || self.cells.iter().filter(|cell| cell.value != BLANK).map(|cell| cell.at);
        places().min().unwrap_or(0) as usize..places().max().map_or(0, |at| text.end_of(at))
    }
}
