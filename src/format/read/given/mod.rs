//! Reads a table of given steps as people type it, and writes one.
//!
//! The table of a tour shows by its knight's moves where its rows and columns are. A puzzle has too
//! few numbers for that, so this goes by layout alone, and refuses whatever that leaves in doubt.

mod lines;
mod rows;

use super::text::Text;
use crate::board::notation::narrow;
use crate::board::{Board, Error, Shape};
use crate::puzzle::Puzzle;
use lines::{Kind, Word};
use std::collections::BTreeSet;
use std::fmt;

/// The signs that stand for an empty square whatever other marks there are, once or repeated.
const EMPTY: &str = ".·•・。…_?□";

impl Puzzle {
    /// Reads a table with a line for each row. An empty square is `.`, `..`, `0`, `-` or an empty field,
    /// and a hole is `#` or one of the `hole_marks`. Any separator will do, and a title, labels and
    /// borders are passed over.
    ///
    /// ```
    /// # use knights_tour::*;
    /// let puzzle = Puzzle::parse("Monday's puzzle\n1,,,10\n12,,,\n,,,\n", None)?;
    /// assert_eq!(puzzle.to_string(), " 1  .  . 10\n12  .  .  .\n .  .  .  .\n");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn parse(text: &str, hole_marks: Option<&str>) -> Result<Self, Error> {
        if text.contains('\0') {
            return Err(Error::NotText);
        }
        let text = Text::plain(text);
        // Finding a word in the source takes a pass over it, unless it is ASCII.
        let source: Vec<char> = text.source.chars().map(narrow).collect();
        let spelling = |word: &Word| match word.kind {
            Kind::Blank => " ".into(),
            _ => String::from_iter(&source[word.range.clone()]),
        };
        let is_hole = |word: &Word| {
            let is_named =
                |c| hole_marks.is_some_and(|marks| marks.chars().map(narrow).any(|it| it == c));
            !matches!(word.kind, Kind::Number(1..))
                && spelling(word).chars().all(|c| c == '#' || is_named(c))
        };
        let is_empty = |word: &Word| match word.kind {
            _ if is_hole(word) => false,
            Kind::Number(number) => number == 0,
            Kind::Blank => true,
            _ => {
                spelling(word).chars().all(|c| EMPTY.contains(c))
                    || text.bytes[word.range.clone()] == *b"-"
            }
        };
        let rows = rows::rows(&text, is_empty)?;
        let board = Board::new(rows.len() as u32, rows[0].words.len() as u32)?;
        let cells = || board.squares().zip(rows.iter().flat_map(|row| &row.words));
        let shape = Shape::new(board, cells().filter(|(_, word)| is_hole(word)).map(|(at, _)| at))?;
        let last = Self::new(shape.clone(), [])?.shape().length();

        let (mut given, mut unwritten) = (Vec::new(), Vec::new());
        for (square, word) in cells().filter(|(_, word)| !is_hole(word)) {
            match word.kind {
                Kind::Number(step @ 1..) if step as u64 <= last => {
                    given.push((square, step as u32))
                }
                Kind::Number(..-1 | 1..) => {
                    return Err(Error::BadStep { text: text.quote(word.range.clone()), last });
                }
                _ => unwritten.push(word),
            }
        }
        // Any one mark may stand for the empty squares, but an unusual one beside another may be a hole.
        let marks = BTreeSet::from_iter(unwritten.iter().map(|word| spelling(word)));
        if marks.len() > 1 && !unwritten.iter().all(|word| is_empty(word)) {
            let signs = BTreeSet::from_iter(marks.iter().filter_map(|mark| mark.chars().next()));
            return Err(Error::UnclearMarks { marks: signs.into_iter().take(8).collect() });
        }
        let zeros = Vec::from_iter(unwritten.iter().filter(|word| word.kind == Kind::Number(0)));
        if let ([zero], 2, 3..) = (&zeros[..], marks.len(), unwritten.len()) {
            return Err(Error::LoneZero { line: text.place(zero.range.clone()).line });
        }
        Self::new(shape, given)
    }

    /// The puzzle that a text to be checked is, if it is more like one than like a tour with a slip:
    /// a quarter of its squares are empty, and several numbers are missing below its highest.
    #[cfg(any(feature = "cli", feature = "wasm"))]
    pub(crate) fn in_text(text: &str) -> Option<Self> {
        /// No table of a puzzle is longer, and the check of a long text should not wait for this.
        const LONGEST: usize = 20_000;
        let puzzle = Self::parse(Some(text).filter(|it| it.len() <= LONGEST)?, None).ok()?;
        let (given, board) = (puzzle.given(), puzzle.shape().board());
        let missing = given.last()?.1 as usize - given.len();
        let is_sparse = 4 * given.len() as u64 <= 3 * puzzle.shape().length();
        (missing > 2 && is_sparse && board.rows().min(board.cols()) > 2).then_some(puzzle)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (board, width) = (self.shape().board(), self.shape().length().ilog10() as usize + 1);
        for square in board.squares() {
            let mark = if self.shape().contains(square) { "." } else { "#" };
            let step = self.given().iter().find(|&&(at, _)| at == square);
            let cell = step.map_or(mark.into(), |(_, step)| step.to_string());
            write!(
                f,
                "{cell:>width$}{}",
                if square.col() + 1 == board.cols() { '\n' } else { ' ' }
            )?;
        }
        Ok(())
    }
}
