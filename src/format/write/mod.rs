//! Writes a tour in each format, a chunk at a time.

mod digits;
mod list;
mod svg;
mod table;

use crate::{Error, Tour};
use list::{List, ListStyle};
use std::collections::VecDeque;
use std::io;
use svg::Picture;
use table::{Table, TableStyle};

/// A way to write a tour. `docs/formats.md` shows each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Step numbers in aligned columns.
    Table,
    /// The classic program's output: every step number followed by one space, one row a line.
    Plain,
    /// `(row,col)` in step order, each followed by one space, as many a line as there are columns.
    Pairs,
    /// The exercise's answer file: `Pairs`, an empty line, `Plain`.
    Textbook,
    /// Chess names in step order.
    Algebraic,
    /// The table, comma-separated, with no header.
    Csv,
    /// A versioned object with the size, the start, whether the tour closes and its squares.
    Json,
    /// A standalone picture.
    Svg,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Table,
        Self::Plain,
        Self::Pairs,
        Self::Textbook,
        Self::Algebraic,
        Self::Csv,
        Self::Json,
        Self::Svg,
    ];

    /// The name that the command and the JS library use: `table`, `plain` and so on.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Plain => "plain",
            Self::Pairs => "pairs",
            Self::Textbook => "textbook",
            Self::Algebraic => "algebraic",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Svg => "svg",
        }
    }

    /// The format with that [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// The most squares in one export.
    pub const fn max_squares(self) -> u64 {
        match self {
            Self::Svg => 1_000_000,
            _ => 10_000_000_000,
        }
    }

    /// Refuses a number of squares above [`Self::max_squares`].
    pub(crate) fn admit(self, asked: u64) -> Result<(), Error> {
        let limit = self.max_squares();
        if asked > limit { Err(Error::TooManySquares { asked, limit }) } else { Ok(()) }
    }

    pub(crate) fn list_style(self) -> Option<ListStyle> {
        match self {
            Self::Pairs => Some(ListStyle::Pairs),
            Self::Algebraic => Some(ListStyle::Algebraic),
            Self::Json => Some(ListStyle::Json),
            _ => None,
        }
    }
}

/// One pass over the squares of a tour.
trait Section: Send + Sync {
    /// Appends the next chunk, and gives the number of squares in it; 0 once there are none left.
    fn write(&mut self, tour: &Tour, out: &mut Vec<u8>) -> u64;
}

/// The squares in a chunk: enough to make a write cheap, few enough to stay in the cache.
const CHUNK: u64 = 8192;

/// A tour being written. It yields its text in chunks, so memory stays small whatever the board.
pub struct Export {
    tour: Tour,
    sections: VecDeque<Box<dyn Section>>,
    written: u64,
    total: u64,
    chunk: Vec<u8>,
}

impl Export {
    /// The whole tour. Fails above [`Format::max_squares`].
    pub fn new(tour: &Tour, format: Format) -> Result<Self, Error> {
        let area = tour.board().area();
        format.admit(area)?;
        let table = |style| Box::new(Table::new(style));
        let sections: Vec<Box<dyn Section>> = match format {
            Format::Pairs | Format::Algebraic | Format::Json => {
                return Self::slice(tour, format, 1, area);
            }
            Format::Table => vec![table(TableStyle::Aligned)],
            Format::Plain => vec![table(TableStyle::Plain)],
            Format::Csv => vec![table(TableStyle::Csv)],
            Format::Textbook => {
                vec![
                    Box::new(List::new(ListStyle::PairsThenGap, 0..area)),
                    table(TableStyle::Plain),
                ]
            }
            Format::Svg => vec![Box::new(Picture::new(area))],
        };
        Ok(Self::of(tour, area * sections.len() as u64, sections))
    }

    /// `count` steps from `first`, or fewer if the tour ends sooner, in a format that lists squares
    /// in step order: `Pairs`, `Algebraic` or `Json`.
    pub fn slice(tour: &Tour, format: Format, first: u64, count: u64) -> Result<Self, Error> {
        let style = format.list_style().ok_or(Error::NotAList { format: format.name() })?;
        let count = tour.steps_from(first)?.min(count);
        if count == 0 {
            return Err(Error::EmptySlice);
        }
        format.admit(count)?;
        Ok(Self::of(tour, count, vec![Box::new(List::new(style, first - 1..first - 1 + count))]))
    }

    fn of(tour: &Tour, total: u64, sections: Vec<Box<dyn Section>>) -> Self {
        Self { tour: tour.clone(), sections: sections.into(), written: 0, total, chunk: Vec::new() }
    }

    /// The next part of the text, which is ASCII, or `None` at the end.
    pub fn next_chunk(&mut self) -> Option<&[u8]> {
        self.chunk.clear();
        loop {
            match self.sections.front_mut()?.write(&self.tour, &mut self.chunk) {
                0 => self.sections.pop_front(),
                squares => {
                    self.written += squares;
                    return Some(&self.chunk);
                }
            };
        }
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.written as f64 / self.total as f64
    }

    /// Writes all that is left.
    pub fn write_to(mut self, mut out: impl io::Write) -> io::Result<()> {
        while let Some(chunk) = self.next_chunk() {
            out.write_all(chunk)?;
        }
        out.flush()
    }
}
