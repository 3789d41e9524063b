//! Finds a table that gives the step on each square.
//!
//! The text is split into rows and cells in several ways ([`rows`]). Each block of similar rows is a
//! candidate ([`blocks`]), and so are the cells without their rows ([`flat`]). Candidates are ranked
//! by how many successive numbers they hold, and how many of those are a knight's move apart.

mod blocks;
mod counts;
mod flat;
mod grid;
mod holes;
mod rows;
mod steps;

use super::scan::{Token, numbers};
use super::text::Text;
use super::{Layout, SMALLEST_CLOSED, Unreadable};
use crate::board::Board;
use counts::Counts;
use grid::Grid;
use rows::{BRACKETS, Cells, LINES, MARGIN};
use std::cmp::Ordering;
use std::ops::Range;

/// With fewer pairs of successive steps than this, numbers may look like a table by chance.
const CONVINCING: usize = 6;
/// In a longer text we stop at the first way that fits, and do not try fixed columns.
const LONG: usize = 1 << 20;

pub struct Table {
    /// Row by row.
    cells: Vec<Token>,
    /// From its first cell to its last.
    pub range: Range<usize>,
    /// `None` if the rows are not shown and the cells suggest none.
    pub board: Option<Board>,
    layout: Layout,
    has_labels: bool,
    /// A reason to refuse the text, which applies only if this table is chosen.
    trouble: Option<Trouble>,
    /// How many cells hold steps, and how many of those have the number of an earlier one.
    pub steps: usize,
    repeats: usize,
    /// How many steps have their successor.
    pub links: usize,
    /// The percentage of those that are a knight's move from it.
    pub share: usize,
    /// Whether its first row or its last is so short that it may be a count instead.
    may_have_count: bool,
}

enum Trouble {
    /// The text has a second table with about as many steps.
    Rival,
    /// This row is not as long as most.
    Uneven { range: Range<usize>, found: u32, expected: u32 },
}

/// The best candidate. `Err` if the text has too many numbers to look.
pub fn find(text: &Text) -> Result<Option<Table>, Unreadable> {
    let (is_long, has) = (text.bytes.len() > LONG, |sign: &u8| text.bytes.contains(sign));
    let fields = b",;\t|&]".iter().filter(|it| has(it)).map(|&separator| Cells::Fields(separator));
    let ends = || [LINES].into_iter().chain(BRACKETS.into_iter().filter(|it| it.iter().any(has)));
    // Of equal readings the first is taken, and a line of holes is part of its board.
    let mut ways = [Cells::Numbers, Cells::Marks];
    ways.rotate_left(has(&b'#').into());
    let ways = ways.into_iter().chain(fields);
    let ways = ways.flat_map(|how| ends().map(move |ends| (ends, how)));
    let columns = (2..=8).filter(|_| !is_long).map(|width| (LINES, Cells::Columns(width)));
    let (mut best, mut all) = (None::<Table>, None);
    for (ends, how) in ways.chain(columns) {
        let Some((cells, lengths)) = rows::split(text, ends, how) else {
            all.ok_or(Unreadable::TooManyNumbers)?;
            continue;
        };
        let (links, numbers) =
            *all.get_or_insert_with(|| (Counts::of(&[&cells]).links(), cells.len()));
        let in_columns = matches!(how, Cells::Columns(_));
        let is_unbeatable = |it: &Table| {
            let is_all = it.steps == it.cells.len() || it.cells.len() == numbers;
            let is_flawless = it.share == 100 && it.is_complete() && is_all;
            it.links >= links.max(CONVINCING)
                && it.layout == Layout::Table
                && !it.is_uneven()
                && (is_flawless || is_long && it.share > 90)
        };
        keep_better(&mut best, blocks::find(text, &rows::rows(text, &cells, lengths), in_columns));
        if ends == LINES
            && matches!(how, Cells::Numbers | Cells::Marks)
            && !best.as_ref().is_some_and(is_unbeatable)
        {
            keep_better(&mut best, flat::find(text, &cells));
        }
        // Numbers that repeat this often are coordinates, so the text is a list.
        if best.as_ref().is_some_and(is_unbeatable) || is_long && numbers > 10 * links {
            break;
        }
    }
    Ok(best)
}

fn keep_better(best: &mut Option<Table>, other: Option<Table>) {
    let Some(other) = other else { return };
    // A wrong row costs a few knight's moves, which is no reason to prefer a reading without it.
    let drops_steps = |best: &Table| other.steps < best.steps && best.share > 50;
    let fit = |it: &Table| (it.share, it.layout == Layout::Table);
    let is_better = |best: &Table| match other.rank().cmp(&best.rank()) {
        Ordering::Equal => fit(&other) > fit(best) && !drops_steps(best),
        order => order.is_gt(),
    };
    if best.as_ref().is_none_or(is_better) {
        *best = Some(other);
    }
}

fn share_of_moves(cells: &[Token], width: usize, counts: &Counts) -> usize {
    Grid { rows: &Vec::from_iter(cells.chunks(width)), width, counts }.share_of_moves()
}

impl Table {
    /// With a width of 1, its rows are not shown. The `counts` are those of these cells.
    fn new(text: &Text, cells: Vec<Token>, width: usize, counts: &Counts) -> Self {
        let is_shown = width.min(cells.len() / width) > 1 || cells.len() == 1;
        let places = || cells.iter().filter(|cell| cell.value != MARGIN).map(|cell| cell.at);
        Self {
            range: places().min().unwrap_or(0) as usize..text.end_of(places().max().unwrap_or(0)),
            board: is_shown.then(|| Board::part((cells.len() / width) as u32, width as u32)),
            layout: if is_shown { Layout::Table } else { Layout::Flat },
            has_labels: false,
            trouble: None,
            steps: counts.steps,
            repeats: counts.repeats(),
            links: counts.links(),
            share: if is_shown { share_of_moves(&cells, width, counts) } else { 0 },
            may_have_count: false,
            cells,
        }
    }

    fn has(&self, value: i32) -> bool {
        self.cells.iter().any(|cell| cell.value == value)
    }

    fn is_uneven(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Uneven { .. }))
    }

    /// Where its first line begins, or the labels of its columns above that.
    pub fn top(&self, text: &Text) -> usize {
        let start = text.line(self.range.start).start;
        let above =
            text.line(text.bytes[..start].iter().rposition(u8::is_ascii_digit).unwrap_or(start));
        let labels = || numbers(&text.bytes, above.clone(), false).map(|it| it.0.value);
        let counts =
            labels().nth(2).is_some() && labels().zip(labels().skip(1)).all(|(a, b)| a == b - 1);
        if counts { above.start } else { start }
    }

    /// Whether it has every number up to its last, once.
    fn is_complete(&self) -> bool {
        self.links + 1 == self.steps && self.has(1)
    }

    /// Whether it is surely a table, and each of its numbers is a knight's move from the last.
    fn is_in_place(&self) -> bool {
        self.share == 100 && self.is_complete() && self.is_convincing()
    }

    /// Whether it shows a board with a few right steps, too few to be convincing.
    pub fn is_just_begun(&self) -> bool {
        self.layout == Layout::Table && self.is_wide() && self.share == 100 && self.is_complete()
    }

    /// Whether it is surely meant as a table. Move numbers are successive too, but make no rows.
    pub fn is_convincing(&self) -> bool {
        self.links >= CONVINCING
            && (self.share > 50 || self.is_wide() && 3 * self.links > 2 * self.steps)
    }

    /// Whether its numbers repeat because blocks side by side each have a tour of their own, as in
    /// divide and conquer before the joins. Tours that are only printed one below another are not that.
    fn is_numbered_by_blocks(&self, text: &Text) -> bool {
        let Some(board) = self.board else { return false };
        let lines = text.line_ends(self.range.start as u32, self.range.end as u32) + 1;
        let band = self.cells.len().min(board.cols() as usize * board.cols().div_ceil(2) as usize);
        self.share > 90
            && self.links + 1 >= SMALLEST_CLOSED
            && lines <= board.rows() as usize
            && 4 * Counts::of(&[&self.cells[..band]]).repeats() > band
    }

    fn is_wide(&self) -> bool {
        self.board.is_some_and(|board| board.rows().min(board.cols()) > 2)
    }

    /// How surely it is a table, then how many steps it links, then whether its rows are even.
    fn rank(&self) -> (u8, usize, bool) {
        let sureness = match self.is_convincing() {
            true => 2 + u8::from(self.share > 50 || self.is_uneven()),
            false => self.is_wide().into(),
        };
        (
            sureness,
            self.links.saturating_sub(2 * usize::from(self.may_have_count)),
            !self.is_uneven(),
        )
    }
}
