//! Cuts a text into rows of cells, and the rows into groups that may each be a table.

use crate::format::read::scan::{BLANK, Mode, Token, scan};
use crate::format::read::text::Text;

/// The bytes that a cell needs until it has been judged, and those of a row.
const CELL_BYTES: usize = 32;
const ROW_BYTES: usize = size_of::<Row>();

#[derive(Clone, Copy)]
pub struct Row {
    start: u32,
    end: u32,
    /// The words and line ends between the row before and this one.
    lead: (u16, u8),
}

pub struct Rows {
    cells: Vec<Token>,
    pub rows: Vec<Row>,
}

impl Row {
    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }
}

impl Rows {
    /// `None` if there are more cells than a table in so short a text could have.
    pub fn new(text: &Text, mode: Mode) -> Option<Self> {
        let mut all = Self { cells: Vec::new(), rows: Vec::new() };
        let (mut start, room) = (0, text.room(text.bytes.len()));
        let mut tokens = scan(&text.bytes, 0..text.bytes.len(), mode);
        while let Some(token) = tokens.next() {
            let gap = token.gap;
            if if mode == Mode::Brackets { gap.parts_rows() } else { gap.line_ends() > 0 } {
                all.end_row(start, mode);
                start = all.cells.len();
            }
            if all.cells.len() * CELL_BYTES + all.rows.len() * ROW_BYTES > room {
                return None;
            }
            all.cells.push(token);
            // A long line of a list, as in a large answer file, need not be read to its end.
            if all.cells.len() == start + 64 && is_list(&all.cells[start + 56..]) {
                all.cells.truncate(start);
                tokens.skip_line();
            }
        }
        all.end_row(start, mode);
        all.drop_rules();
        Some(all)
    }

    pub fn cells(&self, row: Row) -> &[Token] {
        &self.cells[row.start as usize..row.end as usize]
    }

    /// Keeps the longest stretch of the line that no words interrupt. The rest is prompts, a label
    /// or a comment. Words between all the cells, as in `int64(1), int64(4)`, interrupt nothing.
    fn end_row(&mut self, start: usize, mode: Mode) {
        let line = &self.cells[start..];
        let words = |i: usize| line.get(i).filter(|_| i > 0).map_or(0, |cell| cell.gap.words);
        let middle = line.len().saturating_sub(1) / 2;
        let between_all = Some(words(middle)).filter(|&usual| usual == words(middle + 1));
        let (mut from, mut best) = (0, 0..0);
        for i in 1..=line.len() {
            let here = words(i);
            if i == line.len() || here != 0 && Some(here) != between_all {
                best = if i - from >= best.len() { from..i } else { best };
                from = i;
            }
        }
        let row = &line[best.clone()];

        if row.is_empty() || is_list(row) || row.len() == 2 && mode == Mode::Brackets {
            return self.cells.truncate(start);
        }
        let lead = (line[0].gap.words, line[0].gap.line_ends());
        self.cells.copy_within(start + best.start..start + best.end, start);
        self.cells.truncate(start + best.len());
        self.rows.push(Row { start: start as u32, end: self.cells.len() as u32, lead });
    }

    /// A row of marks is a rule or a border, unless its marks also stand among steps.
    fn drop_rules(&mut self) {
        let mut rows = std::mem::take(&mut self.rows);
        let is_numbered = |cells: &[Token]| cells.iter().any(|cell| cell.value >= 0);
        let mut marks = Vec::new();
        for cells in rows.iter().map(|&row| self.cells(row)).filter(|cells| is_numbered(cells)) {
            for cell in without_blank_end(cells).iter().filter(|cell| cell.value < 0) {
                if cells.len() > 2 && marks.len() < 8 && !marks.contains(&cell.value) {
                    marks.push(cell.value);
                }
            }
        }
        rows.retain(|&row| {
            let cells = self.cells(row);
            is_numbered(cells) || cells.len() > 2 && marks.contains(&cells[0].value)
        });
        self.rows = rows;
    }

    /// Numbers that count up, which no row of a tour does: the labels of columns.
    pub fn is_heading(&self, row: Row) -> bool {
        let numbers = || self.cells(row).iter().map(|cell| cell.value).filter(|&value| value >= 0);
        numbers().nth(1).is_some() && numbers().zip(numbers().skip(1)).all(|(a, b)| a == b - 1)
    }

    /// The rows, cut at a title or an empty line that the rows beside it do not have, at the labels
    /// of columns, and where the width changes for good.
    pub fn groups(&self) -> impl Iterator<Item = &[Row]> {
        let rows = &self.rows;
        let lead = |i: usize| rows.get(i).filter(|_| i > 0).map(|row| row.lead);
        let len = |i: usize| rows.get(i).map(|row| row.len());
        let is_longer = |a: usize, b: usize| rows[a].len() > 2 * rows[b].len() + 4;
        let begins = move |i: usize| {
            let is_apart = rows[i].lead.0 != 0 || rows[i].lead.1 > 1;
            let is_steady = |from: usize| len(from) == len(from + 1) && len(from) == len(from + 2);
            is_apart && lead(i) != lead(i - 1) && lead(i) != lead(i + 1)
                || rows[i].len() > 2 && self.is_heading(rows[i])
                || i >= 3
                    && len(i - 3) == len(i - 2)
                    && (is_longer(i, i - 1) && is_longer(i, i - 2)
                        || len(i) != len(i - 1) && len(i) != len(i - 2) && is_steady(i))
                || is_steady(i) && is_longer(i - 1, i)
        };
        let mut i = 0;
        rows.chunk_by(move |_, _| {
            i += 1;
            !begins(i)
        })
    }
}

/// Signs that alternate, as in `(0,0) (1,2) (2,4)`, are those of a list.
fn is_list(row: &[Token]) -> bool {
    let signs = |i: usize| row[i].gap.signs;
    row.len() >= 6
        && signs(1) != signs(2)
        && (3..6).all(|i| signs(i) == signs(i - 2) && row[i].value >= 0)
}

pub fn without_blank_end(cells: &[Token]) -> &[Token] {
    &cells[..cells.iter().rposition(|cell| cell.value != BLANK).map_or(0, |last| last + 1)]
}
