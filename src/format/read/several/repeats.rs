//! Blocks that only show a neighbouring tour again, or a part of it, and so get no verdict of their
//! own: the board at each step, the given steps of a puzzle, or the first few moves.

use super::{Block, Blocks, Judged, Reader};
use crate::board::Square;
use crate::format::read::{Layout, Outcome, Report};

/// So many moves may be quoted from a tour, or a third of it if that is more.
const EXCERPT: usize = 10;

/// Whether two verdicts are on the same steps. Each of our JSON and SVG files is a tour of its own.
pub fn are_alike(one: &Judged, other: &Judged) -> bool {
    let (Ok(one), Ok(other)) = (one, other) else { return false };
    !matches!(one.layout, Layout::Json | Layout::Svg)
        && (one.outcome, one.board, one.steps) == (other.outcome, other.board, other.steps)
        && (&one.squares, &one.runs, &one.holes) == (&other.squares, &other.runs, &other.holes)
}

pub(super) fn without_excerpts<'a>(reader: Reader<'a>, blocks: Blocks<'a>) -> Blocks<'a> {
    let (mut blocks, mut is_trace) = (blocks.peekable(), false);
    let is_quoted = move |part: &Block, tour: &Block| match (&part.judged, &tour.judged) {
        (Ok(report), Ok(tour)) => {
            let heading = &reader.text(&part.range)[..report.spans[0].start as usize];
            is_excerpt(report, tour) && heading.contains(char::is_alphabetic)
        }
        _ => false,
    };
    Box::new(std::iter::from_fn(move || {
        loop {
            let block = blocks.next()?;
            is_trace = blocks.peek().is_some_and(|next| {
                let reports = block.judged.as_ref().ok().zip(next.judged.as_ref().ok());
                reports.is_some_and(|(own, next)| leads_to(own, next, is_trace))
                    || is_quoted(&block, next)
            });
            if !is_trace {
                while blocks.next_if(|next| is_quoted(next, &block)).is_some() {}
                return Some(block);
            }
        }
    }))
}

/// Whether a board is an earlier state of the search that made the next. A route that covers most
/// of its board and then stops is an attempt of its own, unless it ends a series of such states.
fn leads_to(own: &Report, next: &Report, is_trace: bool) -> bool {
    let is_early = 2 * u64::from(own.steps) <= own.board.area();
    // The last board but one has a single 0, which may pass for the first step of a whole tour.
    let has_zero = |one: &Report, other: &Report| {
        one.layout == Layout::Table && one.is_whole() && one.first_step < other.first_step
    };
    let later = &next.squares[usize::from(is_trace && has_zero(next, own))..];
    match (own.outcome, later.split_last()) {
        (Outcome::Partial, Some((_, before))) => {
            next.flaw.is_none() && own.squares.starts_with(before)
                || later.starts_with(&own.squares) && (is_early || is_trace)
        }
        _ if is_trace && has_zero(own, next) => later.starts_with(&own.squares[1..]),
        // The given steps of a puzzle, above its solution.
        (Outcome::Invalid, _) if is_early && next.is_whole() && own.layout == Layout::Table => {
            let given = own.runs.iter().flat_map(|run| (run.first..).zip(&run.squares));
            let at = |step: u32| next.squares.get(step.wrapping_sub(next.first_step) as usize);
            given.filter(|&(step, square)| at(step) == Some(square)).count() == own.steps as usize
        }
        _ => false,
    }
}

/// Whether a short list has the first or the last moves of a tour. Moves are compared, since a few
/// squares do not show their board or what they count from.
fn is_excerpt(part: &Report, tour: &Report) -> bool {
    let (length, all) = (part.squares.len(), tour.squares.len());
    fn moves(squares: &[Square]) -> impl Iterator<Item = [u32; 2]> {
        let change = |two: &[Square], of: fn(Square) -> u32| of(two[1]).wrapping_sub(of(two[0]));
        squares.windows(2).map(move |two| [change(two, Square::row), change(two, Square::col)])
    }
    let is_at = |start: usize| moves(&part.squares).eq(moves(&tour.squares[start..][..length]));
    part.outcome == Outcome::Partial
        && part.ends.is_some()
        && length <= (all / 3).max(EXCERPT).min(all / 2)
        && (is_at(0) || is_at(all - length))
}
