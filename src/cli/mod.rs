//! The command: a thin shell that turns arguments into library calls, and failures into words.

mod args;
mod check;
mod classic;
mod find;
mod meter;
mod output;
mod report;

use crate::format::read::Settings;
use crate::notation::parse_step;
use crate::{Board, Error, Export, Format, Square, Tour};
use args::{Cli, Command, How, Lookup, Place, Solve};
use clap::Parser;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why the command stops early.
enum Failure {
    /// There is no tour, or the search gave up: status 1.
    NoTour(String),
    /// Bad input, or a file that cannot be read or written: status 2.
    Refused(String),
    /// Ctrl-C: status 130, as shells report it.
    Interrupted,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let advice = match error {
            Error::TooManySquares { limit, .. } if limit == Format::Svg.max_squares() => {
                " for a picture; the page draws any board"
            }
            Error::TooManySquares { .. } => "; write a slice with --from STEP --count N",
            _ => "",
        };
        Self::Refused(format!("{error}{advice}"))
    }
}

/// Runs the command on this process's arguments.
pub fn main() -> ExitCode {
    let Cli { command, how } = Cli::parse();
    let outcome = match command {
        Some(Command::Check { file, size, base }) => size
            .map(|size| size.parse())
            .transpose()
            .map_err(Failure::from)
            .and_then(|size| check::run(file.as_deref(), Settings { size, base, shape: None })),
        Some(Command::Solve(request)) => solve(&request).map(|()| ExitCode::SUCCESS),
        Some(Command::At { tour, steps }) => look_up(&tour, &steps, |tour, text| {
            Ok(tour
                .square_at(parse_step(text, tour.board().area())?)
                .map(|square| square.to_string()))
        }),
        Some(Command::Step { tour, squares }) => look_up(&tour, &squares, |tour, text| {
            Ok(tour.step_of(tour.board().parse_square(text)?).map(|step| step.to_string()))
        }),
        None => classic::run(&how).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|failure| {
        let (message, status) = match failure {
            Failure::NoTour(message) => (message, 1),
            Failure::Refused(message) => (message, 2),
            Failure::Interrupted => ("interrupted; the file is as it was".into(), 130),
        };
        say(&format!("knights-tour: {message}\n"));
        ExitCode::from(status)
    })
}

/// Writes to standard error. If that is closed, there is nobody to tell.
fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

impl Place {
    fn read(&self) -> Result<(Board, Square), Error> {
        let board: Board = self.size.parse()?;
        Ok((board, board.parse_square(&self.start)?))
    }
}

fn solve(request: &Solve) -> Result<(), Failure> {
    let (board, start) = request.place.read()?;
    let tour = find::tour(board, start, &request.how)?;
    let export = if request.from.is_some() || request.count.is_some() {
        let first =
            request.from.as_ref().map_or(Ok(1), |text| parse_step(text, tour.board().area()))?;
        Export::slice(
            &tour,
            request.format.unwrap_or(Format::Pairs),
            first,
            request.count.unwrap_or(u64::MAX),
        )
    } else {
        Export::new(&tour, request.format.unwrap_or(Format::Table))
    };
    output::write(export?, request.output.as_deref())
}

/// Answers every question or, if any is bad, none.
fn look_up(
    request: &Lookup,
    questions: &[String],
    answer: impl Fn(&Tour, &str) -> Result<Option<String>, Error>,
) -> Result<ExitCode, Failure> {
    let (board, start) = request.place.read()?;
    let tour = find::tour(board, start, &How { open: request.open, ..How::default() })?;
    let mut lines = String::new();
    for question in questions {
        lines.extend(answer(&tour, question)?.map(|answer| answer + "\n"));
    }
    output::print(&lines).map(|()| ExitCode::SUCCESS)
}
