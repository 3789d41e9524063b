//! Makes a rectangle of a group of rows, without its titles, labels and padding.

use super::rows::{Row, Rows, without_blank_end};
use super::{Cell, Table, Uneven, links};
use crate::format::read::scan::{BLANK, HOLE, Token};
use crate::format::read::stated::echoed;
use crate::format::read::text::Text;

/// The most numbers that an echo of the input has.
const ECHO: usize = 4;

pub struct Group<'a> {
    pub text: &'a Text<'a>,
    pub all: &'a Rows,
    pub rows: &'a [Row],
}

impl Group<'_> {
    pub fn table(&self) -> Option<Table> {
        let (all, rows, width) = (self.all, self.rows, self.width()?);
        let fits = |row: Row| self.fitted(row, width).is_some();
        let is_around = |i: usize, inward: usize| {
            all.is_heading(rows[i]) && rows.get(inward).is_some_and(|&row| !all.is_heading(row))
                || !fits(rows[i]) && (rows[i].len() <= ECHO || self.has_words(rows[i]))
        };
        let mut top = (0..rows.len()).find(|&i| !is_around(i, i + 1))?;
        let mut end = (top..rows.len()).rfind(|&i| !is_around(i, i.wrapping_sub(1)))? + 1;
        if width <= ECHO + 1 {
            (top, end) = self.without_narrow_titles(top, end, width);
        }
        let mut cells = Vec::with_capacity(rows[top..end].iter().map(|row| row.len()).sum());
        for &row in &rows[top..end] {
            cells.extend(self.fitted(row, width).unwrap_or(all.cells(row)).iter().map(Cell::from));
        }
        let mut odd = rows[top..end].iter().copied().find(|&row| !fits(row));
        if odd.is_none() {
            // A row that was passed over, but has steps that the others lack, is the table's own.
            let table = Table::new(without_labels(cells, width))?;
            let beside =
                [top.wrapping_sub(1), end].into_iter().filter_map(|i| rows.get(i).copied());
            odd = beside.filter(|&row| !all.is_heading(row) && !fits(row)).find(|&row| {
                let more = all.cells(row).iter().map(|cell| cell.value);
                let mut values = table.cells.iter().map(|cell| cell.value).chain(more);
                let mut too_large =
                    table.cells.iter().filter(|cell| cell.value > table.cells.len() as i32);
                let is_sound = table.share > 50 && too_large.nth(2).is_none();
                let by_chance =
                    usize::from(is_sound) + usize::from(is_sound && self.has_words(row));
                links(&mut values, table.cells.len()) > table.links + by_chance
            });
            if odd.is_none() {
                return Some(table);
            }
        } else {
            drop(cells);
        }
        let odd = odd?;
        let reach = (top..=end.min(rows.len() - 1)).rfind(|&i| i < end || !self.has_words(rows[i]));
        let wrapped = [reach? + 1, end].into_iter().find_map(|end| self.wrapped(&rows[top..end]));
        let aligned = |on_right| self.aligned(on_right).filter(|_| !self.has_words(odd));
        wrapped.or_else(|| aligned(true)).or_else(|| aligned(false)).or_else(|| {
            let cells = rows[top..end].iter().flat_map(|&row| all.cells(row)).map(Cell::from);
            let (found, odd) = (odd.len(), without_blank_end(all.cells(odd)));
            let range = odd.first()?.at as usize..self.text.end_of(odd.last()?.at);
            Table::uneven(cells.collect(), Uneven { range, found, expected: width })
        })
    }

    /// The row's cells if it has that many, apart from blanks at its end, or from a prompt's numbers
    /// that other signs set apart, as in `Row (0-7) 1 4 7`.
    fn fitted(&self, row: Row, width: usize) -> Option<&[Token]> {
        let own = without_blank_end(self.all.cells(row));
        let extra = own.len().saturating_sub(width);
        let is_prompt =
            || width > 2 && own[extra].gap.signs != own[extra + 2].gap.signs && self.has_words(row);
        self.all.cells(row).get(extra..extra + width).filter(|_| extra == 0 || is_prompt())
    }

    fn has_words(&self, row: Row) -> bool {
        // Only the neighbourhood is searched, since one line may hold a great many rows.
        let (cells, bytes) = (self.all.cells(row), &self.text.bytes);
        let (start, end) = (cells[0].at as usize, self.text.end_of(cells[cells.len() - 1].at));
        let is_word =
            |byte: &&u8| byte.is_ascii_alphabetic() || matches!(byte, b'\n' | b'\r' | 128..);
        let before = bytes[..start].iter().rev().take(40).find(is_word);
        let after = bytes[end..].iter().take(40).find(is_word);
        [before, after].iter().flatten().any(|byte| !byte.is_ascii_whitespace())
    }

    /// The width of the rows that hold most cells, without separators at their ends.
    fn width(&self) -> Option<usize> {
        let rows = || self.rows.iter().copied().filter(|&row| !self.all.is_heading(row));
        let widest = self.rows.iter().map(|row| row.len()).max()?;
        let mut cells = vec![0; widest + 1];
        rows().for_each(|row| cells[row.len()] += row.len() as u32);
        let usual = (1..=widest).max_by_key(|&len| cells[len])?;
        let rows = self.rows.iter().filter(|row| row.len() == usual);
        rows.map(|&row| without_blank_end(self.all.cells(row)).len()).max().filter(|&len| len > 0)
    }

    /// In a narrow table, an echo of the input or a title's numbers can pass for a row.
    fn without_narrow_titles(&self, top: usize, end: usize, width: usize) -> (usize, usize) {
        let values = |top: usize, end: usize| {
            self.rows[top..end].iter().flat_map(|&row| self.all.cells(row)).map(|cell| cell.value)
        };
        let is_echo = |&below: &usize| {
            let echo: Vec<_> = values(top, below).take(ECHO + 1).collect();
            echoed(&echo).is_some_and(|board| board.area() == ((end - below) * width) as u64)
                && (width == 1 || echo[0] as usize == end - below)
        };
        let top = (top + 1..end.min(top + ECHO + 1)).find(is_echo).unwrap_or(top);
        let links = |top, end| links(&mut values(top, end), (end - top + 1) * width);
        let is_title = |row: usize, top, end, (new_top, new_end)| {
            end - top > 2
                && self.has_words(self.rows[row])
                && !self.has_words(self.rows[(top + end) / 2])
                && (width == 1 || links(new_top, new_end) >= links(top, end))
                && self.all.cells(self.rows[row]).iter().filter(|cell| cell.value > 0).count()
                    > 1 % width
        };
        let top = top + usize::from(is_title(top, top, end, (top + 1, end)));
        (top, end - usize::from(is_title(end - 1, top, end, (top, end - 1))))
    }

    /// Lines that were wrapped at the width of a page show no rows, but one line for each row does.
    fn wrapped(&self, rows: &[Row]) -> Option<Table> {
        let cells = rows.iter().flat_map(|&row| without_blank_end(self.all.cells(row)));
        Table::new((cells.map(Cell::from).collect(), 1, false)).filter(|table| {
            table.share > 75
                && 4 * table.links > 3 * table.steps
                && table.board.is_some_and(|board| board.rows() as usize != rows.len())
        })
    }

    /// Columns that are aligned on their right or their left, with gaps for unvisited squares.
    fn aligned(&self, on_right: bool) -> Option<Table> {
        let rows =
            || self.rows.iter().filter(|&&row| !self.has_words(row) && !self.all.is_heading(row));
        let columns = |row: &Row| {
            let cells = self.all.cells(*row);
            let before = self.text.bytes[..cells[0].at as usize].iter().rev().take(4096);
            let start = cells[0].at as usize - before.take_while(|&&byte| byte == b' ').count();
            let edge = move |at| if on_right { self.text.end_of(at) } else { at as usize };
            cells.iter().map(move |cell| (edge(cell.at) - start, cell))
        };
        let all_columns = || rows().flat_map(columns).map(|(column, _)| column);
        let (first, last) = (all_columns().min()?, all_columns().max()?);
        let pitch = (3..=12).rfind(|pitch| all_columns().all(|at| (at - first) % pitch == 0))?;
        let (width, count) = ((last - first) / pitch + 1, all_columns().count());
        let is_spaced =
            |row: &Row| self.all.cells(*row)[1..].iter().all(|cell| cell.gap.signs == 0);
        if rows().count() * width > (4 * count).min(count + 100_000) || !rows().all(is_spaced) {
            return None;
        }
        let mut cells = Vec::new();
        for row in rows() {
            let start = cells.len();
            cells.resize(start + width, Cell { value: BLANK, at: self.all.cells(*row)[0].at });
            columns(row).for_each(|(at, cell)| cells[start + (at - first) / pitch] = cell.into());
        }
        Table::new((cells, width, false)).filter(|table| table.share > 75)
    }
}

/// The cells and their width without the columns that number the rows or only pad them, and whether
/// any numbered them.
fn without_labels(mut cells: Vec<Cell>, width: usize) -> (Vec<Cell>, usize, bool) {
    let height = cells.len() / width;
    let column = |col: usize| cells[col..].iter().step_by(width).map(|cell| cell.value);
    let counts = |col: usize| {
        let lowest = cells[col].value.min(cells[col + (height - 1) * width].value);
        let in_order = || (0..height).map(|row| lowest.wrapping_add(row as i32));
        lowest >= 0 && (column(col).eq(in_order()) || column(col).rev().eq(in_order()))
    };
    // The seconds of a log's time stay the same.
    let is_time =
        |col: usize| col == 0 && cells[0].value > 0 && column(0).all(|it| it == cells[0].value);
    let is_label = |col: usize| {
        let inward = if col == 0 { 1 } else { col - 1 };
        height > 2
            && width > 1
            && (col == 0 || col == width - 1)
            && (counts(col) && !counts(inward) || is_time(col))
    };
    let is_filled = |col: usize| {
        let mark = cells[col].value;
        height > 2 && mark < -1 && mark != HOLE && column(col).all(|value| value == mark)
    };
    let has_labels = is_label(0) || is_label(width - 1);
    let is_padded = (0..width)
        .all(|col| is_filled(col) || column(col).all(|value| value >= -1 || value == HOLE));
    let keep: Vec<_> =
        (0..width).map(|col| !(is_label(col) || is_padded && is_filled(col))).collect();
    let mut keeps = keep.iter().cycle();
    cells.retain(|_| keeps.next() == Some(&true));
    (cells, keep.iter().filter(|&&keep| keep).count(), has_labels)
}
