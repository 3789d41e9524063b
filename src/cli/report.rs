//! The reader's report, and its refusals, in words.

use crate::format::read::{Flaw, FlawKind, Outcome, Report, Shape, Unreadable};

fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Closed => "closed",
        Outcome::Open => "open",
        Outcome::Partial => "partial",
        Outcome::Invalid => "invalid",
    }
}

pub fn describe(report: &Report) -> String {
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
        FlawKind::NumberMissing if !other_square.is_empty() => format!(
            "The number {step} is missing, and {other_step} appears twice, at {square} and {other_square}."
        ),
        FlawKind::NumberMissing if !square.is_empty() => {
            format!("The number {step} is missing, and {other_step} at {square} is too large.")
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
        Shape::Indices => format!("Read as a list of squares, numbered row by row from {base}"),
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

pub fn excuse(why: &Unreadable) -> String {
    match why {
        Unreadable::NoTourFound => "found no table of steps and no list of squares".into(),
        Unreadable::Abridged => "it has \"...\" in place of some numbers; print it in full".into(),
        Unreadable::UnknownEncoding => "it is not text in UTF-8, UTF-16 or GBK".into(),
        Unreadable::TextTooLong { mebibytes } => {
            format!("it is longer than the limit of {mebibytes} MiB")
        }
        Unreadable::StrayText { line, text, .. } => {
            let what = if text.is_empty() { "something".into() } else { format!("\"{text}\"") };
            format!("{what} on line {line} is no part of the tour")
        }
        Unreadable::SeveralTours { count } => {
            format!("it holds {count} tours; check one at a time")
        }
        Unreadable::UnevenRow { line, found, expected } => {
            format!("a row on line {line} has length {found}, and the others {expected}")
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
