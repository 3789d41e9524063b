//! `knights-tour puzzle`, which makes a puzzle, and `solve --given`, which solves one.

use super::args::{self, How, Place};
use super::{Failure, board, output, say};
use crate::board::{Board, Error, Shape};
use crate::puzzle::{DEFAULT_BUDGET, Puzzle, PuzzleAnswer};
use crate::tour::Tour;
use std::path::Path;
use std::time::Instant;

pub fn make(args::Puzzle { size, drawn, level, seed }: &args::Puzzle) -> Result<(), Failure> {
    let shape = match (size, board::load(drawn, &[])?) {
        (Some(size), None) => size.parse::<Board>()?.into(),
        (None, Some(file)) => {
            if file.start.or(file.end).is_some() {
                say(
                    "knights-tour: a puzzle chooses its own ends, so S and E count as ordinary squares\n",
                );
            }
            file.shape
        }
        _ => return Err(Failure::Refused("give either a size or --board".into())),
    };
    let none = || {
        Failure::NoTour(
            "no tour of the board was found, so it has no puzzle. `solve --open` says why".into(),
        )
    };
    output::print(&Puzzle::make(shape, (*level).into(), *seed)?.ok_or_else(none)?.to_string())
}

/// A tour through the steps that the file gives. It says whether that is the only one.
pub fn solve(path: &Path, place: &Place, how: &How) -> Result<Tour, Failure> {
    let puzzle = read(path, place)?;
    let (budget, began) = (how.budget.unwrap_or(DEFAULT_BUDGET), Instant::now());
    let answer = puzzle.solve_within(budget);
    if how.stats {
        say(&format!("time: {:.6} s\n", began.elapsed().as_secs_f64()));
    }
    let (board, count) = (puzzle.shape().board(), puzzle.given().len());
    let steps = format!("the {count} given step{}", if count == 1 { "" } else { "s" });
    let gave_up = format!("gave up after {budget} units of work; give a larger --budget");
    let (tour, remark) = match answer {
        PuzzleAnswer::One(tour) => {
            (tour, format!("this is the only tour of {board} through {steps}"))
        }
        PuzzleAnswer::Several(tour) => {
            (tour, format!("this is one of several tours of {board} through {steps}"))
        }
        PuzzleAnswer::GaveUp(Some(tour)) => {
            (tour, format!("the search for a second tour {gave_up}"))
        }
        PuzzleAnswer::GaveUp(None) => {
            return Err(Failure::NoTour(format!(
                "there may or may not be a tour: the search {gave_up}"
            )));
        }
        PuzzleAnswer::None(conflict) => {
            return Err(Failure::NoTour(format!(
                "no tour of {board} passes through {steps}: {conflict}"
            )));
        }
    };
    say(&format!("knights-tour: {remark}\n"));
    Ok(tour)
}

/// The file's puzzle, with the holes and the ends that the other arguments add.
fn read(path: &Path, place: &Place) -> Result<Puzzle, Failure> {
    let puzzle = board::parse_file(path, "the puzzle", |text| {
        Puzzle::parse(text, place.drawn.holes.as_deref()).map_err(|error| match error {
            Error::UnclearMarks { .. } => {
                format!("{error}; name them with --holes MARKS, or write all empty squares alike")
            }
            _ => error.to_string(),
        })
    })?;
    let board = puzzle.shape().board();
    let its_size = place.drawn.board.is_none().then(|| board.to_string());
    let (shape, start, end) = board::parts(place, place.size.as_deref().or(its_size.as_deref()))?;
    if shape.board() != board {
        let stated = shape.board();
        return Err(Failure::Refused(format!("the puzzle's table is {board}, not {stated}")));
    }
    let shape = Shape::new(board, shape.holes().chain(puzzle.shape().holes()))?;
    let ends = [start.zip(Some(1)), end.zip(Some(shape.length() as u32))].into_iter().flatten();
    Ok(Puzzle::new(shape, puzzle.given().iter().copied().chain(ends))?)
}
