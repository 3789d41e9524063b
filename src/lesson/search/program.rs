//! The classic recursive program, written out for one request. It makes the same placements as the
//! engines, and tests run it to see that it does.
//!
//! There is a template for each language. A line of one is `tags |text`. A tag in lower case is a
//! condition for the line to be written, or with `!` for it not to be. A capitalised tag is the
//! [`Line`] at which it is lit. In the text, `$NAME` stands for a value of the request.

use super::{Lesson, array::SIDE, lines::Line};
use crate::board::Square;
use crate::request::Goal;
use serde::Serialize;

pub(super) const CPP: &str = include_str!("templates/tour.cpp.txt");

const LINES: [(&str, Line); 8] = [
    ("Place", Line::Place),
    ("Full", Line::Full),
    ("Done", Line::Done),
    ("Prune", Line::Prune),
    ("Try", Line::Try),
    ("Deeper", Line::Deeper),
    ("Clear", Line::Clear),
    ("Fail", Line::Fail),
];

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Program {
    /// What the page shows: the C++ without its comments and its `main`.
    pub rows: Vec<Row>,
    /// The width of the array, if the bounds check is left out.
    pub unchecked: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Row {
    pub text: String,
    /// The stop at which it is lit.
    pub line: Option<Line>,
}

impl Lesson {
    pub fn program(&self) -> Program {
        Program { rows: self.fill(CPP, false), unchecked: self.array.map(|array| array.width) }
    }

    /// A whole file, which prints the tour.
    pub fn file(&self, template: &str) -> Vec<Row> {
        self.fill(template, true)
    }

    fn fill(&self, template: &str, is_file: bool) -> Vec<Row> {
        let values = self.values();
        let mut rows = Vec::new();
        for (tags, text) in template.lines().filter_map(|line| line.split_once('|')) {
            let tags = tags.split(' ');
            if tags.clone().any(|tag| self.holds(tag, is_file) == Some(false)) {
                continue;
            }
            let line = LINES.iter().find(|(name, _)| tags.clone().any(|tag| tag == *name));
            let line = line.map(|&(_, line)| line);
            let text = values
                .iter()
                .fold(text.to_owned(), |text, (name, value)| text.replace(name, value));
            if text.contains("$SHAPE") {
                rows.extend(
                    self.shape().map(|row| Row { text: text.replace("$SHAPE", &row), line }),
                );
            } else {
                rows.push(Row { text, line });
            }
        }
        rows
    }

    /// `None` if the tag is not a condition.
    fn holds(&self, tag: &str, is_file: bool) -> Option<bool> {
        let request = &self.request;
        let is_so = match tag.trim_start_matches('!') {
            "file" => is_file,
            "closed" => request.goal == Goal::Closed,
            "end" => request.end.is_some(),
            "prune" => request.prune,
            "holes" => request.shape.has_holes(),
            "checked" => self.array.is_none(),
            _ => return None,
        };
        Some(is_so != tag.starts_with('!'))
    }

    fn values(&self) -> [(&str, String); 10] {
        let (shape, start) = (&self.request.shape, self.request.start());
        let (board, end) = (shape.board(), self.request.end.unwrap_or_default());
        let squares = match board.area() - shape.length() {
            0 => "R * C".to_owned(),
            holes => format!("R * C - {holes}"),
        };
        [
            ("$ROWS", board.rows().to_string()),
            ("$COLS", board.cols().to_string()),
            ("$SQUARES", squares),
            ("$DOWN", self.offsets().map(|(down, _)| down.to_string()).join(", ")),
            ("$RIGHT", self.offsets().map(|(_, right)| right.to_string()).join(", ")),
            ("$HEIGHT", SIDE.to_string()),
            ("$WIDTH", self.array.map_or(SIDE, |array| array.width).to_string()),
            ("$START", format!("{}, {}", start.row(), start.col())),
            ("$END_ROW", end.row().to_string()),
            ("$END_COL", end.col().to_string()),
        ]
    }

    /// Each row of the board, with an x for a hole. A line with `$SHAPE` is written once for each.
    fn shape(&self) -> impl Iterator<Item = String> {
        let shape = &self.request.shape;
        let mark = |row, col| if shape.contains(Square::new(row, col)) { '.' } else { 'x' };
        (0..shape.board().rows())
            .map(move |row| (0..shape.board().cols()).map(|col| mark(row, col)).collect())
    }
}
