//! Parberry's direction digits: one digit a square, naming the move out of it.

use super::judge::judge;
use super::text::{Text, is_line_end};
use super::{Layout, Report, Settings, Unreadable};
use crate::board::{Board, Square};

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
    let wrong = rows.clone().flatten().filter(|&&digit| digit > b'7').count();
    let bytes: usize = rows.clone().map(|row| size_of::<Square>() * (row.len() + 2)).sum();
    (height > 2 && starts_well && wrong <= may_be_wrong && 2 * height >= lines.count()).then(|| {
        match bytes <= text.room(text.bytes.len()) {
            true => follow(text, &Vec::from_iter(rows), settings),
            false => Err(Unreadable::TooManyNumbers),
        }
    })
}

fn follow(text: &Text, rows: &[&[u8]], settings: &Settings) -> Result<Report, Unreadable> {
    let board = Board::part(rows.len() as u32, rows[1].len() as u32);
    for row in rows {
        if row.len() != rows[1].len() {
            let (place, found) = (text.place(text.range_of(row)), row.len() as u32);
            return Err(Unreadable::UnevenRow { place, found, expected: board.cols() });
        } else if let Some(digit) = row.chunks(1).find(|digit| digit[0] > b'7') {
            return Err(Unreadable::StrayText { place: text.place(text.range_of(digit)) });
        }
    }
    if let Some(given) = settings.size.filter(|&given| given != board) {
        return Err(Unreadable::WrongSize { found: board, board: given });
    }
    let digit = |at: Square| rows.get(at.row() as usize)?.chunks(1).nth(at.col() as usize);
    // A square above or left of the board wraps round to one far beyond it.
    let next = |&from: &Square| {
        let (y, x) = MOVES[usize::from(digit(from)?[0] - b'0')];
        Some(Square::new(from.row().wrapping_add_signed(y), from.col().wrapping_add_signed(x)))
    };
    let route = || std::iter::successors(Some(Square::default()), next);
    let name = |index: usize| {
        let [from, to] = [index.max(1) - 1, index].map(|i| route().nth(i).unwrap_or_default());
        let span = digit(from).map(|digit| text.span(text.range_of(digit)));
        (format!("({},{})", to.row() as i32, to.col() as i32), span)
    };
    let shape = settings.shape.clone().unwrap_or(board.into());
    let squares = route().take(shape.length() as usize + 1).collect();
    let report = judge(&shape, squares, Layout::Directions, (0, 1), &name);
    let range = text.range_of(rows[0]).start..text.range_of(rows[rows.len() - 1]).end;
    Ok(Report { spans: vec![text.span(range)], ..report })
}
