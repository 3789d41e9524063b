//! Reads numbers whose rows are not shown: all on one line, one to a line, or wrapped at the width
//! of a page. They may be a table's cells row by row, or a list of squares that are numbered row by
//! row.

use super::{Counts, Table, share_of_moves};
use crate::board::{Board, Square};
use crate::format::read::{Layout, scan::Token, text::Text};

/// The most lines that an echo of the input has, or a count and a time.
const AROUND: usize = 5;
/// With more repeated numbers than this, no board is guessed for the cells.
const MOST_REPEATS: usize = 2;

/// The longest run of cells that no words or brackets interrupt. Its first and last few lines are
/// left out if that gives more knight's moves.
pub fn find(text: &Text, cells: &[Token]) -> Option<Table> {
    let ends_row = |a: &Token, b: &Token| {
        text.bytes[a.at as usize..b.at as usize].iter().any(|it| b"]}".contains(it))
    };
    let run = cells
        .chunk_by(|a, b| !text.has_words(a.at, b.at) && !ends_row(a, b))
        .max_by_key(|run| run.len())?;
    let counts = Counts::of(&[run]);
    if 2 * counts.repeats() > counts.steps {
        return None;
    }
    let begins_line =
        |&i: &usize| i % run.len() == 0 || text.line_ends(run[i - 1].at, run[i].at) > 0;
    // A comma joins a line to the next.
    let may_cut = |i: &usize| {
        begins_line(i)
            && (i.is_multiple_of(run.len())
                || !text.bytes[run[i - 1].at as usize..run[*i].at as usize].contains(&b','))
    };
    let mut best = None::<Table>;
    for start in (0..run.len()).filter(may_cut).take(AROUND) {
        for end in (start + 1..=run.len()).rev().filter(may_cut).take(AROUND) {
            let lines = (start..end).filter(begins_line).count();
            let cells = &run[start..end];
            let own = (cells.len() < run.len()).then(|| Counts::of(&[cells]));
            let counts = own.as_ref().unwrap_or(&counts);
            if counts.repeats() > MOST_REPEATS {
                continue;
            }
            let Some((share, board, layout)) = arrange(cells, counts, None) else { continue };
            // With as many lines as the board has rows or columns, the rows are shown after all, and
            // are wrong. A list of square numbers keeps its last line, so that a wrong step is seen.
            let is_shown = [board.rows(), board.cols()].contains(&(lines as u32));
            let is_fair = !is_shown && (layout == Layout::Flat || end == run.len() || lines == 1);
            if is_fair
                && share > best.as_ref().map_or(if lines > 1 { 75 } else { 50 }, |it| it.share)
            {
                let table = Table::new(text, cells.to_vec(), 1, counts);
                best = Some(Table { share, board: Some(board), layout, ..table });
            }
        }
    }
    best.or_else(|| Some(Table::new(text, run.to_vec(), 1, &counts)))
}

/// The board and the meaning that make most knight's moves of some cells, with their percentage.
pub fn arrange(
    cells: &[Token],
    counts: &Counts,
    size: Option<Board>,
) -> Option<(usize, Board, Layout)> {
    let count = cells.len() as u32;
    let base = cells.iter().all(|cell| cell.value != 0).into();
    let returns = cells.first()?.value == cells[1..].last()?.value;
    let mut best = None;
    // A tie goes to the table, which is the commoner form.
    for (layout, area) in [(Layout::Flat, count), (Layout::Indices, count - u32::from(returns))] {
        let sides = (3..=area.isqrt()).rev().filter(|&side| area.is_multiple_of(side));
        let boards = sides.map(|side| Board::part(side, area / side));
        let boards = boards.flat_map(|board| [board, board.transposed()]);
        for board in size.map_or_else(|| boards.collect(), |size| vec![size]) {
            let square = |cell: &Token| square_of(board, (cell.value as u32).wrapping_sub(base));
            let tried = cells.windows(2).take(500);
            let share = match layout {
                Layout::Flat if board.area() != u64::from(area) => continue,
                Layout::Flat => share_of_moves(cells, board.cols() as usize, counts),
                _ => {
                    let moves =
                        tried.clone().filter(|two| square(&two[0]).attacks(square(&two[1])));
                    100 * moves.count() / tried.len()
                }
            };
            if (layout == Layout::Flat || share > 75)
                && best.is_none_or(|(most, _, _)| share > most)
            {
                best = Some((share, board, layout));
            }
        }
    }
    best
}

/// The square with a number, counted row by row from 0.
pub fn square_of(board: Board, number: u32) -> Square {
    Square::new(number / board.cols(), number % board.cols())
}
