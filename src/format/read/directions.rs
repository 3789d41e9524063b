//! Parberry's direction digits: one digit a square, naming the move out of it.

use super::judge::judge;
use super::text::{Text, is_line_end};
use super::{Layout, Report, Settings, Unreadable};
use crate::{Board, Square};

const MOVES: [(i32, i32); 8] =
    [(-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2)];

/// `None` if the text is not in this form.
pub fn read(text: &Text, settings: &Settings) -> Option<Result<Report, Unreadable>> {
    let lines = text.bytes.split(|&byte| is_line_end(byte)).map(<[u8]>::trim_ascii);
    let lines = lines.filter(|line| !line.is_empty());
    let is_row = |line: &&[u8]| line.len() > 2 && line.iter().all(u8::is_ascii_digit);
    // Only titles and an echo of the input come before the digits.
    let above = lines.clone().take(20).position(|line| is_row(&line))?;
    let rows = lines.clone().skip(above).take_while(is_row);
    let (first, height) = (rows.clone().next()?, rows.clone().count());
    // A table of padded numbers, one a line, looks the same. But its numbers are short and have
    // eights and nines, and only moves 6 and 7 leave the top left corner.
    let starts_well = matches!(first[0], b'6' | b'7')
        || !rows.clone().all(|row| row[0] == b'0' || row.len() == 3);
    let may_be_wrong = usize::from(first.len() > height.ilog10() as usize + 1);
    let all_moves =
        || rows.clone().flatten().filter(|&&digit| digit > b'7').nth(may_be_wrong).is_none();
    if height < 3 || !starts_well || !all_moves() || 2 * height < lines.count() {
        return None;
    }
    let squares: usize = rows.clone().map(<[u8]>::len).sum();
    Some(
        match size_of::<Square>() * squares + size_of::<&[u8]>() * height
            > text.room(text.bytes.len())
        {
            true => Err(Unreadable::TooManyNumbers),
            false => follow(text, &rows.collect::<Vec<_>>(), settings),
        },
    )
}

fn follow(text: &Text, rows: &[&[u8]], settings: &Settings) -> Result<Report, Unreadable> {
    let start = |row: &[u8]| row.as_ptr().addr() - text.bytes.as_ptr().addr();
    let board = Board::part(rows.len() as u32, rows[1].len() as u32);
    for row in rows {
        if row.len() != rows[1].len() {
            let (place, found) = (text.place(start(row)..start(row) + row.len()), row.len() as u32);
            return Err(Unreadable::UnevenRow { place, found, expected: board.cols() });
        } else if let Some(col) = row.iter().position(|&digit| digit > b'7') {
            let at = start(row) + col;
            return Err(Unreadable::StrayText { place: text.place(at..at + 1) });
        }
    }
    if let Some(given) = settings.size.filter(|&given| given != board) {
        return Err(Unreadable::WrongSize { found: board, board: given });
    }
    // A square above or left of the board wraps round to one far beyond it.
    let next = |from: &Square| {
        let digit = rows.get(from.row() as usize)?.get(from.col() as usize)?;
        let (down, right) = MOVES[usize::from(digit - b'0')];
        Some(Square::new(
            from.row().wrapping_add_signed(down),
            from.col().wrapping_add_signed(right),
        ))
    };
    let route = || std::iter::successors(Some(Square::default()), next);
    let name = |index: usize| {
        let [from, to] =
            [index.saturating_sub(1), index].map(|i| route().nth(i).unwrap_or_default());
        let digit = start(rows[from.row() as usize]) + from.col() as usize;
        (format!("({},{})", to.row() as i32, to.col() as i32), Some(text.span(digit..digit + 1)))
    };
    let shape = settings.shape.clone().unwrap_or(board.into());
    let squares = route().take(shape.length() as usize + 1).collect();
    let mut report = judge(&shape, squares, Layout::Directions, (0, 1), &name);
    report.spans.push(text.span(start(rows[0])..start(rows[rows.len() - 1]) + rows[1].len()));
    Ok(report)
}
