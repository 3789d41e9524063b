//! Tables that give the step on each square.

mod align;
mod fixed;
mod grid;
mod labels;
mod order;
mod panels;
mod prose;
mod rows;

pub(super) use fixed::respaced;

use super::judge::{self, Walk};
use super::list::List;
use super::tokens::Line;
use super::{Outcome, Report, Rival, Settings, Shape, Unreadable};
use crate::Board;
use grid::Grid;
use order::Order;
use rows::Cell;

pub(super) fn read(lines: &[Line], settings: Settings) -> Result<Report, Unreadable> {
    let grid = grid::find(lines)?;
    let report = match bare_pairs(&grid.cells) {
        Some(list) => list.judge(settings, grid.stated),
        None => judge_grid(&grid, settings),
    };
    Ok(Report { has_labels: grid.has_labels, skipped_lines: grid.skipped_lines, ..report? })
}

fn numbers(cells: &[Cell]) -> impl Iterator<Item = u32> {
    cells.iter().filter_map(Cell::number)
}

/// `0 0 2 1 4 0 …`: coordinates come again and again, as steps never do.
fn bare_pairs(cells: &[Cell]) -> Option<List> {
    let largest = numbers(cells).max()? as usize;
    let repeats = numbers(cells).filter(|&number| number > 0).count() > 2 * largest && largest > 1;
    let (pairs, odd) = cells.as_chunks();
    let item = |pair: &[Cell; 2]| match *pair {
        [Cell::Number(row), Cell::Number(col)] => Some((row as i32, col as i32)),
        _ => None,
    };
    let items =
        (repeats && odd.is_empty()).then(|| pairs.iter().map(item).collect::<Option<_>>())??;
    Some(List::new(Shape::Pairs, items))
}

fn judge_grid(grid: &Grid, settings: Settings) -> Result<Report, Unreadable> {
    let orders: Vec<_> = bases(&grid.cells, settings.base)
        .into_iter()
        .map(|base| Order::of(&grid.cells, base))
        .collect();
    let on = |boards: &[Board], shape| {
        let each_order = |&board| orders.iter().map(move |order| order.judge(board, shape));
        judge::choose(boards.iter().flat_map(each_order).collect(), |_| true)
    };
    let cells = grid.cells.len() as u32;
    let fits = |board: &Board| board.area() == u64::from(cells);
    let flat = || match settings.size.or(grid.stated.map(|stated| stated.board).filter(fits)) {
        Some(board) if fits(&board) => on(&[board], Shape::Flat).ok_or(Unreadable::NoTourFound),
        Some(board) => Err(Unreadable::WrongSize { cells, board }),
        None => on(&likely_boards(cells, &orders[0]), Shape::Flat)
            .map(|report| Report { size_guessed: true, ..report })
            .ok_or(Unreadable::NeedsSize { cells }),
    };
    match (&grid.shape, settings.size) {
        (None, _) => flat().map(|report| as_indices(grid, &report).unwrap_or(report)),
        // Lines wrapped at the width of a page show no rows, but one line for each row does.
        (Some(Err(uneven)), _) => {
            let is_wrapped =
                |report: &Report| report.is_whole() && report.board.rows() != grid.rows;
            flat().ok().filter(is_wrapped).ok_or(uneven.clone())
        }
        (Some(Ok(found)), Some(board)) if *found != board => {
            flat().map_err(|_| Unreadable::WrongShape { found: *found, board })
        }
        (Some(Ok(board)), size) => {
            let report = on(&[*board], Shape::Table).ok_or(Unreadable::NoTourFound)?;
            // The rows stand as they are written, but the user should hear if others make a tour.
            let rewrapped = (size.is_none() && report.outcome == Outcome::Invalid)
                .then(flat)
                .and_then(Result::ok);
            let rival = rewrapped.filter(Report::is_whole).map(|other| Rival {
                outcome: other.outcome,
                board: other.board,
                base: None,
            });
            Ok(Report { rival: rival.or(report.rival.clone()), ..report })
        }
    }
}

/// `0 10 4 …` on one line may list the squares by number. That is so if it makes a tour, and no
/// tour as a table.
fn as_indices(grid: &Grid, table: &Report) -> Option<Report> {
    let base = numbers(&grid.cells).min().filter(|&base| base <= 1 && !table.is_whole())?;
    let turned = table.board.transposed();
    let boards = [table.board, turned];
    boards[..1 + usize::from(table.size_guessed)].iter().find_map(|&board| {
        let square = |number| order::square_of(board, number - base);
        let walk =
            Walk { board, squares: numbers(&grid.cells).map(square).collect(), first_step: 1 };
        let report = walk.judge(Shape::Indices, base, &|_| String::new());
        report.is_whole().then_some(Report { size_guessed: table.size_guessed, ..report })
    })
}

/// What the steps may count from, the likelier first. Zeros often stand for unvisited squares.
fn bases(cells: &[Cell], given: Option<u32>) -> Vec<u32> {
    let reaches_last = numbers(cells).any(|number| number as usize + 1 == cells.len());
    let has_marks = numbers(cells).count() < cells.len();
    match (given, numbers(cells).filter(|&number| number == 0).count()) {
        (Some(base), _) => vec![base],
        (None, 0) => vec![1],
        (None, 1) if has_marks => vec![0],
        (None, 1) if numbers(cells).any(|number| number as usize == cells.len()) => vec![1],
        (None, 1) => vec![0, 1],
        (None, _) => vec![u32::from(!reaches_last && !has_marks)],
    }
}

/// The squarest board of that many cells, and the one on which the steps go furthest.
fn likely_boards(cells: u32, order: &Order) -> Vec<Board> {
    let sides = (3..=cells.isqrt()).rev().filter(|&side| cells.is_multiple_of(side));
    let boards: Vec<_> = sides
        .flat_map(|side| [Board::part(side, cells / side), Board::part(cells / side, side)])
        .collect();
    match (boards.first(), boards.iter().rev().max_by_key(|&&board| order.legal_moves(board))) {
        (Some(&squarest), Some(&best)) if best == squarest => vec![best],
        (Some(&squarest), Some(&best)) if squarest.rows() == squarest.cols() => {
            vec![squarest, best]
        }
        (Some(&squarest), Some(&best)) => vec![best, squarest],
        _ if cells == 1 => vec![Board::part(1, 1)],
        _ => vec![],
    }
}
