//! The formats, their names and their limits.

use crate::board::Error;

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
    /// An SVG for pen plotters: one unbroken path, sized in millimetres, and nothing else.
    Plot,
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
        Self::Plot,
    ];

    /// The name that the command and the JS library use: `table`, `plain` and so on.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Format::Csv.name(), "csv");
    /// ```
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
            Self::Plot => "plot",
        }
    }

    /// The format with that [name](Self::name).
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Format::from_name("JSON"), Some(Format::Json));
    /// ```
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// The most squares in one export.
    ///
    /// ```
    /// # use knights_tour::*;
    /// assert_eq!(Format::Svg.max_squares(), 1_000_000);
    /// ```
    pub const fn max_squares(self) -> u64 {
        match self {
            Self::Svg | Self::Plot => 1_000_000,
            _ => 10_000_000_000,
        }
    }

    /// Refuses a number of squares above [`Self::max_squares`].
    pub(crate) fn admit(self, asked: u64) -> Result<(), Error> {
        let limit = self.max_squares();
        if asked > limit { Err(Error::TooManySquares { asked, limit }) } else { Ok(()) }
    }
}
