//! The reader's report, and its refusals, in English, for the command and the libraries.

use super::{Flaw, FlawKind, Layout, Outcome, Place, Remark, Report, Unreadable};

pub fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Closed => "closed",
        Outcome::Open => "open",
        Outcome::Partial => "partial",
        Outcome::Invalid => "invalid",
    }
}

pub fn describe(report: &Report) -> String {
    let mut lines = vec![format!("{} {}", word(report.outcome), report.board)];
    lines.extend(shortfall(report));
    let is_about_route = |remark: &&Remark| {
        use Remark::{JoinMissing, Loop, MoreLoops, SemiMagic};
        matches!(remark, SemiMagic { .. } | Loop { .. } | MoreLoops { .. } | JoinMissing)
    };
    lines.extend(report.remarks.iter().filter(is_about_route).map(remark));
    lines.push(reading(report));
    lines.extend(holes(report));
    lines.extend(report.remarks.iter().filter(|remark| !is_about_route(remark)).map(remark));
    lines.join("\n") + "\n"
}

/// What follows the verdict on the one line that a tour among several gets.
pub fn in_brief(report: &Report) -> String {
    let notes: Vec<_> = shortfall(report)
        .chain(assumed_holes(report))
        .chain(report.remarks.iter().map(remark))
        .collect();
    format!(" {}{}{}", report.board, if notes.is_empty() { "" } else { ". " }, notes.join(" "))
}

/// Why the tour is not whole, if it is not.
fn shortfall(report: &Report) -> impl Iterator<Item = String> {
    let (legal, all) = (report.squares.len(), report.board.area() - report.holes.len() as u64);
    let is_partial = report.outcome == Outcome::Partial;
    let so_far = is_partial.then(|| format!("Legal so far: {legal} of {all} squares."));
    report.flaw.as_ref().map(flaw).into_iter().chain(so_far)
}

fn assumed_holes(report: &Report) -> Option<String> {
    report.holes_assumed.then(|| holes(report)).flatten()
}

fn holes(report: &Report) -> Option<String> {
    let (count, board) = (report.holes.len(), report.board);
    let plural = if count == 1 { "" } else { "s" };
    let source = match report.layout {
        _ if report.holes_assumed => " Squares without a step were taken for holes.",
        Layout::Table | Layout::Flat | Layout::Textbook => {
            " In a table, # is a hole and . is an unvisited square."
        }
        _ => "",
    };
    (count > 0).then(|| format!("The {board} board has {count} hole{plural}.{source}"))
}

fn remark(remark: &Remark) -> String {
    match remark {
        Remark::SemiMagic { row, col } => {
            format!("Semi-magic: every row sums to {row} and every column to {col}.")
        }
        Remark::AxesSwapped => "The list's axes are swapped: it gives the column first.".into(),
        Remark::RowsFromBottom => {
            "The list and the table count their rows from opposite edges.".into()
        }
        Remark::MoveNumberSkips { line, found, expected } => {
            format!("The move numbers skip: line {line} has {found} where {expected} is due.")
        }
        Remark::SizeContradicted { stated } => {
            format!("The text states the size {stated}, which is not the size judged.")
        }
        Remark::SquareLeftOut { line, square } => {
            format!("Words set {square} on line {line} apart from the list, so it is not a step.")
        }
        Remark::OtherReading { outcome, board, base } => {
            let setting = base.map_or(format!("--size {board}"), |base| format!("--base {base}"));
            format!("Another reading is {} {board}; {setting} chooses it.", word(*outcome))
        }
        Remark::WithHoles { outcome, board, count } => format!(
            "Another reading is {} {board} with {count} hole{}, where there is no step; --holes chooses it.",
            word(*outcome),
            if *count == 1 { "" } else { "s" }
        ),
        Remark::Loop { first, last } => format!(
            "Steps {first} to {last} form a closed loop of {} squares, short of the whole board.",
            last - first + 1
        ),
        Remark::MoreLoops { count: 1 } => "There is 1 more loop.".into(),
        Remark::MoreLoops { count } => format!("There are {count} more loops."),
        Remark::JoinMissing => {
            "In divide and conquer, a missing join leaves such a loop: cut one move in each part's loop, and link the ends.".into()
        }
        Remark::StartTwice { line, square, last: false } => {
            format!("The start {square} is printed twice; the list is read from line {line}.")
        }
        Remark::StartTwice { line, square, last: true } => {
            format!("The start {square} is printed twice: on line {line} it is the move home.")
        }
    }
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
        FlawKind::OnHole => format!("Step {step} at {square} is on a hole."),
        FlawKind::HalvesDiffer => format!(
            "The halves disagree: the list has step {step} {}, and the table {}.",
            place(square),
            place(other_square)
        ),
    }
}

fn reading(report: &Report) -> String {
    let base = report.base;
    let mut text = match report.layout {
        Layout::Table => format!("Read as a table numbered from {base}"),
        Layout::Flat => format!("Read as a table without line breaks, numbered from {base}"),
        Layout::Pairs => format!("Read as a list of (row,column) pairs counted from {base}"),
        Layout::Algebraic => "Read as a list of chess names".into(),
        Layout::Indices => format!("Read as a list of squares, numbered row by row from {base}"),
        Layout::Textbook => {
            format!("Read as the exercise's answer file: a list, and a table numbered from {base}")
        }
        Layout::Directions => "Read as Parberry's direction digits".into(),
        Layout::Json => "Read as knights-tour JSON".into(),
        Layout::Svg => "Read as a knights-tour picture".into(),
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

pub fn explain(why: &Unreadable) -> String {
    let quoted = |Place { line, text, .. }: &Place| format!("\"{text}\" on line {line}");
    match why {
        Unreadable::NoTourFound => "found no table of steps and no list of squares".into(),
        Unreadable::NotUtf8 => "its digits cannot be decoded; save it as UTF-8".into(),
        Unreadable::TooManyNumbers => {
            "it has millions of numbers, too short to be those of so long a tour".into()
        }
        Unreadable::FewMoves { place } => format!(
            "found no table or list that makes knight's moves of numbers such as {}",
            quoted(place)
        ),
        Unreadable::Abridged { place } => format!(
            "it has \"...\" in place of some numbers on line {}; print it in full",
            place.line
        ),
        Unreadable::StrayText { place } => format!("{} is no part of the tour", quoted(place)),
        Unreadable::SeveralTours => {
            "it holds several tours that could not be told apart; put empty lines between them"
                .into()
        }
        Unreadable::UnevenRow { place, found, expected } => {
            format!("a row on line {} has length {found}, and the others {expected}", place.line)
        }
        Unreadable::NeedsSize { cells } => {
            format!("{cells} numbers without rows suggest no board; give --size")
        }
        Unreadable::WrongCount { cells, board } => {
            format!("it has {cells} cells, but {board} has {}", board.area())
        }
        Unreadable::WrongSize { found, board } => format!("its table is {found}, not {board}"),
        Unreadable::Enormous { place } => format!(
            "{} needs a board far larger than the text could fill; give --size if that is meant",
            quoted(place)
        ),
        Unreadable::Damaged { place } => {
            format!("it is cut short or not well formed at {}", quoted(place))
        }
        Unreadable::BadHoles => format!(
            "its holes must lie on a board of at most {0}x{0}, and leave a square",
            crate::board::Shape::MAX_SIDE
        ),
        Unreadable::NewerVersion { version } => format!(
            "it is in version {version} of the format, and this release reads versions 1 and 2"
        ),
    }
}

/// The same words for a library's user, who has no flags.
pub fn without_flags(words: &str) -> String {
    words
        .replace("--size", "the size")
        .replace("--base", "the base")
        .replace("--holes", "the setting for holes")
}
