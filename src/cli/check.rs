//! `knights-tour check`: reads a file and words the reader's report.

use super::{Failure, output, say};
use crate::format::read::{self, Flaw, FlawKind, Outcome, Report, Settings, Shape, Unreadable};
use encoding_rs::Encoding;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

const LIMIT_MIB: u32 = 256;
const LIMIT: u64 = (LIMIT_MIB as u64) << 20;

pub fn run(path: Option<&Path>, settings: Settings) -> Result<ExitCode, Failure> {
    let path = path.filter(|&path| path != Path::new("-"));
    let source = path.map_or("standard input".into(), |path| path.display().to_string());
    let refusal = |why: String| Failure::Refused(format!("cannot read {source}: {why}"));
    let bytes = load(path).map_err(|error| refusal(error.to_string()))?;
    let report =
        bytes.and_then(|bytes| judge(&bytes, settings)).map_err(|why| refusal(excuse(&why)))?;
    output::print(&describe(&report))?;
    Ok(ExitCode::from(u8::from(!report.is_whole())))
}

fn load(path: Option<&Path>) -> io::Result<Result<Vec<u8>, Unreadable>> {
    let too_long = Err(Unreadable::TextTooLong { mebibytes: LIMIT_MIB });
    let mut bytes = Vec::new();
    if let Some(path) = path {
        let file = File::open(path)?;
        if file.metadata()?.len() > LIMIT {
            return Ok(too_long);
        }
        file.take(LIMIT + 1).read_to_end(&mut bytes)?;
    } else {
        if io::stdin().is_terminal() {
            say("Paste the tour, then press Ctrl-D (Ctrl-Z and Enter on Windows).\n");
        }
        io::stdin().take(LIMIT + 1).read_to_end(&mut bytes)?;
    }
    Ok(if bytes.len() as u64 > LIMIT { too_long } else { Ok(bytes) })
}

pub(crate) fn judge(bytes: &[u8], settings: Settings) -> Result<Report, Unreadable> {
    let text = read::decode(bytes, |label| {
        Encoding::for_label(label.as_bytes())?
            .decode_without_bom_handling_and_without_replacement(bytes)
    })?;
    read::read(&text, settings)
}

fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Closed => "closed",
        Outcome::Open => "open",
        Outcome::Partial => "partial",
        Outcome::Invalid => "invalid",
    }
}

fn describe(report: &Report) -> String {
    let mut lines = vec![format!("{} {}", word(report.outcome), report.board)];
    lines.extend(report.flaw.as_ref().map(flaw));
    if report.outcome == Outcome::Partial {
        lines.push(format!(
            "Legal so far: {} of {} squares.",
            report.squares.len(),
            report.board.area()
        ));
    }
    lines.extend(report.magic.map(|(row, col)| {
        format!("Semi-magic: every row sums to {row} and every column to {col}.")
    }));
    lines.push(reading(report));
    lines.extend(report.rival.as_ref().map(|rival| {
        let setting =
            rival.base.map_or(format!("--size {}", rival.board), |base| format!("--base {base}"));
        format!("Another reading is {} {}; {setting} chooses it.", word(rival.outcome), rival.board)
    }));
    lines.join("\n") + "\n"
}

fn flaw(Flaw { kind, step, square, other_step, other_square, .. }: &Flaw) -> String {
    let place =
        |square: &str| if square.is_empty() { "nowhere".into() } else { format!("at {square}") };
    match kind {
        FlawKind::NotAKnightsMove => format!(
            "Step {step} at {square} is not a knight's move from step {other_step} at {other_square}."
        ),
        FlawKind::SquareTwice => {
            format!("Step {step} visits {square} twice: it was step {other_step}.")
        }
        FlawKind::NumberTwice => {
            format!("The number {step} appears twice, at {square} and {other_square}.")
        }
        FlawKind::NumberMissing if !square.is_empty() => {
            format!("The number {step} is missing. A repeated or too large number is at {square}.")
        }
        FlawKind::NumberMissing => format!("The number {step} is missing."),
        FlawKind::OffBoard => format!("Step {step} at {square} is off the board."),
        FlawKind::HalvesDiffer => format!(
            "The halves disagree: the list has step {step} {}, and the table {}.",
            place(square),
            place(other_square)
        ),
    }
}

fn reading(report: &Report) -> String {
    let base = report.base;
    let mut text = match report.shape {
        Shape::Table => format!("Read as a table numbered from {base}"),
        Shape::Flat => format!("Read as a table without line breaks, numbered from {base}"),
        Shape::Pairs => format!("Read as a list of (row,column) pairs counted from {base}"),
        Shape::Algebraic => "Read as a list of chess names".into(),
        Shape::Textbook => {
            format!("Read as the exercise's answer file: a list, and a table numbered from {base}")
        }
        Shape::Directions => "Read as Parberry's direction digits".into(),
        Shape::Json => "Read as knights-tour JSON".into(),
        Shape::Svg => "Read as a knights-tour picture".into(),
    };
    if report.has_labels {
        text += ", with row or column labels";
    }
    if report.skipped_lines > 0 {
        let plural = if report.skipped_lines == 1 { "" } else { "s" };
        text += &format!(", passing over {} line{plural} around it", report.skipped_lines);
    }
    text + if report.size_guessed { ". The size is inferred; --size sets it." } else { "." }
}

fn excuse(why: &Unreadable) -> String {
    match why {
        Unreadable::NoTourFound => "found no table of steps and no list of squares".into(),
        Unreadable::Abridged => "it has \"...\" in place of some numbers; print it in full".into(),
        Unreadable::UnknownEncoding => "it is not text in UTF-8, UTF-16 or GBK".into(),
        Unreadable::TextTooLong { mebibytes } => {
            format!("it is longer than the limit of {mebibytes} MiB")
        }
        Unreadable::StrayText { line } => {
            format!("line {line} has something that is no part of the tour")
        }
        Unreadable::UnevenRow { line, found, expected } => {
            format!("the rows have {expected} cells, but one on line {line} has {found}")
        }
        Unreadable::NeedsSize { cells } => {
            format!("{cells} numbers without rows suggest no board; give --size")
        }
        Unreadable::WrongSize { cells, board } => {
            format!("it has {cells} cells, but {board} has {}", board.area())
        }
        Unreadable::WrongShape { found, board } => format!("its table is {found}, not {board}"),
        Unreadable::Enormous { rows, cols } => format!(
            "it needs a board of {rows}x{cols}, far larger than it could fill; give --size if that is meant"
        ),
        Unreadable::NewerVersion { version } => {
            format!("it is in version {version} of the format, and this release reads version 1")
        }
    }
}
