//! The board that the arguments describe: a size or a board file, its ends, and trimming.

use super::args::{Drawn, How, MethodName, Place};
use super::{Failure, list_some, say};
use crate::board::{Board, Error, Shape, Square};
use crate::format::BoardFile;
use crate::merge::trim::Untrimmed;
use crate::request::Request;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// Twice what the largest board takes in its longest form.
const LIMIT_MIB: u64 = 16;

/// The request for `size`, or else for the board file.
pub fn request(place: &Place, size: Option<&str>, how: &How) -> Result<Request, Failure> {
    let figure = figure(how, place.drawn.holes.as_deref())?;
    // A figure to weave gives the size, if nothing else does.
    let its_size = figure.as_ref().filter(|_| place.drawn.board.is_none());
    let its_size = its_size.map(|figure| figure.board().to_string());
    let (shape, start, end) = parts(place, size.or(its_size.as_deref()))?;
    trimmed(how.request(shape, figure).start(start).end(end).build()?, place, how)
}

/// The figure of `--weave`, if that is given.
pub fn figure(how: &How, holes: Option<&str>) -> Result<Option<Shape>, Failure> {
    let read = |path: &PathBuf| read(path, "the figure", holes).map(|file| file.shape);
    how.variety.weave.as_ref().map(read).transpose()
}

/// The shape, with the start and the end if they are given.
pub fn parts(
    place: &Place,
    size: Option<&str>,
) -> Result<(Shape, Option<Square>, Option<Square>), Failure> {
    if size.is_some() == place.drawn.board.is_some() {
        return Err(Failure::Refused("give either a size or --board".into()));
    }
    let BoardFile { shape, start, end, .. } = match load(&place.drawn, &[&place.start, &place.end])?
    {
        Some(file) => file,
        None => BoardFile::new(size.unwrap_or_default().parse::<Board>()?.into(), None, None),
    };
    let board = shape.board();
    let square = |text: &Option<String>| text.as_ref().map(|it| board.parse_square(it)).transpose();
    Ok((shape, square(&place.start)?.or(start), square(&place.end)?.or(end)))
}

/// The request as `--trim` leaves it, if that is given. It says what changed.
pub fn trimmed(request: Request, place: &Place, how: &How) -> Result<Request, Failure> {
    if !place.trim {
        return Ok(request);
    } else if matches!(how.method, Some(MethodName::Divide)) {
        return Err(Error::CannotDivide.into());
    }
    Shape::require_drawable(request.shape().board())?;
    let trimmed = match request.try_trimmed() {
        Ok(trimmed) => trimmed,
        Err(Untrimmed::Hopeless) => {
            say("knights-tour: trimming found no board with such a tour\n");
            return Ok(request);
        }
        Err(Untrimmed::GaveUp { work }) => {
            let method = if request.method.is_search() { "--method merge and " } else { "" };
            return Err(Failure::NoTour(format!(
                "trimming gave up after {work} units of work. There may or may not be such a board: give solve {method}a --budget several times as large"
            )));
        }
    };
    let (old, new) = (request.shape(), trimmed.shape());
    let change = |verb, from: &Shape, to: &Shape| {
        let squares: Vec<Square> = from.squares().filter(|&square| !to.contains(square)).collect();
        let plural = if squares.len() == 1 { "" } else { "s" };
        (!squares.is_empty())
            .then(|| format!("{verb} {} square{plural} ({})", squares.len(), list_some(&squares)))
    };
    let changes = [change("removed", old, new), change("added", new, old)];
    match changes.into_iter().flatten().collect::<Vec<_>>().join(" and ").as_str() {
        "" => say("knights-tour: the board needs no trimming\n"),
        changes => say(&format!("knights-tour: trimming {changes}; {} are left\n", new.length())),
    }
    Ok(trimmed)
}

/// The board file, if one is named. A lone mark is mentioned, unless it is on one of the `ends`.
pub fn load(
    Drawn { board, holes }: &Drawn,
    ends: &[&Option<String>],
) -> Result<Option<BoardFile>, Failure> {
    let Some(path) = board else { return Ok(None) };
    let file = read(path, "the board", holes.as_deref())?;
    let ends =
        ends.iter().copied().flatten().map(|text| file.shape.board().parse_square(text).ok());
    for (mark, square) in &file.lone_marks {
        if !ends.clone().any(|end| end == Some(*square)) {
            say(&format!(
                "knights-tour: the lone '{mark}' at {square} counts as an ordinary square; if it is the start, write it as S or give solve --start {square}\n"
            ));
        }
    }
    Ok(Some(file))
}

fn read(path: &Path, what: &str, holes: Option<&str>) -> Result<BoardFile, Failure> {
    parse_file(path, what, |text| {
        BoardFile::parse(text, holes).map_err(|error| {
            let advice = match error {
                Error::UnclearMarks { .. } => {
                    "; name them with --holes MARKS, and write a start as S and an end as E"
                }
                Error::OnlyHoles => {
                    "; if # marks the squares, add --holes \" \", and otherwise write the squares as ."
                }
                _ => "",
            };
            format!("{error}{advice}")
        })
    })
}

/// Reads a file, or standard input for `-`. A refusal says `what` could not be read, and where.
pub fn parse_file<T>(
    path: &Path,
    what: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, Failure> {
    let path = Some(path).filter(|&path| path != Path::new("-"));
    let source = path.map_or("standard input".into(), |path| path.display().to_string());
    let refusal = |why| Failure::Refused(format!("cannot read {what} in {source}: {why}"));
    let bytes = bytes(path, what).map_err(|error| refusal(error.to_string()))?;
    // A byte-order mark selects UTF-16, as PowerShell writes it.
    parse(&encoding_rs::UTF_8.decode(&bytes).0).map_err(refusal)
}

fn bytes(path: Option<&Path>, what: &str) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    if path.is_none() && io::stdin().is_terminal() {
        say(&format!("Type {what}, then press Ctrl-D (Ctrl-Z and Enter on Windows).\n"));
    }
    let mut bytes = Vec::new();
    if input.take((LIMIT_MIB << 20) + 1).read_to_end(&mut bytes)? as u64 > LIMIT_MIB << 20 {
        return Err(io::Error::other(format!("it is longer than the limit of {LIMIT_MIB} MiB")));
    }
    Ok(bytes)
}
