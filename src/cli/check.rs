//! `knights-tour check`: loads a text and has it judged.

use super::report::{describe, explain};
use super::{Failure, args::Check, board, output, say};
use crate::format::read::{self, Settings};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

const LIMIT_MIB: u32 = 256;
const LIMIT: u64 = (LIMIT_MIB as u64) << 20;

pub fn run(Check { file, size, base, drawn }: &Check) -> Result<ExitCode, Failure> {
    let path = file.as_deref().filter(|&path| path != Path::new("-"));
    if path.is_none() && drawn.board.as_deref() == Some(Path::new("-")) {
        return Err(Failure::Refused(
            "standard input cannot be both the board and the tour".into(),
        ));
    }
    let size = size.as_deref().map(str::parse).transpose()?;
    let drawn = board::load(drawn)?;
    let settings = Settings { size, base: *base, shape: drawn.as_ref().map(|it| it.shape.clone()) };
    let source = path.map_or("standard input".into(), |path| path.display().to_string());
    let refusal = |why: String| Failure::Refused(format!("cannot read {source}: {why}"));
    let text = load(path).map_err(|error| refusal(error.to_string()))?;
    let report = read::read(&text, settings).map_err(|why| refusal(explain(&why)))?;
    output::print(&describe(&report))?;
    if let (Some(drawn), true) = (drawn, report.is_whole()) {
        let ends = [
            ("start", drawn.start, report.squares.first()),
            ("end", drawn.end, report.squares.last()),
        ];
        for (name, marked, found) in ends {
            if let Some((marked, found)) =
                marked.zip(found).filter(|(marked, found)| marked != *found)
            {
                let message =
                    format!("the tour {name}s on {found}, but the board's {name} is {marked}");
                return Err(Failure::NoTour(message));
            }
        }
    }
    Ok(ExitCode::from(u8::from(!report.is_whole())))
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
