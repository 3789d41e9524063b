//! Divides the tokens of a table into rows, and each row into cells.

use crate::format::read::Unreadable;
use crate::format::read::tokens::{DASHES, Kind, Line, Token, count, total};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Number(u32),
    /// A sign for an unvisited square, or a negative number.
    Mark,
    /// Nothing between two separators.
    Empty,
    /// Where it ends on the row's line, or 0.
    Text(u16),
}

impl Cell {
    pub fn is_text(self) -> bool {
        matches!(self, Self::Text(_))
    }

    pub fn number(&self) -> Option<u32> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<Cell>,
}

impl Row<'_> {
    pub fn count(&self, wanted: impl Fn(Cell) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| wanted(cell)).count()
    }

    pub fn numbers(&self) -> usize {
        self.count(|cell| matches!(cell, Cell::Number(_)))
    }

    /// The cells that stand for squares, visited or not.
    pub fn squares(&self) -> usize {
        self.count(|cell| matches!(cell, Cell::Number(_) | Cell::Mark))
    }

    pub fn words(&self) -> usize {
        self.count(Cell::is_text)
    }

    /// Blames the row, and its first word if it has one.
    pub fn stray(&self) -> Unreadable {
        let end_of = |cell: &Cell| if let Cell::Text(end) = *cell { Some(end) } else { None };
        Unreadable::stray(self.line.number, self.cells.iter().find_map(end_of).unwrap_or(0))
    }
}

pub(super) fn numbers(rows: &[Row]) -> impl Iterator<Item = u32> {
    rows.iter().flat_map(|row| &row.cells).filter_map(Cell::number)
}

/// The rows that have cells. Brackets make the rows if they can, then semicolons, then lines.
pub(super) fn rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    if let Some(rows) = bracketed_rows(lines) {
        return rows;
    }
    let semicolons_end_rows = 3 * total(lines, Kind::Semicolon) <= total(lines, Kind::Number);
    if lines.iter().all(|line| line.tokens.len() == 1 && line.has(Kind::Number)) {
        // As one row, millions of lines take a third of the memory.
        let cells = lines.iter().filter_map(|line| cell(&line.tokens[0])).collect();
        return lines.first().map(|&line| Row { line, cells }).into_iter().collect();
    }
    // A line of dashes is a row of unvisited squares only if the other rows mark theirs that way.
    let marks_with = |kind| {
        lines.iter().any(|line| line.has(Kind::Number) && line.has(kind) && !line.has(Kind::Word))
    };
    let (has_marks, has_rule_marks) = (marks_with(Kind::Mark), marks_with(Kind::Rule));
    let is_rule = |line: &Line| match line.tokens {
        _ if line.has(Kind::Number) => false,
        tokens if line.has(Kind::Rule) => {
            !(has_rule_marks && tokens.len() > 2 && tokens.iter().all(|token| token.width == 3))
        }
        tokens => {
            !has_marks
                && tokens.iter().all(|token| token.kind == Kind::Mark && token.value == DASHES)
        }
    };
    let mut rows = Vec::new();
    for line in lines.iter().filter(|line| !is_rule(line)) {
        // In `A = [1 2 3; …`, what comes before the bracket is code.
        let opening = line.tokens.iter().position(|token| token.kind == Kind::Open);
        let is_assigned = |&at: &usize| {
            let (code, rest) = line.tokens.split_at(at);
            count(code, Kind::Number) == 0 && count(rest, Kind::Number) > 2
        };
        let tokens = &line.tokens[opening.filter(is_assigned).unwrap_or(0)..];
        let parts = tokens.split(|token| semicolons_end_rows && token.kind == Kind::Semicolon);
        rows.extend(
            parts.map(|tokens| Row { line: Line::new(line.number, tokens), cells: cells(tokens) }),
        );
    }
    rows.retain(|row| !row.cells.is_empty());
    rows
}

/// The innermost brackets with three cells or more, if they hold most of the numbers. A row may run
/// over several lines; what stands outside the brackets is code.
fn bracketed_rows<'a>(lines: &[Line<'a>]) -> Option<Vec<Row<'a>>> {
    lines.iter().find(|line| line.has(Kind::Open))?;
    let mut rows = Vec::new();
    let mut held: Vec<Token> = Vec::new();
    // Where each open bracket's tokens begin, and the line that it is on.
    let mut open: Vec<(usize, &Line)> = Vec::new();
    // The numbers so far, those of them in rows, and those in no row before each row.
    let (mut numbers, mut inside, mut outside) = (0, 0, Vec::new());
    for (line, &token) in
        lines.iter().flat_map(|line| line.tokens.iter().map(move |token| (line, token)))
    {
        numbers += usize::from(token.kind == Kind::Number);
        match token.kind {
            Kind::Open => open.push((held.len(), line)),
            Kind::Close => {
                let Some((start, &line)) = open.pop() else { continue };
                let tokens = &held[start..];
                // Short brackets only dress a cell, as in `\textbf{1}`.
                if tokens.len() <= 2 {
                    continue;
                } else if holds_a_row(tokens) {
                    if count(tokens, Kind::Semicolon) > 0 {
                        return None;
                    }
                    inside += count(tokens, Kind::Number);
                    outside.push(numbers - inside);
                    let mut cells = cells(tokens);
                    cells.retain(|&cell| cell != Cell::Empty);
                    rows.push(Row { line: Line::new(line.number, &[]), cells });
                }
                held.clear();
                open.clear();
            }
            _ => held.extend(open.last().map(|(_, first)| {
                if first.number == line.number { token } else { Token { end: 0, ..token } }
            })),
        }
    }
    // One pair of brackets round several lines is a matrix whose rows are those lines.
    let is_row = |line: &&Line| {
        line.count(Kind::Number) > 2 && line.tokens[line.tokens.len() - 1].kind != Kind::Comma
    };
    let is_matrix = rows.len() == 1 && lines.iter().filter(is_row).count() > 2;
    // Labels put as many numbers before each row. Any others must not be lost.
    let has_strays = outside.windows(3).any(|three| three[1] - three[0] != three[2] - three[1]);
    (3 * inside > 2 * numbers && !is_matrix && !has_strays).then_some(rows)
}

fn holds_a_row(tokens: &[Token]) -> bool {
    let is_square = |token: &&Token| matches!(token.kind, Kind::Number | Kind::Mark | Kind::Times);
    count(tokens, Kind::Word) <= 1 && tokens.iter().filter(is_square).count() >= 3
}

pub(super) fn cell(token: &Token) -> Option<Cell> {
    match token.kind {
        Kind::Number => Some(u32::try_from(token.value).map_or(Cell::Mark, Cell::Number)),
        Kind::Mark | Kind::Times | Kind::Rule => Some(Cell::Mark),
        Kind::Word | Kind::File | Kind::Row => Some(Cell::Text(token.end)),
        _ => None,
    }
}

fn cells(tokens: &[Token]) -> Vec<Cell> {
    // R's labels, `[1,]` and `[,1]`, have commas that separate nothing.
    let has_r_label = tokens.windows(2).any(|two| {
        matches!((two[0].kind, two[1].kind), (Kind::Open, Kind::Comma) | (Kind::Comma, Kind::Close))
    });
    let separator = [Kind::Bar, Kind::Semicolon, Kind::Comma, Kind::Tab]
        .into_iter()
        .find(|&kind| count(tokens, kind) > 0 && !(kind == Kind::Comma && has_r_label));
    let Some(separator) = separator else { return tokens.iter().filter_map(cell).collect() };
    let fields = count(tokens, separator) + 1;
    let mut cells = Vec::new();
    for (i, field) in tokens.split(|token| token.kind == separator).enumerate() {
        let before = cells.len();
        cells.extend(field.iter().filter_map(cell));
        let is_outside_box = separator == Kind::Bar && (i == 0 || i + 1 == fields);
        if cells.len() == before && !is_outside_box {
            cells.push(Cell::Empty);
        }
    }
    cells
}
