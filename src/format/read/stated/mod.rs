//! The size that a text gives for its board, in a title, at a prompt or in an echo of the input.

mod prompts;

use super::scan::numbers;
use super::text::Text;
use crate::board::Board;
use std::ops::Range;

/// How far from the tour a size is looked for.
const REACH: usize = 2000;

#[derive(Clone, Copy, Debug)]
pub struct Stated {
    pub board: Board,
    /// Whether it is written as a size. Bare numbers might be something else.
    pub is_certain: bool,
    /// Whether it answers a prompt, and so holds for all that the program prints.
    pub is_prompted: bool,
}

impl Stated {
    pub fn written(board: Board) -> Self {
        Self { board, is_certain: true, is_prompted: false }
    }
}

/// The nearest size above the tour that is written as `8x8` or typed at a prompt, or else an echo of
/// the program's input there. `8x8` is only a limit or an example if the sides that the tour itself
/// spans were typed after it.
pub fn above(text: &Text, tour: usize, spanned: Option<Board>) -> Option<Stated> {
    let (start, end) = (tour.saturating_sub(REACH), text.line(tour).start);
    let typed = |from| numbers(&text.bytes, from..end, true).map(|it| it.0).take(40);
    let written = written(text, start..tour);
    if let Some((board, at)) = prompts::size(text, start..tour)
        && written.is_none_or(|written| written.1 <= at)
    {
        return Some(Stated { is_prompted: true, ..Stated::written(board) });
    }
    let Some((board, at)) = written else {
        let is_bare = |at: u32| !text.has_letters(text.line(at as usize));
        let echo: Vec<_> = typed(start).filter(|n| is_bare(n.at)).map(|n| n.value).collect();
        return Some(Stated { is_certain: false, ..Stated::written(echoed(&echo)?) });
    };
    let is_typed = |side| typed(at).any(|number| number.value as u32 == side);
    let typed = spanned.filter(|it| is_typed(it.rows()) && is_typed(it.cols()));
    let is_certain = typed.is_none_or(|it| it == board);
    Some(Stated { is_certain, ..Stated::written(typed.unwrap_or(board)) })
}

pub fn below(text: &Text, tour: usize) -> Option<Stated> {
    let (board, _) = written(text, tour..text.bytes.len().min(tour + REACH))?;
    Some(Stated::written(board))
}

/// The board of `n`, `m n`, `n x y` or `m n x y`.
fn echoed(numbers: &[i32]) -> Option<Board> {
    let (rows, cols) = match *numbers {
        [side] | [side, _, _] => (side, side),
        [rows, cols] | [rows, cols, _, _] => (rows, cols),
        _ => return None,
    };
    Board::new(rows as u32, cols as u32)
        .ok()
        .filter(|_| rows.min(cols) > 2 && numbers.iter().all(|&it| it <= rows.max(cols)))
}

/// The last size such as `8x8`, and where it ends.
fn written(text: &Text, range: Range<usize>) -> Option<(Board, usize)> {
    let numbers: Vec<_> = numbers(&text.bytes, range, false).map(|it| it.0).collect();
    numbers.windows(2).rev().find_map(|two| {
        let sign = text.bytes.get(text.end_of(two[0].at)..two[1].at as usize)?.trim_ascii();
        // A prompt's example or limit, as in `Size (up to 20x20):`, is not this board's size.
        let end = text.end_of(two[1].at);
        let is_hint = text.bytes[end..].starts_with(b"):")
            && text.bytes[..two[0].at as usize].last() != Some(&b'(');
        let board = Board::new(two[0].value as u32, two[1].value as u32).ok()?;
        (matches!(sign, b"x" | b"X" | b"*" | b"by") && !is_hint).then_some((board, end))
    })
}
