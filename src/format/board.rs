//! Board files: a drawn board as text, one character a square. [`layout`] finds the row and column
//! of each mark, and this module says what the marks mean. Where either is in doubt, it refuses.

mod layout;

use crate::board::notation::narrow;
use crate::board::{Error, Shape, Square};
use std::collections::BTreeMap;
use std::fmt::{self, Write};

/// The most marks that a message lists.
const MOST_LISTED: usize = 8;
/// A mark that is there once stands out if another is there this often.
const MANY: usize = 5;

/// A board as it is drawn in text: `#` and a blank are holes, `S` is the start, `E` the end, and
/// any one other mark a square. `s` and `e` are `S` and `E`, unless squares are drawn in them.
/// It prints in the same form, with `.` for a square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFile {
    /// The squares, `S` and `E` among them.
    pub shape: Shape,
    /// The square marked `S`.
    pub start: Option<Square>,
    /// The square marked `E`.
    pub end: Option<Square>,
    /// The first few marks that stand alone among many of another, such as a `1` among `0`s. They
    /// count as ordinary squares, though their author may have meant more.
    pub lone_marks: Vec<(char, Square)>,
}

impl BoardFile {
    #[cfg(any(feature = "cli", feature = "wasm"))]
    pub(crate) fn new(shape: Shape, start: Option<Square>, end: Option<Square>) -> Self {
        Self { shape, start, end, lone_marks: Vec::new() }
    }

    /// Reads a board. `hole_marks` names the marks for holes where the text leaves them in doubt.
    /// Every other mark is then a square, and so is `#` if nothing else is.
    ///
    /// ```
    /// use knights_tour::{BoardFile, Error};
    ///
    /// let text = "S x x\nx . x\nx x x\n";
    /// assert!(matches!(BoardFile::parse(text, None), Err(Error::UnclearMarks { .. })));
    /// assert_eq!(BoardFile::parse(text, Some("."))?.to_string(), "S..\n.#.\n...\n");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn parse(text: &str, hole_marks: Option<&str>) -> Result<Self, Error> {
        let named: Vec<char> = hole_marks.unwrap_or_default().chars().map(narrow).collect();
        let layout = layout::read(text, &named)?;
        let marks = || layout.board.squares().map(|square| (square, layout.mark(square)));
        let mut counts = BTreeMap::new();
        marks().for_each(|(_, mark)| *counts.entry(mark).or_insert(0) += 1);
        let is_end =
            |mark| matches!(mark, 'S' | 'E') || matches!(mark, 's' | 'e') && counts[&mark] <= 2;
        let (mut start, mut end, mut others) = (None, None, Vec::new());
        let (mut has_named, mut has_blank) = (false, false);
        for (square, mark) in marks() {
            match mark {
                ' ' => has_blank = true,
                _ if named.contains(&mark) => has_named = true,
                _ if is_end(mark) => {
                    let mark = mark.to_ascii_uppercase();
                    let place = if mark == 'S' { &mut start } else { &mut end };
                    if place.replace(square).is_some() {
                        let line = layout.first_line + square.row();
                        return Err(Error::SecondEnd { mark, line });
                    }
                }
                '#' => {}
                _ if others.len() < MOST_LISTED && !others.contains(&mark) => others.push(mark),
                _ => {}
            }
        }
        // Naming a mark that is not there is a slip, and settles nothing.
        let is_settled = hole_marks.is_some()
            && (has_named || named.iter().all(|mark| matches!(mark, ' ' | '#')));
        if !is_settled && others.len() > 1 {
            return Err(Error::UnclearMarks { marks: others.into_iter().collect() });
        }
        if !is_settled && others.is_empty() && (has_blank || start.or(end).is_none()) {
            return Err(Error::OnlyHoles);
        }
        let is_many = |(mark, &count): (&char, &usize)| {
            count >= MANY && *mark != ' ' && !named.contains(mark)
        };
        let has_many = counts.iter().any(is_many);
        let is_lone = |mark: &char| has_many && counts[mark] == 1 && others.contains(mark);
        let lone_marks = marks().filter(|it| is_lone(&it.1)).map(|(at, mark)| (mark, at)).collect();
        let is_hash_a_hole = !(is_settled && others.iter().all(is_lone));
        let is_hole = |mark| mark == ' ' || named.contains(&mark) || mark == '#' && is_hash_a_hole;
        let holes = marks().filter_map(|(square, mark)| is_hole(mark).then_some(square));
        Ok(Self { shape: Shape::new(layout.board, holes)?, start, end, lone_marks })
    }
}

impl fmt::Display for BoardFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let board = self.shape.board();
        for square in board.squares() {
            f.write_char(match Some(square) {
                at if at == self.start => 'S',
                at if at == self.end => 'E',
                _ if self.shape.contains(square) => '.',
                _ => '#',
            })?;
            if square.col() + 1 == board.cols() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
