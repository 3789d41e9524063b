//! Lists of squares in step order: pairs of coordinates, or chess names.

mod boards;
mod ends;
mod fields;
mod runs;

use super::scan::{Mode, Token, scan};
use super::text::Text;
use super::{Layout, Unreadable};
use ends::Ends;
use runs::Records;
use std::ops::Range;

/// The bytes that a number needs until its list has been judged.
const NUMBER_BYTES: usize = 20;

/// A square as the text has it: row and column, or rank and file, and where each begins.
#[derive(Clone, Copy)]
pub struct Item {
    pub pair: (i32, i32),
    pub at: [u32; 2],
}

/// What was noticed around a list, to be said only if the list is the reading that is chosen.
pub enum Note {
    /// The move number at this place, and the one that was due.
    Skip(u32, i32),
    LeftOut(Item),
    Stray(Range<usize>),
    Tours(u32),
}

pub struct List {
    layout: Layout,
    pub items: Vec<Item>,
    /// The number that the text gives its first step.
    first_step: u32,
    notes: Vec<Note>,
}

/// The tokens of a range, unless they are more than a list in so short a text could have.
pub fn tokens(text: &Text, range: Range<usize>, mode: Mode) -> Result<Vec<Token>, Unreadable> {
    let most = text.room(range.len()) / NUMBER_BYTES;
    let tokens: Vec<_> = scan(&text.bytes, range, mode).take(most).collect();
    if tokens.len() < most { Ok(tokens) } else { Err(Unreadable::TooManyNumbers) }
}

/// The list in a range that makes most knight's moves, if any looks like a route.
pub fn find(text: &Text, range: Range<usize>) -> Result<Option<List>, Unreadable> {
    let mut best = None::<List>;
    let bytes = &text.bytes[range.clone()];
    let precedes_digit = |low: u8, high: u8| {
        let is_sought =
            |(byte, next): (&u8, &u8)| (low..=high).contains(&(byte | 32)) & next.is_ascii_digit();
        // Without a branch for each byte, this is several times as fast.
        bytes.iter().zip(bytes.iter().skip(1)).map(is_sought).fold(false, |any, one| any | one)
    };
    for mode in [Mode::Names, Mode::Numbers, Mode::Digits] {
        let is_settled = |list: &List| {
            10 * list.range(text).len() > 9 * range.len()
                && 10 * list.moves() > 9 * list.items.len()
        };
        let is_needed = match mode {
            Mode::Names => precedes_digit(b'a', b'z'),
            _ if best.as_ref().is_some_and(is_settled) => false,
            Mode::Digits => precedes_digit(b'.', b'.'),
            _ => true,
        };
        if !is_needed {
            continue;
        }
        let tokens = tokens(text, range.clone(), mode)?;
        let records = Records { tokens: &tokens, are_names: mode == Mode::Names };
        let Some(run) = records.best_run() else { continue };
        let is_all = tokens.len() <= run.len() * run.period
            && if records.are_names {
                run.len() > 1 || bytes.trim_ascii().len() < 5
            } else {
                !text.has_letters(range.clone())
            };
        // `board[0][1] = 16`, for each square in turn, is no route.
        let is_table = run.period > 2 && run.rows().map(|row| records.pair(row)).is_sorted();
        let is_route = match records.is_marked(run.last) {
            true => {
                is_all && !(is_table && run.len() > 2)
                    || run.follows_knight(1)
                    || run.len() >= 6 && run.score > 0 && !is_table
            }
            false => run.follows_knight(if is_all { 1 } else { 3 }),
        };
        if is_route && best.as_ref().is_none_or(|best| run.moves > best.moves()) {
            let layout = if records.are_names { Layout::Algebraic } else { Layout::Pairs };
            drop(best.take());
            best = Some(Ends { text, records, run }.list(layout).without_piece_letter());
        }
    }
    Ok(best)
}

impl List {
    pub fn new(layout: Layout, items: Vec<Item>) -> Self {
        Self { layout, items, first_step: 1, notes: Vec::new() }
    }

    /// In `NA8 NB6` and `na8 nb6` the piece looks like the first letter of a file.
    fn without_piece_letter(mut self) -> Self {
        const NA: i32 = 14 * 26;
        let has_piece = |item: &Item| (NA..NA + 26).contains(&item.pair.1);
        if self.layout == Layout::Algebraic && self.items[1..].iter().all(has_piece) {
            self.items.iter_mut().filter(|item| has_piece(item)).for_each(|item| item.pair.1 -= NA);
        }
        self
    }

    pub fn moves(&self) -> usize {
        self.items.windows(2).filter(|two| runs::is_move(two[0].pair, two[1].pair)).count()
    }

    /// The text of a square, with its brackets.
    fn range_of(&self, text: &Text, item: Item) -> Range<usize> {
        let (start, end) = (item.at[0] as usize, text.end_of(item.at[1]));
        let is =
            |at: usize, signs: &[u8]| text.bytes.get(at).is_some_and(|byte| signs.contains(byte));
        let brackets = usize::from(is(start.wrapping_sub(1), b"([{<") && is(end, b")]}>"));
        start - brackets..end + brackets
    }

    pub fn range(&self, text: &Text) -> Range<usize> {
        let [first, last] = [0, self.items.len() - 1].map(|i| self.range_of(text, self.items[i]));
        first.start..last.end.max(first.end)
    }
}
