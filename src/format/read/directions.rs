//! Parberry's direction digits: one digit a square, naming the move out of it.

use super::list::List;
use super::tokens::ascii;
use super::{Report, Settings, Shape, Unreadable};
use crate::Board;

const MOVES: [(i32, i32); 8] =
    [(-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2)];

/// `None` if the text is not in this form.
pub(super) fn read(text: &str, settings: Settings) -> Option<Result<Report, Unreadable>> {
    let text = ascii(text);
    // Digits are most of such a text, as of no other.
    if 8 * text.iter().filter(|&&byte| matches!(byte, b' ' | b',')).count() > text.len() + 1000 {
        return None;
    }
    let lines = (text.split(|byte| b"\r\n".contains(byte)))
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty());
    let is_row = |line: &&[u8]| line.len() > 2 && line.iter().all(u8::is_ascii_digit);
    let rows: Vec<_> = lines.clone().skip_while(|line| !is_row(line)).take_while(is_row).collect();
    if rows.len() < 3 || 2 * rows.len() < lines.count() {
        return None;
    }
    // A table of padded numbers, one a line, looks the same. But its numbers are short and have
    // eights and nines, and only moves 6 and 7 leave the top left corner.
    let starts_well = matches!(rows[0][0], b'6' | b'7')
        || !rows.iter().all(|row| row[0] == b'0' || row.len() == 3);
    let too_long_for_steps = rows[0].len() > rows.len().ilog10() as usize + 1;
    let all_moves = || rows.iter().copied().flatten().all(|&digit| digit < b'8');
    (starts_well && (too_long_for_steps || all_moves())).then(|| follow(&text, &rows, settings))
}

fn follow(text: &[u8], rows: &[&[u8]], settings: Settings) -> Result<Report, Unreadable> {
    let line_of = |row: &[u8]| {
        let before = &text[..row.as_ptr().addr() - text.as_ptr().addr()];
        before.iter().filter(|&&byte| byte == b'\n').count() as u32 + 1
    };
    let board = Board::part(rows.len() as u32, rows[1].len() as u32);
    for row in rows {
        if row.len() != rows[1].len() {
            return Err(Unreadable::UnevenRow {
                line: line_of(row),
                found: row.len() as u32,
                expected: board.cols(),
            });
        } else if row.iter().any(|&digit| digit > b'7') {
            return Err(Unreadable::stray(line_of(row), 1));
        }
    }
    if let Some(given) = settings.size.filter(|&given| given != board) {
        return Err(Unreadable::WrongShape { found: board, board: given });
    }
    let next = |&(row, col): &(i32, i32)| {
        let (down, right) = MOVES[usize::from(rows.get(row as usize)?.get(col as usize)? - b'0')];
        Some((row + down, col + right))
    };
    let items = std::iter::successors(Some((0, 0)), next).take(board.area() as usize + 1).collect();
    Ok(List::new(Shape::Directions, items).judge_on(board, 0))
}
