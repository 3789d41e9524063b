//! A table in several blocks: cut by an empty line, printed in panels, wrapped at the width of a
//! page, or with gaps for its unvisited squares. If none of these explains it, its rows are uneven.

use super::rows::{Row, TITLE, grid, is_heading, values};
use super::{Cell, Grid, Links, Table};
use crate::format::read::{Layout, Unreadable, scan::BLANK, text::Text};
use std::ops::Range;

type Block<'a> = &'a [Row<'a>];

/// The blocks round a table's own, as far as they have steps that it lacks.
pub fn reach(text: &Text, blocks: &[Block], own: usize, table: &Table) -> Range<usize> {
    let size = blocks.iter().map(|rows| values(rows).count()).sum();
    let add = |links: &mut Links, rows: Block| {
        let is_title = values(rows).nth(TITLE).is_none() && rows[0].letter_beside(text).is_some();
        if !is_title && !is_heading(rows) {
            grid(text, rows).cells.iter().for_each(|cell| links.add(cell.value));
        }
    };
    // A count under a sound table may happen to be the one number that is missing.
    let mut too_large = table.cells.iter().filter(|cell| cell.value > table.cells.len() as i32);
    let by_chance = if table.share > 50 && too_large.nth(2).is_none() { 2 } else { 0 };
    let (mut reach, mut most) = (own..own + 1, table.links + by_chance);
    // What lies below may link only with what lies above, so it is tried again.
    for is_down in [true, false, true] {
        let further = if is_down { blocks.len() - reach.end } else { reach.start };
        let mut links = Links::of(&mut table.cells.iter().map(|cell| cell.value), size);
        reach.clone().filter(|&i| i != own).for_each(|i| add(&mut links, blocks[i]));
        for i in 0..further {
            let i = if is_down { blocks.len() - further + i } else { further - 1 - i };
            add(&mut links, blocks[i]);
            if links.total > most {
                (reach, most) = (reach.start.min(i)..reach.end.max(i + 1), links.total);
            }
        }
    }
    reach
}

pub fn join(text: &Text, blocks: &[Block]) -> Table {
    let rows: Vec<_> = blocks.iter().copied().flatten().collect();
    let flat = || {
        let cells = rows.iter().flat_map(|row| row.filled()).map(Cell::from).collect();
        Grid { cells, width: 1, has_labels: false }
    };
    let explains = |grid: Option<Grid>, share| grid.map(Table::new).filter(|it| it.share > share);
    // Wrapped lines show no rows, but one line for each row does.
    let is_wrapped = |table: &Table| {
        4 * table.links > 3 * table.steps
            && table.board.is_some_and(|board| board.rows() as usize != rows.len())
    };
    explains(side_by_side(text, blocks), 90)
        .or_else(|| explains(stacked(text, blocks), 50))
        .or_else(|| explains(Some(flat()), 75).filter(is_wrapped))
        .or_else(|| {
            let grid = aligned(text, &rows, true).or_else(|| aligned(text, &rows, false));
            // With a step missing, a row of few steps may have been missed.
            explains(grid, 75).filter(|table| table.links + 1 == table.steps)
        })
        .unwrap_or_else(|| {
            let lengths: Vec<_> = rows.iter().map(|row| row.filled().len()).collect();
            // The median, without the kilobyte that sorting adds to the wasm. Half of the rows have
            // at least as many cells as there are passes, so this is linear.
            let shorter = |width| lengths.iter().filter(|&&length| length < width).count();
            let longest = lengths.iter().copied().max().unwrap_or(0);
            let width = (1..=longest).take_while(|&width| shorter(width) <= rows.len() / 2).count();
            let odd = rows.iter().find(|row| row.filled().len() != width).unwrap_or(&rows[0]);
            let layout = if width > 2 { Layout::Table } else { Layout::Flat };
            Table {
                refusal: Some(uneven(text, odd, width)),
                layout,
                share: 0,
                ..Table::new(flat())
            }
        })
}

/// A word beside a short row is likely to stand where its number should.
fn uneven(text: &Text, row: &Row, expected: usize) -> Unreadable {
    let (found, expected) = (row.filled().len() as u32, expected as u32);
    let place = text.place(row.range(text));
    match row.letter_beside(text) {
        Some(at) if found < expected => Unreadable::StrayText { place: text.place(text.word(at)) },
        _ if found == expected => Unreadable::FewMoves { place },
        _ => Unreadable::UnevenRow { place, found, expected },
    }
}

fn stacked(text: &Text, blocks: &[Block]) -> Option<Grid> {
    let mut all = grid(text, blocks[0]);
    for rows in &blocks[1..] {
        all.cells.extend(Some(grid(text, rows)).filter(|part| part.width == all.width)?.cells);
    }
    Some(all)
}

/// MATLAB, R and pandas print a table that is wider than the page in panels.
fn side_by_side(text: &Text, blocks: &[Block]) -> Option<Grid> {
    let tall = blocks.iter().filter(|rows| rows.len() > 2);
    let panels: Vec<_> = tall.map(|rows| grid(text, rows)).collect();
    let height = |panel: &Grid| panel.cells.len() / panel.width;
    let first = panels.first().filter(|first| panels.len() > 1 && first.width > 1)?;
    if panels.iter().any(|panel| height(panel) != height(first)) {
        return None;
    }
    let mut cells = Vec::new();
    for row in 0..height(first) {
        for panel in &panels {
            cells.extend(&panel.cells[row * panel.width..][..panel.width]);
        }
    }
    let width = panels.iter().map(|panel| panel.width).sum();
    Some(Grid { cells, width, has_labels: first.has_labels })
}

/// Columns that are aligned on their right or their left, with nothing but spaces between them.
fn aligned(text: &Text, rows: &[&Row], on_right: bool) -> Option<Grid> {
    let column = |row: &Row, at: u32| {
        let start = row.cells[0].at as usize;
        let indent = text.bytes[..start].iter().rev().take_while(|&&byte| byte == b' ').count();
        (if on_right { text.end_of(at) } else { at as usize }) + indent - start
    };
    let mut columns = Vec::new();
    for row in rows {
        if row.cells[1..].iter().any(|cell| cell.gap.signs != 0) || row.cells.len() > 100 {
            return None;
        }
        columns.extend(row.cells.iter().map(|cell| column(row, cell.at) as u32));
    }
    let (first, last) = (*columns.iter().min()?, *columns.iter().max()?);
    let pitch = (3..=12).rfind(|pitch| columns.iter().all(|at| (at - first) % pitch == 0))?;
    let width = ((last - first) / pitch + 1) as usize;
    if width > (4 * columns.len()).min(100_000) / rows.len() {
        return None;
    }
    let mut cells = vec![Cell { value: BLANK, at: 0 }; rows.len() * width];
    let mut columns = columns.iter();
    for (row, slots) in rows.iter().zip(cells.chunks_mut(width)) {
        for (cell, at) in row.cells.iter().zip(&mut columns) {
            slots[((at - first) / pitch) as usize] = cell.into();
        }
    }
    Some(Grid { cells, width, has_labels: false })
}
