//! Which lines belong to a list, and which are its title or its footer.

use super::words::{say_end, say_start};
use super::{Item, is_a_move};
use crate::format::read::tokens::{Kind, Line, Token, count, total};
use std::ops::Range;

/// The squares among the tokens. `kind` is the token that begins one.
pub fn items(tokens: &[Token], kind: Kind) -> impl Iterator<Item = Item> {
    let starts = tokens.windows(2).filter(move |two| two[0].kind == kind);
    starts.map(move |two| {
        if kind == Kind::File { (two[1].value, two[0].value) } else { (two[0].value, two[1].value) }
    })
}

/// The tokens after a heading such as `Tour from a1:` that shares its line with the list.
pub fn after_heading(tokens: &[Token], kind: Kind) -> &[Token] {
    let Some(last) =
        tokens.iter().rposition(|token| matches!(token.kind, Kind::Word | Kind::Colon))
    else {
        return tokens;
    };
    let (heading, rest) = tokens.split_at(last);
    let opens_with_word = heading
        .iter()
        .find(|token| token.kind != Kind::Open)
        .is_none_or(|token| token.kind == Kind::Word);
    if opens_with_word && count(heading, kind) <= 2 && count(rest, kind) > 2 {
        rest
    } else {
        tokens
    }
}

/// The lines that the list takes up.
pub fn find(lines: &[Line], kind: Kind) -> Option<Range<usize>> {
    let Range { start, end } = listing_lines(lines, kind)?;
    let listed =
        || lines[start..end].iter().flat_map(|line| items(after_heading(line.tokens, kind), kind));
    // `Start: a1` above the list or `End: c2` below belongs to it, if the list lacks that square.
    let lone_square = |line: Option<&Line>, is_introduced: fn(&[Token]) -> bool| {
        let line = line.filter(|line| line.count(kind) == 1 && !line.has(Kind::Number))?;
        items(line.tokens, kind).next().filter(|_| is_introduced(line.tokens))
    };
    let is_lacking = |square: Item| listed().all(|item| item != square);
    // The list may also end by coming back to a start that only the line above it names.
    let is_returned_to = |square| {
        listed().last() == Some(square) && listed().take(1).all(|next| is_a_move(square, next))
    };
    let above = lone_square(lines[..start].last(), say_start)
        .is_some_and(|square| is_lacking(square) || is_returned_to(square));
    let below = lone_square(lines.get(end), say_end).is_some_and(is_lacking);
    let body = start - usize::from(above)..end + usize::from(below);
    let has_echo = kind == Kind::Row && is_echoed_size(&lines[body.clone()]);
    Some(body.start + usize::from(has_echo)..body.end)
}

/// The lines from the first that lists squares to the last. A title may name a square or two; it
/// differs from the list's own lines in its words.
fn listing_lines(lines: &[Line], kind: Kind) -> Option<Range<usize>> {
    let first_word = |line: &Line| {
        line.tokens.iter().find(|token| token.kind == Kind::Word).map(|word| word.value)
    };
    let naming: Vec<_> = (0..lines.len()).filter(|&i| lines[i].has(kind)).collect();
    let middle = naming.get(naming.len() / 2).filter(|_| naming.len() > 2);
    let usual_word = middle.and_then(|&i| first_word(&lines[i]));
    let mut listing = naming.into_iter().filter(|&i| {
        let word = first_word(&lines[i]);
        word.is_none() || word == usual_word || lines[i].count(kind) > 2
    });
    let first = listing.next()?;
    Some(first..listing.next_back().unwrap_or(first) + 1)
}

/// Whether the first line is `8 8` above a list that fills just that board.
fn is_echoed_size(body: &[Line]) -> bool {
    let [first, rest @ ..] = body else { return false };
    let is_lone_pair = first.count(Kind::Row) == 1 && !first.has(Kind::Number);
    let Some(size @ (rows, cols)) = items(first.tokens, Kind::Row).next().filter(|_| is_lone_pair)
    else {
        return false;
    };
    let surplus = total(rest, Kind::Row) as i64 - i64::from(rows) * i64::from(cols);
    // A closed tour counted from 1 may begin and end on the square that reads like its size.
    let listed = || rest.iter().flat_map(|line| items(line.tokens, Kind::Row));
    let is_its_start =
        || listed().take(1).any(|second| is_a_move(size, second)) && listed().last() == Some(size);
    rows > 2 && matches!(surplus, 0 | 1) && !is_its_start()
}
