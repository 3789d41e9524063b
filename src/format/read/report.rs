//! The reader's settings and its report on a text. The report is plain data, so that the command and
//! the page can each put it into their own words.

use super::{runs::Run, stated::Stated};
use crate::board::{Board, Shape, Square};

/// What the user has settled, where a text leaves doubt.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub size: Option<Board>,
    /// Whether a table's steps, or a list's rows and columns, count from 0 or 1.
    pub base: Option<u32>,
    /// The board with its holes. It overrules `size`, and the holes that the text shows.
    pub shape: Option<Shape>,
    /// Takes squares without a step for holes. In a table, those are the cells with these marks or,
    /// if none are named, with the likeliest.
    pub holes: Option<String>,
    /// A size that is stated further up than the text that is read.
    pub stated: Option<Stated>,
}

/// What a text's route amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum Outcome {
    /// Every square once, and the last is a knight's move from the first.
    Closed,
    /// Every square once, but the last is not a knight's move from the first.
    Open,
    /// Legal so far, with squares missing.
    Partial,
    /// A rule is broken.
    Invalid,
}

/// Serialises and types the items for the page, with names as JS spells them.
macro_rules! for_the_page {
    ($($(#[doc = $doc:literal])* $(#[tag = $tag:literal])? $(#[derive($more:ident)])?
       pub(crate) $keyword:ident $name:ident $body:tt)*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq, Eq $(, $more)?)]
        #[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
        #[cfg_attr(feature = "wasm", serde(rename_all = "camelCase" $(, tag = $tag)?))]
        #[cfg_attr(feature = "wasm", tsify(large_number_types_as_bigints))]
        pub(crate) $keyword $name $body
    )*};
}

for_the_page! {
    pub(crate) struct Report {
        pub outcome: Outcome,
        pub board: Board,
        /// The board's holes, row by row.
        pub holes: Vec<Square>,
        /// The route up to its first flaw. It may be long, so it crosses to the page by itself.
        #[cfg_attr(feature = "wasm", serde(skip))]
        pub squares: Vec<Square>,
        /// How many steps the text gives, right or wrong.
        pub steps: u32,
        /// Unless the tour is whole, all those steps that can be drawn.
        #[cfg_attr(feature = "wasm", serde(skip))]
        pub runs: Vec<Run>,
        /// A list's first and last squares, in the text's own numbers.
        #[cfg_attr(feature = "wasm", serde(skip))]
        pub ends: Option<[(i32, i32); 2]>,
        pub flaw: Option<Flaw>,
        pub layout: Layout,
        /// The parts of the text that were read as the tour, in order. The answer file has two.
        pub spans: Vec<Span>,
        /// What a table's steps, or a list's rows and columns, were taken to count from.
        pub base: u32,
        /// What the text calls its first step, and its top row.
        pub first_step: u32,
        pub first_row: u32,
        /// Whether the size was worked out, because nothing states or shows it.
        pub size_guessed: bool,
        /// Whether the text alone, without [`Settings::size`], would be judged otherwise.
        pub size_decided: bool,
        /// Whether the holes are there only because of [`Settings::holes`].
        pub holes_assumed: bool,
        pub has_labels: bool,
        /// Lines with letters or digits that lie outside the spans.
        pub skipped_lines: u32,
        pub remarks: Vec<Remark>,
    }

    /// A range of the text in UTF-8 bytes, without its end. Both ends lie between characters.
    #[derive(Copy)]
    pub(crate) struct Span {
        pub start: u32,
        pub end: u32,
    }

    /// The form in which the text gives its tour.
    #[derive(Copy)]
    pub(crate) enum Layout {
        Table,
        /// A table whose rows are not shown.
        Flat,
        Pairs,
        Algebraic,
        /// A list of squares that are numbered row by row.
        Indices,
        /// A list and a table, as in the exercise's answer file.
        Textbook,
        Directions,
        Json,
        Svg,
    }

    /// The first broken rule, with steps and squares as the text names them.
    pub(crate) struct Flaw {
        pub kind: FlawKind,
        pub step: u32,
        pub square: String,
        /// As text, since a wrong number may have any length.
        pub other_step: String,
        pub other_square: String,
        /// The squares to point at.
        pub marks: Vec<Square>,
        /// The number or square at fault. A number that is just missing has no place.
        pub span: Option<Span>,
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
        OnHole,
        /// The answer file's list has the step on the square, and its table on the other square.
        /// A half that has ended names none.
        HalvesDiffer,
    }

    /// Something worth knowing that does not change the verdict. Lines count from 1.
    #[tag = "kind"]
    pub(crate) enum Remark {
        /// Every row has one sum, and every column another.
        SemiMagic { row: u64, col: u64 },
        /// The list gives the column first, to judge by the table or by the size that is stated.
        AxesSwapped,
        /// The list counts its rows from the bottom, and the table from the top.
        RowsFromBottom,
        /// The first move number that is not one more than the last.
        MoveNumberSkips { line: u32, found: String, expected: u32 },
        /// The text states a size that its tour does not have.
        SizeContradicted { stated: Board },
        /// A square that would continue the route is set apart by words, so it is not a step.
        SquareLeftOut { line: u32, square: String },
        /// Another fair reading of a route that is not whole, or is whole only if `#` is a hole. It
        /// has a base if that is what differs; otherwise the size decides.
        OtherReading { outcome: Outcome, board: Board, base: Option<u32> },
        /// The route is a whole tour if so many squares without a step are holes.
        WithHoles { outcome: Outcome, board: Board, count: u32 },
        /// These steps close into a loop short of the whole board.
        Loop { first: u32, last: u32 },
        /// The loops that are not named.
        MoreLoops { count: u32 },
        /// A loop goes round whole blocks, as those of divide and conquer do before they are joined.
        JoinMissing,
        /// The start is printed again, before the first move or after the last, and counts once.
        StartTwice { line: u32, square: String, last: bool },
    }

    /// A piece of the text that a refusal points at.
    pub(crate) struct Place {
        /// From 1.
        pub line: u32,
        pub span: Span,
        /// The piece itself, shortened and safe to show.
        pub text: String,
    }

    /// Why a text could not be read as a tour at all.
    #[tag = "kind"]
    pub(crate) enum Unreadable {
        NoTourFound,
        /// The digits were lost in decoding. The file should be saved as UTF-8.
        NotUtf8,
        /// Millions of numbers, too short to be the steps or squares of so long a tour.
        TooManyNumbers,
        /// There are numbers from here on, but no reading makes knight's moves of them.
        FewMoves { place: Place },
        /// A print with `...` in place of some of its numbers.
        Abridged { place: Place },
        /// Something in the midst of the tour is no part of it.
        StrayText { place: Place },
        SeveralTours,
        UnevenRow { place: Place, found: u32, expected: u32 },
        /// The numbers have no rows, and their count suggests no board.
        NeedsSize { cells: u32 },
        /// The numbers have no rows, and do not fill the given board.
        WrongCount { cells: u32, board: Board },
        /// The table is not of the given size.
        WrongSize { found: Board, board: Board },
        /// This square or size needs a board far larger than the text could fill.
        Enormous { place: Place },
        /// Our JSON or SVG, but cut short or not well formed at this place.
        Damaged { place: Place },
        /// The holes are off the board, or cover it, or the board is too large to have any.
        BadHoles,
        NewerVersion { version: u32 },
    }
}

impl Report {
    pub fn shape(&self) -> Result<Shape, crate::board::Error> {
        Shape::new(self.board, self.holes.iter().copied())
    }

    /// The knight's moves from one step to the next, beyond a flaw too, onto squares that are new.
    pub fn moves(&self) -> usize {
        let in_runs = self.runs.iter().map(|run| run.squares.len() - 1).sum();
        self.squares.len().saturating_sub(1).max(in_runs)
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.outcome, Outcome::Closed | Outcome::Open)
    }
}

impl Unreadable {
    /// The piece of the text that it points at, if any.
    pub fn place(&mut self) -> Option<&mut Place> {
        match self {
            Self::FewMoves { place }
            | Self::Abridged { place }
            | Self::StrayText { place }
            | Self::UnevenRow { place, .. }
            | Self::Enormous { place }
            | Self::Damaged { place } => Some(place),
            _ => None,
        }
    }
}
