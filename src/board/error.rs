//! Bad requests, each a kind with fields so that every shell can word it in its own language.

use crate::board::{Board, Square};
use std::fmt;

/// Why a request was refused. A board without a tour is not an error: see [`crate::Solution`].
///
/// Each `text` is the offending value as it was given, cut short if it was long.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    tsify(rename = "RequestError", large_number_types_as_bigints),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's doc covers its fields")]
pub enum Error {
    /// A side is not a whole number from 1 to [`Board::MAX_SIDE`].
    BadSide { text: String },
    /// The text is not a size such as `8x8`.
    BadSize { text: String },
    /// The text is not a square such as `2,3` or `d6`.
    BadSquare { text: String },
    /// A chess name and the coordinates after it are different squares.
    TwoSquares { text: String },
    /// The square lies outside `board`.
    OffBoard { text: String, board: Board },
    /// A step is not a whole number from 1 to `last`.
    BadStep { text: String, last: u64 },
    /// `asked` squares are more than the `limit` for one request.
    TooManySquares { asked: u64, limit: u64 },
    /// A slice was asked for in a `format` that does not list squares in step order.
    NotAList { format: &'static str },
    /// A slice of no steps was asked for.
    EmptySlice,
    /// A side of `board` is longer than the `limit` of the chosen method.
    TooLargeToSearch { board: Board, limit: u32 },
    /// The squares are not a tour of `board`; [`crate::check`] says why.
    NotATour { board: Board },
    /// A side of `board` is longer than the `limit` for a board with holes or a given end.
    TooLargeToDraw { board: Board, limit: u32 },
    /// Every square of the board is a hole.
    NoSquares,
    /// The start, `square`, is a hole.
    StartOnHole { square: Square },
    /// The end, `square`, is a hole.
    EndOnHole { square: Square },
    /// `square` is both the start and the end.
    EndIsStart { square: Square },
    /// Divide and conquer was asked for on a board with holes, or with a given end.
    CannotDivide,
    /// The text is not the digits 1 to 8, each once.
    BadOrder { text: String },
    /// An order of moves, or pruning, was given to another method than backtracking.
    OnlyForBacktracking,
    /// A seed was given to a search, which leaves nothing to chance.
    SeedForSearch,
    /// No tour of `board` has quarter-turn symmetry, as its side is a multiple of 4.
    NoQuarterTurn { board: Board },
    /// Symmetry is not offered for this board or method. Such a tour may exist all the same.
    SymmetryNotOffered,
    /// A board file has these `marks`, or more, and does not say which are holes.
    UnclearMarks { marks: String },
    /// A board file is drawn in `#` and blanks alone, and both are holes.
    OnlyHoles,
    /// A board file has a second `mark`, `S` or `E`, on that `line`. Lines count from 1.
    SecondEnd { mark: char, line: u32 },
    /// A `line` of a board file is a title or the like.
    NotARow { line: u32, text: String },
    /// An empty `line` within a board file may or may not be a row of holes.
    EmptyRow { line: u32 },
    /// A field between separators on a `line` of a board file has more than one character.
    LongField { line: u32, text: String },
    /// The blanks on a `line` of a board file are no whole number of squares.
    UnevenSpacing { line: u32 },
    /// A board file has control characters, or bytes that were not decoded.
    NotText,
    /// A side of `board` is longer than the `limit` for a pattern.
    TooLargeForPattern { board: Board, limit: u32 },
    /// A `figure` to weave has another size than the `board`.
    FigureSize { figure: Board, board: Board },
    /// A pattern was asked of a search.
    PatternForSearch,
    /// A puzzle's board has more `squares`, holes not counted, than the `limit`.
    TooLargeForPuzzle { squares: u64, limit: u64 },
    /// A `step` is given on two `squares` of a puzzle.
    StepTwice { step: u32, squares: [Square; 2] },
    /// Two steps are given on one `square` of a puzzle.
    SquareTwice { square: Square },
    /// A step is given on a `square` that is a hole.
    StepOnHole { square: Square },
    /// A text has no table of given steps.
    NoTable,
    /// A `line` of a puzzle's table has something that is neither a number nor an empty square.
    BadCell { line: u32, text: String },
    /// A `line` of a puzzle's table has `found` squares, where most have the `expected` number.
    UnevenRow { line: u32, found: u32, expected: u32 },
    /// Blanks at the edge of a puzzle's table, on that `line`, may or may not be empty squares.
    BlankEdge { line: u32 },
    /// The only 0 in a puzzle's table, on that `line`, may be an empty square or a first step.
    LoneZero { line: u32 },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadSide { text } => {
                write!(
                    f,
                    "a side must be a whole number from 1 to {}, not \"{text}\"",
                    Board::MAX_SIDE
                )
            }
            Self::BadSize { text } => {
                write!(f, "a size is rows x columns, such as 8x8, not \"{text}\"")
            }
            Self::BadSquare { text } => {
                write!(
                    f,
                    "a square is row,column (such as 2,3) or a chess name (such as d6), not \"{text}\""
                )
            }
            Self::TwoSquares { text } => write!(f, "\"{text}\" names two different squares"),
            Self::OffBoard { text, board } => write!(
                f,
                "{text} is off the {board} board: rows run from 0 to {} and columns from 0 to {} (a1 to {}{})",
                board.rows() - 1,
                board.cols() - 1,
                crate::board::notation::file_name(board.cols() - 1),
                board.rows()
            ),
            Self::BadStep { text, last } => {
                write!(f, "a step must be a whole number from 1 to {last}, not \"{text}\"")
            }
            Self::TooManySquares { asked, limit } => {
                write!(f, "{asked} squares are more than the limit of {limit}")
            }
            Self::NotAList { format } => {
                write!(f, "a slice is written as pairs, algebraic or json, not as {format}")
            }
            Self::EmptySlice => f.write_str("a slice needs at least one step"),
            Self::TooLargeToSearch { board, limit } => write!(
                f,
                "this method takes boards up to {limit}x{limit}, not {board}; the default method takes this one"
            ),
            Self::NotATour { board } => {
                write!(f, "the squares are not a tour of the {board} board")
            }
            Self::TooLargeToDraw { board, limit } => {
                write!(f, "holes and a given end are for boards up to {limit}x{limit}, not {board}")
            }
            Self::NoSquares => f.write_str("the board has no squares"),
            Self::StartOnHole { square } => write!(f, "the start, {square}, is a hole"),
            Self::EndOnHole { square } => write!(f, "the end, {square}, is a hole"),
            Self::EndIsStart { square } => write!(
                f,
                "{square} is both the start and the end; for a tour that returns to its start, give no end"
            ),
            Self::CannotDivide => f.write_str(
                "divide and conquer takes neither holes nor a given end; the method merge takes both",
            ),
            Self::BadOrder { text } => {
                write!(f, "an order is the digits 1 to 8, each once, such as 78651234, not \"{text}\"")
            }
            Self::OnlyForBacktracking => {
                f.write_str("an order of moves and pruning are for the method backtrack")
            }
            Self::SeedForSearch => f.write_str(
                "a search leaves nothing to chance; a seed is for the methods divide and merge",
            ),
            Self::NoQuarterTurn { board } => write!(
                f,
                "no tour of {board} has quarter-turn symmetry: the turn swaps the colours, so it must shift the loop by an odd number of steps, but a quarter of the squares is {}",
                board.area() / 4
            ),
            Self::SymmetryNotOffered => f.write_str(
                "symmetry is offered only on even square boards from 6x6, without holes or a given end, by the methods divide and merge; that does not mean that no such tour exists",
            ),
            Self::UnclearMarks { marks } => {
                f.write_str("it is not clear which marks are holes among")?;
                marks.chars().try_for_each(|mark| write!(f, " '{mark}'"))
            }
            Self::OnlyHoles => {
                f.write_str("the board is drawn only in # and blanks, and both are holes")
            }
            Self::SecondEnd { mark, line } => write!(f, "line {line} has a second {mark}"),
            Self::NotARow { line, text } => {
                write!(f, "line {line}, \"{text}\", looks like a title or a remark; remove it")
            }
            Self::EmptyRow { line } => {
                write!(f, "line {line} is empty; remove it, or write a row of holes as #")
            }
            Self::LongField { line, text } => {
                write!(f, "a square is one character, but line {line} has \"{text}\" between separators")
            }
            Self::UnevenSpacing { line } => write!(
                f,
                "the spacing of line {line} leaves its columns in doubt; space all squares alike, and write holes as #"
            ),
            Self::NotText => f.write_str("the board is not plain text; save it as UTF-8"),
            Self::TooLargeForPattern { board, limit } => {
                write!(f, "patterns are for boards up to {limit}x{limit}, not {board}")
            }
            Self::FigureSize { figure, board } => {
                write!(f, "the figure to weave is {figure}, but the board is {board}")
            }
            Self::PatternForSearch => {
                f.write_str("a search takes no pattern; that is for the methods divide and merge")
            }
            Self::TooLargeForPuzzle { squares, limit } => {
                write!(f, "a puzzle has at most {limit} squares, and this board has {squares}")
            }
            Self::StepTwice { step, squares: [one, other] } => {
                write!(f, "the number {step} is given twice, on {one} and {other}")
            }
            Self::NoTable => f.write_str(
                "there is no table: write a line for each row, with blanks between the squares and . for an empty one",
            ),
            Self::BadCell { line, text } => write!(
                f,
                "line {line} has \"{text}\", which is not one number or one empty square; put blanks between the squares"
            ),
            Self::UnevenRow { line, found, expected } => write!(
                f,
                "the row on line {line} has a length of {found}, and others of {expected}; write each empty square as ."
            ),
            Self::BlankEdge { line } => write!(
                f,
                "the blanks on line {line} may be empty squares, or lie outside the table; write each empty square as ., or remove what is round the table"
            ),
            Self::LoneZero { line } => write!(
                f,
                "the only 0, on line {line}, may be an empty square or a step; steps count from 1, so write it as . or add 1 to every number"
            ),
            Self::SquareTwice { square } => write!(f, "{square} is given two numbers"),
            Self::StepOnHole { square } => write!(f, "{square} is a hole, but is given a number"),
        }
    }
}

impl std::error::Error for Error {}
