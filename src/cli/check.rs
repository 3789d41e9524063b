//! `knights-tour check`: loads a text and has it judged.

use super::{Failure, args::Check, board, output, say};
use crate::format::BoardFile;
use crate::format::read::several::{Part, Tours, tours};
use crate::format::read::words::{describe, explain, in_brief, word};
use crate::format::read::{Outcome, Report, Settings};
use crate::puzzle::Puzzle;
use crate::tour::Tour;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

const LIMIT_MIB: u32 = 256;
const LIMIT: u64 = (LIMIT_MIB as u64) << 20;

pub fn run(Check { file, size, base, facts, drawn }: &Check) -> Result<ExitCode, Failure> {
    let path = file.as_deref().filter(|&path| path != Path::new("-"));
    if path.is_none() && drawn.board.as_deref() == Some(Path::new("-")) {
        return Err(Failure::Refused(
            "standard input cannot be both the board and the tour".into(),
        ));
    }
    let size = size.as_deref().map(str::parse).transpose()?;
    let holes = drawn.holes.clone().filter(|_| drawn.board.is_none());
    let drawn = board::load(drawn, &[])?;
    let shape = drawn.as_ref().map(|it| it.shape.clone());
    let settings = Settings { size, base: *base, shape, holes, stated: None };
    let source = path.map_or("standard input".into(), |path| path.display().to_string());
    let refusal = |why: String| Failure::Refused(format!("cannot read {source}: {why}"));
    let text = load(path).map_err(|error| refusal(error.to_string()))?;
    const PUZZLE: &str =
        "this looks like a puzzle, with some steps given; `solve --given` solves it";
    let is_puzzle = Puzzle::in_text(&text).is_some();
    let report = match tours(&text, &settings) {
        Tours::One(judged) if is_puzzle => judged.map_err(|_| Failure::NoTour(PUZZLE.into()))?,
        Tours::One(judged) => judged.map_err(|why| refusal(explain(&why)))?,
        Tours::Several(_) if is_puzzle => return Err(Failure::NoTour(PUZZLE.into())),
        Tours::Several(parts) => return judge_each(parts, drawn.as_ref(), *facts),
    };
    if is_puzzle {
        say(&format!("knights-tour: {PUZZLE}\n"));
    }
    output::print(&describe(&report))?;
    if *facts {
        output::print(&facts_of(&report)?)?;
    }
    match wrong_end(&report, drawn.as_ref()) {
        Some(message) => Err(Failure::NoTour(message)),
        None => Ok(ExitCode::from(u8::from(!report.is_whole()))),
    }
}

fn facts_of(report: &Report) -> Result<String, Failure> {
    if !report.is_whole() {
        return Ok("Facts are counted only for a whole tour.\n".into());
    }
    let too_long = |error| Failure::Refused(format!("no facts: {error}"));
    crate::tour::Facts::require_within_limit(report.squares.len() as u64).map_err(too_long)?;
    Ok(format!("{}\n", Tour::checked(report.shape()?, report.squares.clone())?.facts()?))
}

/// Says so if a whole tour misses the start or the end that its board marks.
fn wrong_end(report: &Report, drawn: Option<&BoardFile>) -> Option<String> {
    let drawn = drawn.filter(|_| report.is_whole())?;
    let ends =
        [("start", drawn.start, report.squares.first()), ("end", drawn.end, report.squares.last())];
    ends.into_iter().find_map(|(name, marked, found)| {
        let (marked, found) = marked.zip(found).filter(|(marked, found)| marked != *found)?;
        Some(format!("the tour {name}s on {found}, but the board's {name} is {marked}"))
    })
}

/// Prints a line for each tour and one for all. The status is the worst that any would have alone.
fn judge_each(
    parts: impl Iterator<Item = Part>,
    drawn: Option<&BoardFile>,
    with_facts: bool,
) -> Result<ExitCode, Failure> {
    let (mut lines, mut tally, mut status) = (String::new(), BTreeMap::new(), 0);
    for (Part { line, judged }, number) in parts.zip(1..) {
        let facts = judged.as_ref().ok().filter(|_| with_facts).map(facts_of).transpose()?;
        let (verdict, details, own_status) = match judged {
            Ok(report) => match wrong_end(&report, drawn) {
                Some(why) => (word(Outcome::Invalid), format!(" {}: {why}.", report.board), 1),
                None => (word(report.outcome), in_brief(&report), u8::from(!report.is_whole())),
            },
            Err(why) => ("unreadable", format!(": {}.", explain(&why)), 2),
        };
        lines += &format!(
            "Tour {number}, line {line}: {verdict}{details}\n{}",
            facts.unwrap_or_default()
        );
        *tally.entry(verdict).or_insert(0u64) += 1;
        status = status.max(own_status);
        if lines.len() > 1 << 16 {
            output::print(&std::mem::take(&mut lines))?;
        }
    }
    let kinds: Vec<_> = tally.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    let total: u64 = tally.values().sum();
    output::print(&format!("{lines}{total} tours: {}.\n", kinds.join(", ")))?;
    Ok(ExitCode::from(status))
}

fn load(path: Option<&Path>) -> io::Result<String> {
    let too_long = || io::Error::other(format!("it is longer than the limit of {LIMIT_MIB} MiB"));
    let input: Box<dyn Read> = if let Some(path) = path {
        let file = File::open(path)?;
        if file.metadata()?.len() > LIMIT {
            return Err(too_long());
        }
        Box::new(file)
    } else {
        if io::stdin().is_terminal() {
            say("Paste the tour, then press Ctrl-D (Ctrl-Z and Enter on Windows).\n");
        }
        Box::new(io::stdin())
    };
    let (mut input, mut text) = (input.take(LIMIT + 1), String::new());
    decoded(&mut input).read_to_string(&mut text)?;
    if input.limit() == 0 { Err(too_long()) } else { Ok(text) }
}

/// The input as UTF-8, from UTF-8 or what a byte order mark says. Other bytes become U+FFFD.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(input)
}
