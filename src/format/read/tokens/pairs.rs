//! Finds the coordinate pairs among the numbers.

use super::{Kind, Line, Token, count, lines, numbers};

/// Marks the two numbers of each pair as `Row` and `Col`, and drops what held them together.
pub fn fuse(mut tokens: Vec<Token>) -> Vec<Token> {
    let (mut read, mut kept) = (0, 0);
    while read < tokens.len() {
        let follows_comma = match &tokens[..read] {
            // A row of numbers may be wrapped after any comma.
            [.., number, comma, end] if end.kind == Kind::Break => {
                [number.kind, comma.kind] == [Kind::Number, Kind::Comma]
            }
            before => before.last().is_some_and(|token| token.kind == Kind::Comma),
        };
        let follows_pair = tokens[..kept].iter().rev().take(3).any(|token| token.kind == Kind::Col);
        let rest = &tokens[read..];
        if let Some((step_and_pair, len)) = record(rest) {
            tokens[kept..kept + 3].copy_from_slice(&step_and_pair);
            (read, kept) = (read + len, kept + 3);
        } else if let Some((pair, len)) = bracketed(rest)
            .or_else(|| comma_joined(rest, follows_pair).filter(|_| follows_pair || !follows_comma))
        {
            tokens[kept] = Token { kind: Kind::Row, ..pair[0] };
            tokens[kept + 1] = Token { kind: Kind::Col, ..pair[1] };
            (read, kept) = (read + len, kept + 2);
        } else {
            tokens[kept] = tokens[read];
            (read, kept) = (read + 1, kept + 1);
        }
    }
    tokens.truncate(kept);
    if let Some(usual) = numbers_a_line(&tokens) {
        let lines = tokens.split_mut(|token| token.kind == Kind::Break);
        lines.filter(|line| count(line, Kind::Number) == usual).for_each(fuse_last_two);
    }
    tokens
}

/// What stands in the short brackets that begin the tokens, if no others do.
fn enclosed(tokens: &[Token]) -> Option<&[Token]> {
    const LONGEST: usize = 20;
    let inside = tokens.split_first().filter(|(first, _)| first.kind == Kind::Open)?.1;
    let is_bracket = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close);
    let len = inside.iter().take(LONGEST).position(is_bracket)?;
    (inside[len].kind == Kind::Close).then(|| &inside[..len])
}

/// `{"step": 1, "row": 0, "col": 0}`, as a move number and a pair.
fn record(tokens: &[Token]) -> Option<([Token; 3], usize)> {
    let inner = enclosed(tokens).filter(|inner| count(inner, Kind::Number) == 3)?;
    let names_step = |token: &Token| token.is_one_of(&["step", "move", "n", "i", "index", "order"]);
    let before = count(&inner[..inner.iter().position(names_step)?], Kind::Number);
    let mut numbers: Vec<_> =
        inner.iter().copied().filter(|token| token.kind == Kind::Number).collect();
    numbers.get_mut(..=before)?.rotate_right(1);
    let [row, col] = [(1, Kind::Row), (2, Kind::Col)].map(|(i, kind)| Token { kind, ..numbers[i] });
    Some(([numbers[0], row, col], inner.len() + 2))
}

/// Brackets round exactly two numbers, perhaps with names: `(0, 0)`, `{"row": 0, "col": 0}`.
fn bracketed(tokens: &[Token]) -> Option<([Token; 2], usize)> {
    let inner = enclosed(tokens)?;
    let mut numbers = inner.iter().filter(|token| token.kind == Kind::Number);
    let pair = [*numbers.next()?, *numbers.next()?];
    // A row of a partial table may hold two numbers as well, among marks or empty fields.
    let is_bare = numbers.next().is_none()
        && inner.iter().all(|token| token.kind != Kind::Mark)
        && count(inner, Kind::Comma) <= 2;
    let is_size = count(inner, Kind::Times) > 0 && count(inner, Kind::Comma) == 0;
    (is_bare && !is_size).then_some((pair, inner.len() + 2))
}

/// `0,0` that is no part of a longer run of commas.
fn comma_joined(tokens: &[Token], follows_pair: bool) -> Option<([Token; 2], usize)> {
    let [row, comma, col, next, ..] = tokens else { return None };
    let is_last = next.kind != Kind::Comma || follows_pair && tokens.get(4)?.kind == Kind::Break;
    let kinds = [row.kind, comma.kind, col.kind];
    (kinds == [Kind::Number, Kind::Comma, Kind::Number] && is_last).then_some(([*row, *col], 3))
}

/// The numbers on each line of a list without brackets: two, or three of which the first counts the
/// moves. In a table of a tour no column can count up by one.
fn numbers_a_line(tokens: &[Token]) -> Option<usize> {
    let (mut twos, mut threes, mut others) = (0, 0, 0);
    let mut previous: Option<i32> = None;
    let is_other =
        |line: &Line| line.has(Kind::Row) || line.has(Kind::Mark) || line.count(Kind::Comma) > 3;
    for line in lines(tokens) {
        let first = line.numbers().next();
        let counts_on = previous.is_none_or(|previous| first == previous.checked_add(1));
        match line.count(Kind::Number) {
            _ if is_other(&line) => others += 1,
            0 => continue,
            2 => twos += 1,
            3 if counts_on => threes += 1,
            _ => others += 1,
        }
        previous = first;
    }
    let is_regular = twos.max(threes) > 3 * others + 1;
    (is_regular && repeats_a_number(tokens)).then_some(if twos > threes { 2 } else { 3 })
}

/// A table with blanks may have two numbers in most rows, but it has no number twice.
fn repeats_a_number(tokens: &[Token]) -> bool {
    let firsts: Vec<_> = numbers(tokens).take(40).collect();
    (1..firsts.len()).any(|i| firsts[..i].contains(&firsts[i]))
}

fn fuse_last_two(line: &mut [Token]) {
    let is_number = |token: &Token| token.kind == Kind::Number;
    if let Some(col) = line.iter().rposition(is_number)
        && let Some(row) = line[..col].iter().rposition(is_number)
    {
        (line[row].kind, line[col].kind) = (Kind::Row, Kind::Col);
        line.swap(row + 1, col);
    }
}
