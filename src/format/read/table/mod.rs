//! Tables that give the step on each square, and measures of how much one explains.

mod find;
mod grid;
mod rows;
mod steps;

pub use find::find;

use super::Layout;
use super::scan::{BLANK, HOLE, Mode, Token, scan};
use super::text::Text;
use crate::Board;

use std::ops::Range;

/// With fewer pairs of successive steps than this, numbers may look like a table by chance.
const CONVINCING: usize = 6;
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
