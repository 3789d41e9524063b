//! The formats that give the squares in step order, as many a line as the board has columns.

use super::{
    CHUNK, Section,
    digits::{Pen, append},
};
use crate::board::Square;
use crate::board::notation::push_file_name;
use crate::tour::route::Route;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListStyle {
    Pairs,
    /// The first half of the answer file.
    PairsThenGap,
    Algebraic,
    Json,
}

/// The bytes of the longest square with the longest line ending after it.
const LONGEST_ENTRY: usize = 30;

pub(super) struct List {
    style: ListStyle,
    indices: Range<u64>,
    next: u64,
}

impl List {
    pub fn new(style: ListStyle, indices: Range<u64>) -> Self {
        Self { style, next: indices.start, indices }
    }

    fn json_header(&self, route: &Route) -> String {
        let board = route.board();
        // A step may be beyond what a JSON number holds exactly, so it is a string.
        let is_slice = self.indices != (0..route.len());
        let from = if is_slice {
            format!("  \"from\": \"{}\",\n", self.indices.start + 1)
        } else {
            String::new()
        };
        let mut holes = String::new();
        for hole in route.shape().holes() {
            holes += if holes.is_empty() { "  \"holes\": [" } else { "," };
            holes += &format!("[{hole}]");
        }
        let (version, after_holes) = if holes.is_empty() { (1, "") } else { (2, "],\n") };
        format!(
            "{{\n  \"format\": \"knights-tour\",\n  \"version\": {version},\n  \"size\": [{},{}],\n{holes}{after_holes}  \"start\": [{}],\n  \"closed\": {},\n{from}  \"squares\": [\n    ",
            board.rows(),
            board.cols(),
            route.square_at(0).unwrap_or_default(),
            route.is_closed()
        )
    }

    #[inline(always)]
    fn end_line(&self, is_last: bool, pen: &mut Pen) {
        let (separator_len, ending) = match (self.style, is_last) {
            (ListStyle::PairsThenGap, true) => (0, "\n\n"),
            (ListStyle::Pairs | ListStyle::PairsThenGap, _) => (0, "\n"),
            (ListStyle::Algebraic, _) => (1, "\n"),
            (ListStyle::Json, false) => (0, "\n    "),
            (ListStyle::Json, true) => (1, "\n  ]\n}\n"),
        };
        pen.erase(separator_len);
        pen.text(ending.as_bytes());
    }
}

#[inline(always)]
fn pair(pen: &mut Pen, open: u8, square: Square, close: &[u8; 2]) {
    pen.text(&[open]);
    pen.number(square.row().into());
    pen.text(b",");
    pen.number(square.col().into());
    pen.text(close);
}

impl Section for List {
    fn write(&mut self, route: &Route, out: &mut Vec<u8>) -> u64 {
        let board = route.board();
        let count = CHUNK.min(self.indices.end - self.next);
        if self.style == ListStyle::Json && self.next == self.indices.start {
            out.extend_from_slice(self.json_header(route).as_bytes());
        }
        let line_len = u64::from(board.cols());
        let squares = route.squares(self.next, count as usize);
        let mut rest = &squares[..];
        let mut letters = Vec::new();
        append(out, squares.len() * LONGEST_ENTRY, |pen| {
            while !rest.is_empty() {
                let left_on_line = line_len - (self.next - self.indices.start) % line_len;
                let line;
                (line, rest) = rest.split_at(rest.len().min(left_on_line as usize));
                for &square in line {
                    match self.style {
                        ListStyle::Pairs | ListStyle::PairsThenGap => {
                            pair(pen, b'(', square, b") ")
                        }
                        ListStyle::Json => pair(pen, b'[', square, b"],"),
                        ListStyle::Algebraic => {
                            letters.clear();
                            push_file_name(&mut letters, square.col());
                            pen.text(&letters);
                            pen.number((board.rows() - square.row()).into());
                            pen.text(b" ");
                        }
                    }
                }
                self.next += line.len() as u64;
                if line.len() as u64 == left_on_line || self.next == self.indices.end {
                    self.end_line(self.next == self.indices.end, pen);
                }
            }
        });
        count
    }
}
