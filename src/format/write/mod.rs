//! Writes a tour in each format, a chunk at a time.

/// Writing to a vector cannot fail.
macro_rules! put {
    ($out:expr, $($text:tt)*) => { drop(write!($out, $($text)*)) };
}

mod digits;
mod format;
mod list;
mod plot;
#[cfg(any(feature = "wasm", test))]
pub(crate) mod poster;
mod svg;
mod table;

pub use format::Format;
pub(crate) use svg::Drawing;

use crate::board::Error;
use crate::tour::Tour;
use crate::tour::route::Route;
use list::{List, ListStyle};
use plot::Plot;
use std::collections::VecDeque;
use std::io;
use svg::Svg;
use table::{Table, TableStyle};

/// One pass over the squares of a tour.
trait Section: Send + Sync {
    /// Appends the next chunk, and gives the number of squares in it; 0 once there are none left.
    fn write(&mut self, route: &Route, out: &mut Vec<u8>) -> u64;
}

/// The squares in a chunk: enough to make a write cheap, few enough to stay in the cache.
const CHUNK: u64 = 8192;

/// A tour being written. It yields its text in chunks, so memory stays small whatever the board.
pub struct Export {
    route: Route,
    sections: VecDeque<Box<dyn Section>>,
    written: u64,
    total: u64,
    chunk: Vec<u8>,
}

impl Export {
    /// The whole tour. Fails above [`Format::max_squares`].
    ///
    /// ```
    /// # use knights_tour::*;
    /// let huge = solve(Board::new(2000, 2000)?, Square::new(0, 0))?.into_tour().unwrap();
    /// assert!(Export::new(&huge, Format::Csv).is_ok() && Export::new(&huge, Format::Svg).is_err());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(tour: &Tour, format: Format) -> Result<Self, Error> {
        let (area, length) = (tour.board().area(), tour.length());
        format.admit(area)?;
        let table = |style| Box::new(Table::new(style));
        let sections: Vec<Box<dyn Section>> = match format {
            Format::Pairs | Format::Algebraic | Format::Json => {
                return Self::slice(tour, format, 1, length);
            }
            Format::Table => vec![table(TableStyle::Aligned)],
            Format::Plain => vec![table(TableStyle::Plain)],
            Format::Csv => vec![table(TableStyle::Csv)],
            Format::Textbook => {
                vec![
                    Box::new(List::new(ListStyle::PairsThenGap, 0..length)),
                    table(TableStyle::Plain),
                ]
            }
            Format::Svg => return Self::drawing(tour.route(), Drawing::plain()),
            Format::Plot => {
                return Ok(Self::of(tour.route(), length, vec![Box::new(Plot::default())]));
            }
        };
        let listed = if format == Format::Textbook { length } else { 0 };
        Ok(Self::of(tour.route(), listed + area, sections))
    }

    /// `count` steps from `first`, or fewer if the tour ends sooner, in a format that lists squares
    /// in step order: `Pairs`, `Algebraic` or `Json`.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// let mut first = Export::slice(&tour, Format::Pairs, 1, 1)?;
    /// assert!(first.next_chunk().unwrap().starts_with(b"(0,2)"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn slice(tour: &Tour, format: Format, first: u64, count: u64) -> Result<Self, Error> {
        let style = match format {
            Format::Pairs => ListStyle::Pairs,
            Format::Algebraic => ListStyle::Algebraic,
            Format::Json => ListStyle::Json,
            _ => return Err(Error::NotAList { format: format.name() }),
        };
        let count = tour.steps_from(first)?.min(count);
        if count == 0 {
            return Err(Error::EmptySlice);
        }
        format.admit(count)?;
        Ok(Self::of(
            tour.route(),
            count,
            vec![Box::new(List::new(style, first - 1..first - 1 + count))],
        ))
    }

    /// The route as SVG. For the page it may be just the beginning of a tour.
    pub(crate) fn drawing(route: &Route, drawing: Drawing) -> Result<Self, Error> {
        Format::Svg.admit(route.board().area())?;
        let svg = Svg::new(route, drawing).ok_or(Error::EmptySlice)?;
        Ok(Self::of(route, svg.steps, vec![Box::new(svg)]))
    }

    fn of(route: &Route, total: u64, sections: Vec<Box<dyn Section>>) -> Self {
        Self {
            route: route.clone(),
            sections: sections.into(),
            written: 0,
            total,
            chunk: Vec::new(),
        }
    }

    /// The next part of the text, which is ASCII, or `None` at the end.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// let (mut export, mut text) = (Export::new(&tour, Format::Csv)?, Vec::new());
    /// while let Some(chunk) = export.next_chunk() {
    ///     text.extend_from_slice(chunk);
    /// }
    /// assert!(text.ends_with(b"\n"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn next_chunk(&mut self) -> Option<&[u8]> {
        self.chunk.clear();
        loop {
            match self.sections.front_mut()?.write(&self.route, &mut self.chunk) {
                0 => self.sections.pop_front(),
                squares => {
                    self.written += squares;
                    return Some(&self.chunk);
                }
            };
        }
    }

    /// The share of the work that is done, from 0 to 1.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// let mut export = Export::new(&tour, Format::Csv)?;
    /// while export.next_chunk().is_some() {}
    /// assert_eq!(export.progress(), 1.0);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn progress(&self) -> f64 {
        self.written as f64 / self.total as f64
    }

    /// Writes all that is left.
    ///
    /// ```
    /// # use knights_tour::*;
    /// # let tour = solve("6x6".parse()?, Square::new(0, 2))?.into_tour().unwrap();
    /// let mut text = Vec::new();
    /// Export::new(&tour, Format::Csv)?.write_to(&mut text).unwrap();
    /// assert_eq!(String::from_utf8_lossy(&text).lines().count(), 6);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn write_to(mut self, mut out: impl io::Write) -> io::Result<()> {
        while let Some(chunk) = self.next_chunk() {
            out.write_all(chunk)?;
        }
        out.flush()
    }
}
