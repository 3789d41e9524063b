//! Lists of squares in step order: pairs of coordinates, or chess names.

mod boards;
mod ends;
mod numbering;
mod records;

use super::text::Text;
use super::{Layout, Remark, Unreadable};
use records::Records;
use std::ops::Range;

/// A square as the text has it: row and column, or rank and file, and where it begins and ends.
#[derive(Clone, Copy)]
pub struct Item {
    pub pair: (i32, i32),
    pub at: u32,
    pub end: u32,
}

pub struct List {
    pub layout: Layout,
    pub items: Vec<Item>,
    /// The number that the text gives its first step.
    first_step: u32,
    remarks: Vec<Remark>,
    /// A reason to refuse the text, which applies only if this list is chosen.
    refusal: Option<Unreadable>,
}

/// The list in a range that makes most knight's moves, if any looks like a route.
pub fn find(text: &Text, range: Range<usize>) -> Result<Option<List>, Unreadable> {
    let (bytes, has_words) = (&text.bytes[..], text.has_letters(range.clone()));
    let mut best = None::<List>;
    for (layout, has_fractions, is_possible) in [
        (Layout::Algebraic, false, has_words),
        (Layout::Pairs, true, true),
        (Layout::Pairs, false, bytes[range.clone()].contains(&b'.')),
    ] {
        let most = best.as_ref().map(List::moves);
        // No square is written in fewer than two characters, nor many in more than twelve.
        if !is_possible || most > Some(1000 + range.len() / 12) {
            continue;
        }
        let records = Records::new(text, range.clone(), layout, has_fractions)?;
        let Some(run) = records.best_run(0..records.len()) else { continue };
        let (moves, is_marked) = (records.moves(run), records.is_marked(run.last));
        let is_alone = match layout {
            Layout::Algebraic => run.len() > 1 || range.len() < 8,
            _ => !has_words,
        };
        let is_all = is_alone && records.len() <= run.len() * run.period;
        // Brackets or names show that squares are meant, however wrong the moves.
        let is_route = is_marked && (is_all || run.len() >= 6)
            || 3 * moves + 4 >= 2 * run.len() && moves >= if is_marked || is_all { 1 } else { 3 };
        if is_route && Some(moves) > most && !records.is_in_order(run, moves) {
            drop(best.take());
            best = Some(records.list(run));
        }
    }
    Ok(best)
}

pub fn is_move(from: (i32, i32), to: (i32, i32)) -> bool {
    u64::from(from.0.abs_diff(to.0)) * u64::from(from.1.abs_diff(to.1)) == 2
}

/// How many of the squares are a knight's move from the one before.
fn count_moves(pairs: impl Iterator<Item = (i32, i32)> + Clone) -> usize {
    pairs.clone().zip(pairs.skip(1)).filter(|&(from, to)| is_move(from, to)).count()
}

impl List {
    pub fn new(layout: Layout, items: Vec<Item>) -> Self {
        Self { layout, items, first_step: 1, remarks: Vec::new(), refusal: None }
    }

    pub fn moves(&self) -> usize {
        count_moves(self.items.iter().map(|item| item.pair))
    }

    pub fn range(&self, text: &Text) -> Range<usize> {
        let [first, last] = [0, self.items.len() - 1].map(|i| self.items[i].range(text));
        first.start..last.end.max(first.end)
    }
}

impl Item {
    /// Its text, with its brackets.
    pub fn range(&self, text: &Text) -> Range<usize> {
        let (start, end) = (self.at as usize, self.end as usize);
        let is = |at: usize, signs: &[u8]| text.bytes.get(at).is_some_and(|it| signs.contains(it));
        let brackets = usize::from(is(start.wrapping_sub(1), b"([{<") && is(end, b")]}>"));
        start - brackets..end + brackets
    }
}
