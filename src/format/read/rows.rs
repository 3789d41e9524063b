//! Divides the tokens of a table into rows, and each row into cells.

use super::tokens::{Kind, Line, Token, count};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Number(u32),
    /// A sign for an unvisited square, or a negative number.
    Mark,
    /// Nothing between two separators.
    Empty,
    Text,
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
        self.count(|cell| cell == Cell::Text)
    }
}

/// The rows that have cells. Brackets make the rows if they can, then semicolons, then lines.
pub(super) fn rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    if let Some(rows) = bracketed_rows(lines) {
        return rows;
    }
    let total = |kind| lines.iter().map(|line| line.count(kind)).sum::<usize>();
    let semicolons_end_rows = 3 * total(Kind::Semicolon) <= total(Kind::Number);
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
            !has_marks && tokens.iter().all(|token| token.kind == Kind::Mark && token.value == 1)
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
    let (mut inside, mut total) = (0, 0);
    for (line, &token) in
        lines.iter().flat_map(|line| line.tokens.iter().map(move |token| (line, token)))
    {
        total += usize::from(token.kind == Kind::Number);
        match token.kind {
            Kind::Open => open.push((held.len(), line)),
            Kind::Close => {
                let Some((start, &line)) = open.pop() else { continue };
                let tokens = &held[start..];
                let is_cell =
                    |token: &&Token| matches!(token.kind, Kind::Number | Kind::Mark | Kind::Times);
                let is_prose =
                    || count(tokens, Kind::Word) > 1 || tokens.iter().filter(is_cell).count() < 3;
                // Short brackets only dress a cell, as in `\textbf{1}`.
                if tokens.len() > 2 {
                    if !is_prose() {
                        if count(tokens, Kind::Semicolon) > 0 {
                            return None;
                        }
                        inside += count(tokens, Kind::Number);
                        rows.push(Row {
                            line: Line::new(line.number, &[]),
                            cells: cells(tokens)
                                .into_iter()
                                .filter(|&cell| cell != Cell::Empty)
                                .collect(),
                        });
                    }
                    held.clear();
                    open.clear();
                }
            }
            _ if !open.is_empty() => held.push(token),
            _ => {}
        }
    }
    // One pair of brackets round several lines is a matrix whose rows are those lines.
    let is_row = |line: &&Line| {
        line.count(Kind::Number) > 2 && line.tokens[line.tokens.len() - 1].kind != Kind::Comma
    };
    let is_matrix = rows.len() == 1 && lines.iter().filter(is_row).count() > 2;
    (3 * inside > 2 * total && !is_matrix).then_some(rows)
}

fn cell(token: &Token) -> Option<Cell> {
    match token.kind {
        Kind::Number => Some(u32::try_from(token.value).map_or(Cell::Mark, Cell::Number)),
        Kind::Mark | Kind::Times | Kind::Rule => Some(Cell::Mark),
        Kind::Word | Kind::File | Kind::Row => Some(Cell::Text),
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

/// Puts the blanks back into rows of unequal length whose numbers stand in columns, flush right or
/// flush left. Says whether they do.
pub(super) fn align(rows: &mut Vec<Row>) -> bool {
    let right: fn(&Token) -> u16 = |token| token.end;
    let left: fn(&Token) -> u16 = |token| token.end.wrapping_sub(token.width.into());
    let tokens =
        || rows.iter().flat_map(|row| row.line.tokens).filter(|token| cell(token).is_some());
    let widest = tokens().map(|token| u16::from(token.width)).max().unwrap_or_default();
    let is_plain =
        rows.iter().all(|row| row.cells.len() == row.line.tokens.iter().filter_map(cell).count());
    let fit = [right, left].into_iter().find_map(|place| {
        let first = tokens().map(place).min()?;
        let pitch = tokens().map(|token| place(token) - first).fold(0, gcd);
        (is_plain && pitch > widest)
            .then(|| (place, first, pitch, tokens().map(place).max().unwrap_or(first)))
    });
    let Some((place, first, pitch, last)) = fit else { return false };
    let width = usize::from((last - first) / pitch) + 1;
    // The grid stays in proportion to the text.
    if width * rows.len() > 1000 + 20 * tokens().count() {
        return false;
    }
    for row in rows.iter_mut() {
        row.cells = vec![Cell::Mark; width];
        for token in row.line.tokens {
            if let Some(cell) = cell(token) {
                row.cells[usize::from((place(token) - first) / pitch)] = cell;
            }
        }
    }
    // A knight can jump one row, so a lone empty line among single-spaced rows is a row of blanks.
    let gap = |i: usize, rows: &[Row]| rows[i].line.number - rows[i - 1].line.number;
    if (1..rows.len()).any(|i| gap(i, rows) == 1) {
        let mut spaced = Vec::new();
        for row in std::mem::take(rows) {
            if spaced.last().is_some_and(|above: &Row| row.line.number - above.line.number == 2) {
                spaced.push(Row { line: row.line, cells: vec![Cell::Mark; width] });
            }
            spaced.push(row);
        }
        *rows = spaced;
    }
    true
}

fn gcd(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { gcd(b, a % b) }
}
