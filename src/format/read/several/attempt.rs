//! Tells an attempt at a tour, however wrong, from the other numbers that programs print: prompts,
//! labels, times, the offsets of the moves and counts of onward moves.

use super::{Block, Reader};
use crate::format::read::scan::numbers;
use crate::format::read::text::{Text, is_line_end};
use crate::format::read::{Layout, Report, SMALLEST_TOUR, Unreadable, list};
use std::collections::BTreeSet;

/// No square has more onward moves, so a table of those has no more numbers than this.
const MOST_ONWARD: usize = 8;
/// Other numbers hardly ever make so many knight's moves in a row by chance.
const SURE_MOVES: usize = 6;
/// The lines, and the numbers in a line, that are looked at in a text that could not be read.
const SAMPLE: usize = 1000;
/// The most numbers on a line that names one square: its row, its column, its step and a count.
const RECORD: usize = 4;

pub fn has_numbers(text: &str, count: usize) -> bool {
    text.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty()).nth(count - 1).is_some()
}

/// A text without the column labels on its last line of numbers, which belong to the table below.
pub fn without_labels(text: &str) -> &str {
    // The table's own first line may begin with the label of its row.
    let above = text.rfind(['\n', '\r']).map_or("", |end| &text[..end]);
    let end = above.rfind(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let start = above[..end].rfind(['\n', '\r']).unwrap_or(0);
    let labels = || numbers(above.as_bytes(), start..above.len(), false).map(|it| it.0.value);
    let counts = labels().nth(2).is_some()
        && labels().zip(labels().skip(1)).all(|(a, b)| a.abs_diff(b) == 1);
    if counts { &text[..start] } else { text }
}

pub(super) fn is_attempt(reader: Reader, block: &Block) -> bool {
    let text = reader.text(&block.range);
    match &block.judged {
        Ok(report) => {
            let span = report.spans[0];
            is_route(report, &text[span.start as usize..span.end as usize])
        }
        Err(Unreadable::SeveralTours | Unreadable::TooManyNumbers) => true,
        Err(
            Unreadable::Damaged { .. } | Unreadable::NewerVersion { .. } | Unreadable::BadHoles,
        ) => has_numbers(text, SMALLEST_TOUR),
        Err(_) if !has_numbers(text, SURE_MOVES) => false,
        Err(_) => {
            let text = Text::new(text);
            let list = || list::find(&text, 0..text.bytes.len()).ok().flatten();
            has_rows_of_steps(&text)
                || has_moves_between_rows(&text)
                || has_squares(&text)
                || list().is_some_and(|list| list.moves() > SURE_MOVES)
        }
    }
}

/// Whether what was read from this text is meant as a tour.
fn is_route(report: &Report, text: &str) -> bool {
    let (moves, steps) = (report.moves(), report.steps as usize);
    let squares = report.runs.iter().map(|run| run.squares.len()).sum::<usize>();
    match report.layout {
        Layout::Json | Layout::Svg | Layout::Textbook => true,
        _ if moves >= SURE_MOVES && (4 * moves > 3 * steps || moves >= 4 * SURE_MOVES) => true,
        // A corner has two onward moves at most, and only moves 6 and 7 leave it.
        Layout::Directions => text.starts_with(['6', '7']),
        Layout::Table | Layout::Flat | Layout::Indices => {
            let numbers = report.runs.iter().map(|run| run.first);
            report.squares.len() > 2 && 2 * moves >= steps
                || BTreeSet::from_iter(numbers).len() + moves > MOST_ONWARD
                    && report.board.rows().min(report.board.cols()) > 2
                || has_moves_between_rows(&Text::new(text))
        }
        Layout::Pairs | Layout::Algebraic => {
            // Any row of small numbers makes a move or two if it is read in pairs.
            let is_one_a_line = text.lines().count() >= steps && !has_numbers(text, 3 * steps + 1);
            let is_marked = !text.starts_with(char::is_numeric)
                || is_one_a_line
                || text.contains(char::is_alphabetic);
            let fills_board = squares >= SMALLEST_TOUR && 2 * squares as u64 > report.board.area();
            is_marked && steps > 2 && 2 * moves + 2 >= steps
                || fills_board && (is_marked || 8 * squares > 7 * steps)
        }
    }
}

/// The numbers of each line without words, or the first of them.
fn bare_rows<'a>(text: &'a Text) -> impl Iterator<Item = Vec<i32>> + 'a {
    let lines = text.bytes.split(|&byte| is_line_end(byte)).map(|line| text.range_of(line));
    let row = |line| numbers(&text.bytes, line, true).map(|it| it.0.value).take(SAMPLE).collect();
    lines.filter(|line| !text.has_letters(line.clone())).map(row)
}

/// Whether pairs of numbers name most squares of a board, however wrong the moves. They are on a line
/// each, or all on one.
fn has_squares(text: &Text) -> bool {
    let lines = text.bytes.split(|&byte| is_line_end(byte)).map(|line| text.range_of(line));
    let row = |line| numbers(&text.bytes, line, false).map(|it| it.0.value).take(SAMPLE).collect();
    let rows: Vec<Vec<_>> =
        lines.map(row).filter(|row: &Vec<_>| row.len() > 1).take(SAMPLE).collect();
    let is_column = |(length, at): (usize, usize)| {
        let own = rows.iter().filter(|row| row.len() == length);
        let listed = Vec::from_iter(own.map(|row| [row[at], row[at + 1]]));
        // Squares in the board's own order, with more numbers, are a table of something else.
        let is_in_order = |axis: usize| listed.is_sorted_by_key(|it| it[axis]);
        (length == 2 || !is_in_order(0) && !is_in_order(1)) && fills_board(&listed)
    };
    let is_line = |row: &Vec<i32>| fills_board(row.as_rchunks().1);
    (2..=RECORD).flat_map(|length| (0..length - 1).map(move |at| (length, at))).any(is_column)
        || rows.iter().any(is_line)
}

/// Whether some squares cover most of the rows and columns that they name, few of them twice.
fn fills_board(listed: &[[i32; 2]]) -> bool {
    let squares = BTreeSet::from_iter(listed);
    let side = |axis: usize| BTreeSet::from_iter(squares.iter().map(|it| it[axis])).len();
    squares.len() >= SMALLEST_TOUR
        && side(0).min(side(1)) > 2
        && 2 * squares.len() > side(0) * side(1)
        && 4 * squares.len() > 3 * listed.len()
}

/// Whether successive numbers are a knight's move apart in neighbouring lines without words, as in a
/// table that breaks off after a few rows.
fn has_moves_between_rows(text: &Text) -> bool {
    let rows = Vec::from_iter(bare_rows(text).filter(|row| row.len() > 2).take(SAMPLE));
    let moves = rows.windows(2).filter(|two| two[0].len() == two[1].len()).flat_map(|two| {
        let across = |above: usize| two[above].iter().zip(&two[1 - above][2..]);
        across(0).chain(across(1))
    });
    let is_step = |(a, b): &(&i32, &i32)| a.abs_diff(**b) == 1 && **a > MOST_ONWARD as i32;
    moves.filter(is_step).nth(1).is_some()
}

/// Whether the lines without words hold many successive numbers, other than as labels, which count
/// up or down along a line or from one line to the next.
fn has_rows_of_steps(text: &Text) -> bool {
    let (mut steps, mut label) = (BTreeSet::new(), -1);
    for row in bare_rows(text).filter(|row| row.len() > 2).take(SAMPLE) {
        let before = [std::mem::replace(&mut label, row[0])].into_iter().chain(row.clone());
        let unlike = before.zip(row).filter(|&(before, it)| it > 0 && before.abs_diff(it) > 1);
        steps.extend(unlike.map(|(_, step)| step));
    }
    let linked = Vec::from_iter(steps.iter().filter(|&&step| steps.contains(&(step - 1))));
    linked.len() >= SURE_MOVES
        && linked.last().is_some_and(|&&last| last as usize > MOST_ONWARD)
        && 3 * linked.len() > steps.len().min(100)
}
