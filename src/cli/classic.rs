//! The classic program's way of working: numbers on standard input, a board on standard output.

use super::board::figure;
use super::{Failure, args::How, find, output, say};
use crate::board::{Board, Square};
use crate::format::read::{Unreadable, words};
use crate::format::{Export, Format};
use std::io::{self, BufReader, IsTerminal, Read};

const EXPECTED: &str = "expected `m n x y` (rows, columns, start row, start column) or just `m n`";

/// More than this before the fourth number is not this program's input.
const LONGEST_INPUT: u64 = 1 << 16;

pub fn run(how: &How) -> Result<(), Failure> {
    let at_terminal = io::stdin().is_terminal();
    if at_terminal {
        say("Type the rows, columns, start row and start column, such as 8 8 0 0.\n\
            For the exercise's answer file, type just the rows and columns, then an empty line.\n");
    }
    let words = read_words(io::stdin().lock().take(LONGEST_INPUT), at_terminal)
        .map_err(|error| Failure::Refused(format!("cannot read standard input: {error}")))?;
    let board = |rows, cols| format!("{rows}x{cols}").parse::<Board>();
    let (board, start, format) = match &words[..] {
        [rows, cols] => (board(rows, cols)?, Square::default(), Format::Textbook),
        [rows, cols, row, col] => {
            let board = board(rows, cols)?;
            (board, board.parse_square(&format!("{row},{col}"))?, Format::Plain)
        }
        _ => {
            let got = words.join(" ").escape_debug().take(40).collect::<String>();
            return Err(Failure::Refused(format!(
                "{EXPECTED} on standard input, but got \"{got}\"; see --help"
            )));
        }
    };
    output::write(
        Export::new(
            &find::tour(
                &how.request(board, figure(how, None)?).start(start).build()?,
                how.stats,
                false,
            )?,
            format,
        )?,
        None,
    )
}

/// Up to four words. It returns as soon as the fourth has ended, without waiting for more input.
fn read_words(input: impl Read, empty_line_ends: bool) -> io::Result<Vec<String>> {
    let mut text = Vec::new();
    let mut words = Vec::new();
    let mut previous = 0;
    for byte in BufReader::new(super::check::decoded(input)).bytes().chain([Ok(b' ')]) {
        let byte = byte?;
        if byte == 0 {
            return Err(io::Error::other(words::explain(&Unreadable::NotUtf8)));
        }
        if !byte.is_ascii_whitespace() {
            text.push(byte);
        } else {
            // Wider spaces and the sign in `8×8` take several bytes.
            let decoded = String::from_utf8_lossy(&text).replace(['x', 'X', '×', '*'], " ");
            words.extend(decoded.split_whitespace().map(str::to_owned));
            text.clear();
            if words.len() >= 4
                || (empty_line_ends && words.len() == 2 && [previous, byte] == *b"\n\n")
            {
                break;
            }
        }
        previous = if byte == b'\r' { previous } else { byte };
    }
    words.truncate(4);
    Ok(words)
}
