//! Words and marks among the squares of a list.
//!
//! One that comes with most squares or on every line is the list's dress, as in `Step 3:`. Any other
//! may be a garbled square, or may say that the squares after it were never reached.

use crate::format::read::Unreadable;
use crate::format::read::tokens::{Kind, Token};
use std::collections::HashMap;

const STARTING: &[&str] = &["start", "starting", "begin", "from", "first", "起", "从", "初"];
const ENDING: &[&str] =
    &["end", "last", "final", "finally", "finish", "back", "return", "终", "回"];
const NEUTRAL: &[&str] =
    &["and", "at", "is", "move", "on", "position", "square", "start", "step", "the", "then", "to"];

/// Whether the tokens say that a square is the first.
pub fn say_start(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is_one_of(STARTING))
}

/// Whether they say that it is the last, and nothing else: that the knight never got there, say.
pub fn say_end(tokens: &[Token]) -> bool {
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word);
    words().any(|word| word.is_one_of(ENDING))
        && words().all(|word| word.is_one_of(ENDING) || word.is_one_of(NEUTRAL))
}

pub struct Word {
    pub token: Token,
    pub line: u32,
    pub squares_before: usize,
}

pub fn refuse_strays(words: &[Word], squares: usize, lines: usize) -> Result<(), Unreadable> {
    let key = |word: &Word| (word.token.kind == Kind::Word, word.token.value);
    let mut counts = HashMap::new();
    words.iter().for_each(|word| *counts.entry(key(word)).or_insert(0) += 1);
    let is_dress = |word: &Word| {
        let count = counts[&key(word)];
        3 * count >= squares || lines > 2 && count + 1 >= lines
    };
    let among = |is_there: &dyn Fn(&Word) -> bool| -> Vec<_> {
        words.iter().filter(|word| is_there(word)).map(|word| word.token).collect()
    };
    let has_start = say_start(&among(&|word| word.squares_before <= 1));
    let has_end = say_end(&among(&|word| word.squares_before + 1 == squares && !is_dress(word)));
    let midst = 1 + usize::from(has_start)..squares - usize::from(has_end);
    match words.iter().find(|word| midst.contains(&word.squares_before) && !is_dress(word)) {
        Some(word) => Err(Unreadable::stray(word.line, word.token.end)),
        None => Ok(()),
    }
}
