//! Words and marks among the squares of a list.
//!
//! One that comes with most squares or on every line is the list's dress, as in `Step 3:`. Any other
//! may be a garbled square, or may say that the squares after it were never reached.

use crate::format::read::Unreadable;
use crate::format::read::tokens::{Kind, Token};
use std::collections::HashMap;

/// What may introduce the first square.
pub const STARTING: &[&str] = &["start", "starting", "begin", "from", "first", "起", "从", "初"];
/// What may introduce the last square. Other words may say that the knight never got there.
pub const ENDING: &[&str] =
    &["end", "last", "final", "finally", "finish", "back", "return", "终", "回"];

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
    let introduces = |index: usize, names| {
        let is_near = |word: &&Word| word.squares_before.abs_diff(index) <= 1;
        usize::from(words.iter().filter(is_near).any(|word| word.token.is_one_of(names)))
    };
    let midst = 1 + introduces(0, STARTING)..squares - introduces(squares, ENDING).min(squares);
    match words.iter().find(|word| midst.contains(&word.squares_before) && !is_dress(word)) {
        Some(word) => Err(Unreadable::stray(word.line, word.token.end)),
        None => Ok(()),
    }
}
