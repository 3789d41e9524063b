//! Takes a list's squares from its lines.

use super::body::{self, after_heading, items};
use super::words::{self, Word};
use super::{Item, List, is_a_move};
use crate::format::read::tokens::{Kind, Line, Token, numbers, total};
use crate::format::read::{Shape, Unreadable};
use std::ops::Range;

impl List {
    /// The list among the lines, if there is one, and the lines that it takes up.
    pub fn find(lines: &[Line]) -> Result<Option<(Self, Range<usize>)>, Unreadable> {
        let [names, pairs, bare] =
            [Kind::File, Kind::Row, Kind::Number].map(|kind| total(lines, kind));
        let (kind, shape) = match names > pairs && 2 * names > bare {
            true => (Kind::File, Shape::Algebraic),
            false => (Kind::Row, Shape::Pairs),
        };
        // A size and a start above a table are no list.
        if names.max(pairs) <= 2 && bare > 4 {
            return Ok(None);
        }
        let Some(body) = body::find(lines, kind) else { return Ok(None) };

        let mut list = Self::new(shape, Vec::new());
        let words = list.take(&lines[body.clone()], kind)?;
        if list.items.len() < 2 && bare > 2 {
            return Ok(None);
        }
        words::refuse_strays(&words, list.items.len(), body.len())?;
        list.unchain();
        list.drop_piece_letters();
        Ok(Some((list, body)))
    }

    /// Takes the squares, and gives the words among them.
    fn take(&mut self, lines: &[Line], kind: Kind) -> Result<Vec<Word>, Unreadable> {
        let mut move_number: Option<i32> = None;
        let mut words = Vec::new();
        for line in lines {
            let tokens = before_result(line.tokens);
            let heading = tokens.len() - after_heading(tokens, kind).len();
            // Only the list's own heading may name squares that are no steps.
            let first = if self.items.len() <= 1 { heading } else { 0 };
            for (i, &token) in tokens.iter().enumerate().skip(first) {
                let squares_before = self.items.len();
                let counts_on = |last| matches!(token.value.saturating_sub(last), 1 | 2);
                match token.kind {
                    own if own == kind => self.items.extend(items(&tokens[i..], kind).next()),
                    Kind::Number if i < heading => {}
                    // Any other number must count the moves; one that does not is a garbled square.
                    // A step that is left out shows up as a wrong move.
                    Kind::Number if move_number.is_some_and(counts_on) => {
                        move_number = Some(token.value);
                    }
                    Kind::Number
                        if move_number.is_none()
                            && squares_before <= 2
                            && matches!(token.value, 0..=2) =>
                    {
                        (self.first_step, move_number) =
                            (u32::from(token.value > 0), Some(token.value));
                    }
                    Kind::Number | Kind::Row => {
                        return Err(Unreadable::stray(line.number, token.end));
                    }
                    Kind::Word | Kind::File | Kind::Mark | Kind::Times => {
                        words.push(Word { token, line: line.number, squares_before });
                    }
                    _ => {}
                }
            }
        }
        Ok(words)
    }

    /// `a1-b3 b3-c5` names every square but the ends twice.
    fn unchain(&mut self) {
        let links = self.items.get(1..).unwrap_or_default().as_chunks::<2>().0;
        let unbroken = links.iter().filter(|[to, from]| to == from).count();
        if !self.items.len().is_multiple_of(2) || 4 * unbroken <= 3 * links.len() {
            return;
        }
        let mut items = vec![self.items[0]];
        for &[to, from] in links {
            items.push(to);
            // A broken link must stay a flaw, even if a knight could have made the missing move.
            items.extend((to != from).then_some(if is_a_move(to, from) { to } else { from }));
        }
        items.extend(self.items.last());
        self.items = items;
    }

    /// In `NA1 NB3`, the knight's letter looks like part of the file.
    fn drop_piece_letters(&mut self) {
        const N: i32 = (b'n' - b'a') as i32 + 1;
        let has_letter = |(i, &(rank, file)): (usize, &Item)| {
            rank <= 26 && (file / 26 == N || i == 0 && file < 26)
        };
        if self.shape == Shape::Algebraic && self.items.iter().enumerate().all(has_letter) {
            self.items.iter_mut().for_each(|item| item.1 %= 26);
        }
    }
}

/// The tokens without the `1-0` that ends a game in PGN.
fn before_result(tokens: &[Token]) -> &[Token] {
    let Some(last) = tokens.iter().rposition(|token| token.kind == Kind::Rank) else {
        return tokens;
    };
    let (moves, rest) = tokens.split_at(last + 1);
    let results: [&[i32]; 3] = [&[1, 0], &[0, 1], &[1, 2, 1, 2]];
    let is_result = results.iter().any(|result| numbers(rest).eq(result.iter().copied()));
    if is_result { moves } else { tokens }
}
