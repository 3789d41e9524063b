//! The ways in which programs separate their tours. Each is tried on the beginning of a range, and
//! the one that explains most knight's moves is used.

use super::attempt::is_attempt;
use super::{Block, Judged, Reader};
use crate::board::Square;
use crate::format::read::{Layout, Report, Unreadable, list::is_move};
use std::collections::BTreeSet;
use std::ops::Range;

/// The blocks on which a way of cutting is tried.
const SAMPLE: usize = 100;

/// Whether a block begins at a line, given the two lines before it. All are trimmed.
pub type Cut = fn([&str; 3]) -> bool;

/// The first cuts are at something that the program printed as a separator. The others may fall
/// within any list, so they must explain more than the block does uncut, and not just as much.
const SEPARATORS: usize = 5;

const NEW_FILE: Cut = |[.., line]| line.starts_with('{') || line.starts_with("<svg");

const CUTS: [Cut; 7] = [
    |[_, above, line]| above.is_empty() && !line.is_empty(),
    |[higher, above, line]| higher.is_empty() && above.is_empty() && !line.is_empty(),
    NEW_FILE,
    // A heading. A chess name on a board that can be listed has at most two letters.
    |[.., line]| line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2),
    // A rule.
    |[.., line]| !line.is_empty() && !line.contains(char::is_alphanumeric),
    // A line unlike the two before it, as `Tour 2` is after `Step 24` and `Step 25`.
    |lines| matches!(lines.map(signs), [higher, above, own] if higher == above && above != own),
    |[.., line]| !line.is_empty(),
];

/// The set of characters, other than digits and spaces, that a line begins with.
fn signs(line: &str) -> u128 {
    let head = line.bytes().take_while(|byte| !byte.is_ascii_digit());
    head.filter(|&byte| byte != b' ').fold(0, |set, byte| set | 1 << (byte & 127))
}

/// The cut that explains more of a block than its own reading does, if any. `is_left_over` says that
/// the text has another tour, so that nothing is lost if this block turns out to hold just one.
pub(super) fn best(reader: Reader, block: &Block, is_left_over: bool) -> Option<Cut> {
    if let Ok(report) = &block.judged {
        let read: u32 = report.spans.iter().map(|span| span.end - span.start).sum();
        let is_most = report.flaw.is_none() && 2 * read as usize > block.range.len();
        if is_most && report.layout != Layout::Svg || report.layout == Layout::Json {
            return None;
        }
    }
    // Our JSON is judged as JSON, though its squares alone would make a list.
    let text = reader.text(&block.range);
    let is_ours = |piece: &Range<usize>| text[piece.clone()].contains("\"knights-tour\"");
    if block.judged.is_err() && pieces(text, NEW_FILE).filter(is_ours).nth(1).is_some() {
        return Some(NEW_FILE);
    }
    let may_be_one = is_left_over && block.judged.is_err() && !is_attempt(reader, block);
    let worth = |index: usize| {
        let cut = CUTS[index];
        pieces(text, cut).nth(1)?;
        let sample = attempts(reader, block.range.clone(), cut, SAMPLE).map(|it| it.judged);
        let sample: Vec<_> = sample.collect();
        // Half a table has moves too, but only one half has the first step.
        let begun = || sample.iter().flatten().filter(|report| !report.squares.is_empty());
        let moves = begun().map(Report::moves).sum::<usize>();
        let is_better = match &block.judged {
            // An answer file makes each of its moves twice.
            Ok(report) if report.layout == Layout::Textbook => moves > 2 * report.steps as usize,
            Ok(report) => moves >= report.moves() + usize::from(index >= SEPARATORS),
            Err(Unreadable::SeveralTours) => true,
            Err(_) => begun().count() > 1 || begun().any(Report::is_whole),
        };
        let broken = sample.windows(2).filter(|two| goes_on(&two[0], &two[1])).count();
        let is_several = sample.len() > 1 && is_better && 2 * broken + 1 < sample.len();
        (is_several || may_be_one && sample.len() == 1 && moves > 0).then_some(moves)
    };
    let worths = (0..CUTS.len()).rev().filter_map(|index| Some((CUTS[index], worth(index)?)));
    worths.max_by_key(|it| it.1).map(|it| it.0)
}

/// Whether a list goes on where the one before it stops, and on other squares, so that the two are one.
fn goes_on(earlier: &Judged, later: &Judged) -> bool {
    let (Ok(earlier), Ok(later)) = (earlier, later) else { return false };
    let (Some([start, end]), Some([next, _])) = (earlier.ends, later.ends) else { return false };
    let is_elsewhere = || {
        let (visited, onward) = (named(earlier, start), named(later, next));
        4 * visited.intersection(&onward).count() <= visited.len().min(onward.len())
    };
    u64::from(earlier.steps) < earlier.board.area()
        && is_move(end, next)
        && next != start
        && is_elsewhere()
}

/// The first squares of a list in the text's own numbers, which do not depend on its board.
fn named(list: &Report, start: (i32, i32)) -> BTreeSet<(i64, i64)> {
    let Some(&first) = list.squares.first() else { return BTreeSet::new() };
    let down = if list.layout == Layout::Algebraic { -1 } else { 1 };
    let name = |&square: &Square| {
        let change = |of: fn(Square) -> u32| i64::from(of(square)) - i64::from(of(first));
        (i64::from(start.0) + down * change(Square::row), i64::from(start.1) + change(Square::col))
    };
    let in_runs = list.runs.iter().flat_map(|run| &run.squares);
    list.squares.iter().chain(in_runs).take(10 * SAMPLE).map(name).collect()
}

fn pieces(text: &str, cut: Cut) -> impl Iterator<Item = Range<usize>> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let (mut recent, mut at) = ([""; 3], 0);
    let starts = text.split_inclusive(line_end).filter_map(move |line| {
        (recent, at) = ([recent[1], recent[2], line.trim()], at + line.len());
        (at == line.len() || cut(recent)).then_some(at - line.len())
    });
    let mut starts = starts.peekable();
    std::iter::from_fn(move || Some(starts.next()?..starts.peek().copied().unwrap_or(text.len())))
}

/// The attempts among the first so many pieces of a range. A list and a table side by side are
/// kept together, as they may be the halves of an answer file.
pub(super) fn attempts(
    reader: Reader,
    range: Range<usize>,
    cut: Cut,
    most: usize,
) -> impl Iterator<Item = Block> {
    let pieces = pieces(reader.text(&range), cut).take(most);
    let blocks = pieces.map(move |it| reader.block(range.start + it.start..range.start + it.end));
    let mut blocks = blocks.filter(move |block| is_attempt(reader, block)).peekable();
    std::iter::from_fn(move || {
        let block = blocks.next()?;
        let layout = |block: &Block| block.judged.as_ref().ok().map(|report| report.layout);
        let is_list = |it| matches!(it, Some(Layout::Pairs | Layout::Algebraic));
        let halves = blocks.peek().filter(|next| {
            let layouts = [layout(&block), layout(next)];
            layouts.contains(&Some(Layout::Table)) && layouts.into_iter().any(is_list)
        });
        let both = halves.map(|next| reader.block(block.range.start..next.range.end));
        match both.filter(|both| layout(both) == Some(Layout::Textbook)) {
            Some(both) => blocks.next().and(Some(both)),
            None => Some(block),
        }
    })
}
