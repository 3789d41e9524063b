//! What the reader says about a text. Each shell words it.

use super::tokens::Line;
use crate::notation::{narrow, quote};
use crate::{Board, Square};

/// Serialises the items for the page, with names as JS spells them.
macro_rules! for_the_page {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "camelCase"))]
        $item
    )*};
}

for_the_page! {
    pub(crate) struct Report {
        pub outcome: Outcome,
        pub board: Board,
        /// The tour up to its first flaw.
        #[cfg_attr(feature = "wasm", serde(skip))]
        pub squares: Vec<Square>,
        pub flaw: Option<Flaw>,
        pub shape: Shape,
        /// What a table's steps, or a list's rows and columns, were taken to count from.
        pub base: u32,
        /// What the text calls its first step, and its top row.
        pub first_step: u32,
        pub first_line: u32,
        /// Whether the size was worked out, because nothing stated it and the shape does not show it.
        pub size_guessed: bool,
        pub has_labels: bool,
        /// Lines of text above and below the tour.
        pub skipped_lines: u32,
        /// The sum of every row and of every column, if they are all alike.
        pub magic: Option<(u64, u64)>,
        pub rival: Option<Rival>,
    }

    #[derive(Copy)]
    pub(crate) enum Outcome {
        Closed,
        Open,
        Partial,
        Invalid,
    }

    #[derive(Copy)]
    pub(crate) enum Shape {
        Table,
        /// A table whose rows are not shown.
        Flat,
        Pairs,
        Algebraic,
        /// A list of squares that are numbered row by row.
        Indices,
        Textbook,
        Directions,
        Json,
        Svg,
    }

    /// The first broken rule, with steps and squares as the text names them.
    pub(crate) struct Flaw {
        pub kind: FlawKind,
        pub step: u64,
        pub square: String,
        pub other_step: u64,
        pub other_square: String,
        /// The squares to point at.
        pub marks: Vec<Square>,
    }

    #[derive(Copy)]
    pub(crate) enum FlawKind {
        /// From the other step to this one.
        NotAKnightsMove,
        /// The other step is the earlier visit.
        SquareTwice,
        /// The step is on both squares.
        NumberTwice,
        /// The step is nowhere, though later ones are; the other step is too large if it is on one
        /// square, and repeated if it is on both.
        NumberMissing,
        OffBoard,
        /// The answer file's list has the step on the square, and its table on the other square.
        /// A half that has ended names none.
        HalvesDiffer,
    }

    /// Another fair reading of the same text, with another outcome.
    pub(crate) struct Rival {
        pub outcome: Outcome,
        pub board: Board,
        /// Its base, if that is what differs. Otherwise the size decides.
        pub base: Option<u32>,
    }
}

/// Why a text could not be read as a tour at all. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "camelCase")
)]
pub(crate) enum Unreadable {
    NoTourFound,
    UnknownEncoding,
    /// A print with `...` in place of some of its numbers.
    Abridged,
    TextTooLong {
        mebibytes: u32,
    },
    /// Something in the midst of the tour is no part of it.
    StrayText {
        line: u32,
        /// Where it ends on the line, and the word there, which is empty if that is not known.
        column: u16,
        text: String,
    },
    /// Whole tours, one after another.
    SeveralTours {
        count: u32,
    },
    UnevenRow {
        line: u32,
        found: u32,
        expected: u32,
    },
    /// The numbers have no rows, and their count suggests no board.
    NeedsSize {
        cells: u32,
    },
    WrongSize {
        cells: u32,
        board: Board,
    },
    WrongShape {
        found: Board,
        board: Board,
    },
    /// The text names a board far larger than it could fill.
    Enormous {
        rows: u64,
        cols: u64,
    },
    NewerVersion {
        version: u32,
    },
}

impl Unreadable {
    pub(super) fn stray(line: u32, column: u16) -> Self {
        Self::StrayText { line, column, text: String::new() }
    }

    /// Fills in the stray word, which the tokens do not keep.
    pub(super) fn quoting(mut self, source: &str) -> Self {
        if let Self::StrayText { line, column, text } = &mut self
            && !matches!(*column, 0 | u16::MAX)
        {
            let mut lines =
                source.trim_start_matches('\u{feff}').lines().flat_map(|l| l.split('\r'));
            let line = lines.nth(*line as usize - 1).unwrap_or_default();
            let ends_word = |c: char| c.is_whitespace() || ",;|&[]".contains(narrow(c));
            let mut end = 0;
            let word = line.split(ends_word).find(|word| {
                end += word.chars().count() + 1;
                end > usize::from(*column)
            });
            *text = quote(word.unwrap_or_default().trim_matches(['(', ')']));
        }
        self
    }
}

impl Report {
    pub(super) fn skipping(mut self, lines: &[Line]) -> Self {
        self.skipped_lines += lines.iter().filter(|line| line.has_text()).count() as u32;
        self
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.outcome, Outcome::Closed | Outcome::Open)
    }
}
