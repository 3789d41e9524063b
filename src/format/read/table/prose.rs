//! Tells the rows of a table from the titles, prompts and echoed input round it.

use super::rows::{Row, numbers};
use crate::format::read::stated::stated_size;
use crate::format::read::tokens::Kind;

/// What the rows of this table are like, against which any other line is prose.
pub(super) struct Prose {
    /// Whether most rows begin with a word, as in `Row 1:`.
    has_worded_labels: bool,
    /// The cells of the fullest row.
    fullest: usize,
}

impl Prose {
    /// `None` if no row could be a table's.
    pub fn among(rows: &[Row]) -> Option<Self> {
        let is_labelled = |row: &&Row| row.squares() > 2 && row.cells[0].is_text();
        let has_worded_labels = 2 * rows.iter().filter(is_labelled).count() > rows.len();
        let prose = Self { has_worded_labels, fullest: 0 };
        let is_numeric = |row: &&Row| row.numbers() > 0 && 2 * row.words() <= prose.cells(row);
        let fullest = rows.iter().filter(is_numeric).map(|row| prose.cells(row)).max()?;
        Some(Self { fullest, ..prose })
    }

    /// Prose is full of dots and dashes, so marks count only where every row has a word anyway.
    fn cells(&self, row: &Row) -> usize {
        if self.has_worded_labels { row.squares() } else { row.numbers() }
    }

    pub fn holds(&self, row: &Row) -> bool {
        let (words, cells) = (row.words(), self.cells(row));
        let is_wordy = 2 * words > cells || words > 2 && !self.has_worded_labels;
        // A row with a word in it is still a row if it has nearly as many cells as the fullest.
        let is_short = cells + 1 < self.fullest;
        words > 0 && (is_wordy || is_short) || self.is_size(row)
    }

    /// `8 x 8`, in a title or alone, where it could not be a row with an `x` for a blank.
    fn is_size(&self, row: &Row) -> bool {
        let is_in_title = row.words() > 0 && !self.has_worded_labels;
        let is_alone = row.cells.len() == 3 && self.fullest > 3;
        row.line.count(Kind::Times) == 1 && row.numbers() == 2 && (is_in_title || is_alone)
    }

    /// Drops all that stands above and below the table, and gives the number of rows of bare numbers
    /// below it. `None` if nothing is left.
    pub fn trim(&self, rows: &mut Vec<Row>) -> Option<usize> {
        rows.truncate(rows.iter().rposition(|row| !self.holds(row))? + 1);
        rows.drain(..rows.iter().position(|row| !self.holds(row))?);
        let end = self.end(rows).unwrap_or(rows.len());
        let bare = rows.drain(end..).filter(|row| row.words() == 0).count();
        rows.drain(..self.echo(rows));
        Some(bare)
    }

    /// Where a finished table ends, if a count or a time is printed under it.
    fn end(&self, rows: &[Row]) -> Option<usize> {
        let is_footer = |row: &Row| self.holds(row) || row.cells.len() <= 2;
        let (above, footer) = rows.split_at(rows.iter().rposition(|row| !is_footer(row))? + 1);
        let width = above[above.len() - 1].numbers();
        let height = above.iter().rev().take_while(|row| row.numbers() == width).count();
        let last = numbers(&above[above.len() - height..]).max()?;
        let is_finished = matches!((width * height).checked_sub(last as usize), Some(0 | 1));
        // The last line of a wrapped table may be short too.
        let goes_on = numbers(footer).any(|number| number == last + 1);
        (is_finished && height > 2 && !goes_on).then_some(above.len())
    }

    /// The rows of the program's input and prompts, above a table that is complete without them.
    fn echo(&self, rows: &[Row]) -> usize {
        const MOST_ROWS: usize = 7;
        let may_echo = |row: &&Row| self.holds(row) || is_a_few_numbers(row);
        let most = rows[..MOST_ROWS.min(rows.len() - 1)].iter().take_while(may_echo).count();
        let is_echo = |&count: &usize| {
            let (echo, table) = rows.split_at(count);
            let (first, width) = (table[0].squares(), table[table.len() - 1].squares());
            if width < 3 || first + 2 < width || self.holds(&table[0]) {
                return false;
            }
            let lines: Vec<_> = echo.iter().map(|row| row.line).collect();
            let is_its_size =
                stated_size(&lines).is_some_and(|stated| stated.board.area() == squares(table));
            let is_narrow = echo.iter().all(|row| row.numbers() < width) && first >= width.min(5);
            is_its_size || is_narrow && has_room_for_its_steps(table)
        };
        (1..=most).find(is_echo).unwrap_or(0)
    }
}

fn is_a_few_numbers(row: &Row) -> bool {
    row.numbers() <= 4 && row.numbers() == row.squares()
}

fn squares(rows: &[Row]) -> u64 {
    rows.iter().map(|row| row.squares() as u64).sum()
}

fn has_room_for_its_steps(rows: &[Row]) -> bool {
    numbers(rows).max().is_none_or(|last| u64::from(last) <= squares(rows))
}
