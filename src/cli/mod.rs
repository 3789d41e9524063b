//! The command: a thin shell that turns arguments into library calls, and failures into words.

mod args;
mod board;
mod check;
mod classic;
mod count;
mod find;
mod meter;
mod output;
mod puzzle;

use crate::board::{Error, Square};
use crate::format::{Export, Format};
use crate::tour::Tour;
use args::{Cli, Command, How, Lookup, Solve};
use clap::Parser;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why the command stops early.
enum Failure {
    /// There is no tour, or the search gave up: status 1.
    NoTour(String),
    /// Bad input, or a file that cannot be read or written: status 2.
    Refused(String),
    /// A signal, such as Ctrl-C's: it is raised again, or else the status is 128 plus its number.
    Interrupted(u8),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let advice = match error {
            Error::TooManySquares { limit, .. } if limit == Format::Svg.max_squares() => {
                " for a picture; the page draws any board"
            }
            Error::TooManySquares { .. } => "; write a slice with --from STEP --count N",
            Error::EndIsStart { .. } => ", and otherwise choose another start with --start",
            _ => "",
        };
        Self::Refused(format!("{error}{advice}"))
    }
}

/// Runs the command on this process's arguments.
pub fn main() -> ExitCode {
    let Cli { command, how } = Cli::parse_from(args::arguments());
    let outcome = match command {
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Solve(args)) => solve(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::Count(args)) => count::count(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::List(args)) => count::list(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::Puzzle(args)) => puzzle::make(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::At { tour, steps }) => look_up(&tour, &steps, |tour, text| {
            Ok(tour.square_at(tour.parse_step(text)?).unwrap_or_default().to_string())
        }),
        Some(Command::Step { tour, squares }) => look_up(&tour, &squares, |tour, text| {
            let square = tour.board().parse_square(text)?;
            let on_hole = || Failure::Refused(format!("{square} is a hole, so it has no step"));
            Ok(tour.step_of(square).ok_or_else(on_hole)?.to_string())
        }),
        None => classic::run(&how).map(|()| ExitCode::SUCCESS),
    };
    let status = outcome.unwrap_or_else(|failure| {
        let (message, status) = match failure {
            Failure::NoTour(message) => (message, 1),
            Failure::Refused(message) => (message, 2),
            Failure::Interrupted(signal) => {
                ("interrupted; the file is as it was".into(), 128 + signal)
            }
        };
        say(&format!("knights-tour: {message}\n"));
        ExitCode::from(status)
    });
    // Whatever the outcome, as a signal may also come after the last chunk is written.
    output::signals::raise_again();
    status
}

/// Writes to standard error. If that is closed, there is nobody to tell.
fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// The first few squares, for a message.
fn list_some(squares: &[Square]) -> String {
    const MOST: usize = 10;
    let mut names: Vec<_> = squares.iter().take(MOST).map(Square::to_string).collect();
    names.extend((squares.len() > MOST).then(|| format!("and {} more", squares.len() - MOST)));
    names.join(" ")
}

fn solve(args: &Solve) -> Result<(), Failure> {
    let tour = if let Some(path) = &args.given {
        puzzle::solve(path, &args.place, &args.how)?
    } else {
        let request = board::request(&args.place, args.place.size.as_deref(), &args.how)?;
        find::tour(&request, args.how.stats, args.place.trim)?
    };
    let export = if args.from.is_some() || args.count.is_some() {
        let first = args.from.as_ref().map_or(Ok(1), |text| tour.parse_step(text))?;
        Export::slice(
            &tour,
            args.format.unwrap_or(Format::Pairs),
            first,
            args.count.unwrap_or(u64::MAX),
        )
    } else {
        Export::new(&tour, args.format.unwrap_or(Format::Table))
    };
    output::write(export?, args.output.as_deref())
}

/// Answers every question or, if any is bad, none.
fn look_up(
    args: &Lookup,
    questions: &[String],
    answer: impl Fn(&Tour, &str) -> Result<String, Failure>,
) -> Result<ExitCode, Failure> {
    // With a board file there is no size, and what stands in its place is the first question.
    let Lookup { place, open, variety } = args;
    let size = place.size.as_deref();
    let (size, first) = if place.drawn.board.is_some() { (None, size) } else { (size, None) };
    if first.is_none() && questions.is_empty() {
        return Err(Failure::Refused("there is nothing to look up; see --help".into()));
    }
    let how = How { open: *open, variety: variety.clone(), ..How::default() };
    let tour = find::tour(&board::request(place, size, &how)?, false, place.trim)?;
    let mut lines = String::new();
    for question in first.into_iter().chain(questions.iter().map(String::as_str)) {
        lines += &(answer(&tour, question)? + "\n");
    }
    output::print(&lines).map(|()| ExitCode::SUCCESS)
}
