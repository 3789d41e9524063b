//! Takes a list's squares from its lines.

use super::body::{self, after_heading, items};
use super::{List, is_a_move};
use crate::format::read::tokens::{Kind, Line, Token, numbers, total};
use crate::format::read::{Shape, Unreadable};
use std::ops::Range;

const FEW_WORDS: usize = 2;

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
        let mut move_number = None;
        // The first few words, and how many squares came before each.
        let mut words = Vec::new();
        for line in &lines[body.clone()] {
            let stray = |token: &Token| Unreadable::stray(line.number, token.end);
            let tokens = before_result(after_heading(line.tokens, kind));
            for (i, token) in tokens.iter().enumerate() {
                match (token.kind, move_number) {
                    (own, _) if own == kind => list.items.extend(items(&tokens[i..], kind).next()),
                    // Any other number must count the moves; one that does not is a garbled square.
                    (Kind::Number, None) if matches!(token.value, 0..=2) => {
                        list.first_step = u32::from(token.value > 0);
                        move_number = Some(token.value);
                    }
                    // A step that is left out shows up as a wrong move.
                    (Kind::Number, Some(last))
                        if matches!(token.value.saturating_sub(last), 1 | 2) =>
                    {
                        move_number = Some(token.value);
                    }
                    (Kind::Number | Kind::Row, _) => return Err(stray(token)),
                    (Kind::Word, _) if words.len() <= FEW_WORDS => {
                        words.push((list.items.len(), stray(token)));
                    }
                    _ => {}
                }
            }
        }
        if list.items.len() < 2 && bare > 2 {
            return Ok(None);
        }
        // Words may dress every square, or the two ends. One or two in the midst are garbled squares.
        let (squares, are_few) = (list.items.len(), words.len() <= FEW_WORDS);
        let is_garbled = |&(before, _): &(usize, _)| {
            are_few && squares > 2 * FEW_WORDS && (1..squares - 1).contains(&before)
        };
        if let Some((_, stray)) = words.into_iter().find(is_garbled) {
            return Err(stray);
        }
        list.unchain();
        list.drop_piece_letters();
        Ok(Some((list, body)))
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

    /// In `NA1 NB3` or the French `Ca1 Cb3`, the piece letter looks like part of the file.
    fn drop_piece_letters(&mut self) {
        let letter = self.items.last().map_or(0, |item| item.1 / 26);
        let is_shared = self.items.iter().skip(1).all(|item| item.1 / 26 == letter);
        // The files from aa on are more likely to be meant.
        if self.shape == Shape::Algebraic && (2..=26).contains(&letter) && is_shared {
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
