//! A text as lines of tokens, with whatever is only decoration left out.

mod ascii;
mod lexer;
mod number;
mod pairs;

pub(super) use ascii::ascii;
pub(super) use lexer::lex;
pub(super) use pairs::fuse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    /// The letters of a chess name, as a column. A `Rank` follows.
    File,
    Rank,
    /// The first number of a coordinate pair. A `Col` follows.
    Row,
    Col,
    /// Anything that reads as prose. Equal words have equal values.
    Word,
    /// Stands for an unvisited square in a table. Its value may be [`DASHES`] or [`ELLIPSIS`].
    Mark,
    /// `x`, `×` or `*`: a mark, or the middle of a size.
    Times,
    /// Part of a horizontal line.
    Rule,
    Open,
    Close,
    Comma,
    Semicolon,
    /// A tab, or LaTeX's `&`.
    Tab,
    /// The wall of a box.
    Bar,
    Colon,
    /// The end of a line or a LaTeX row. Its value is the line's number.
    Break,
}

/// A mark that could also be a short rule.
pub(super) const DASHES: i32 = 1;
pub(super) const ELLIPSIS: i32 = 2;

/// The value of a word, whatever its case.
fn hash(letters: &[u8]) -> i32 {
    let grow = |hash: i32, &letter: &u8| hash.wrapping_mul(31).wrapping_add((letter | 0x20).into());
    letters.iter().fold(0, grow)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// Numbers too large for it saturate.
    pub value: i32,
    /// Where it ends on its line and how long it is, for messages and for tables that show blanks by
    /// alignment.
    pub end: u16,
    pub width: u8,
}

impl Token {
    pub fn is_one_of(&self, words: &[&str]) -> bool {
        self.kind == Kind::Word && words.iter().any(|word| hash(&ascii(word)) == self.value)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u32,
    pub tokens: &'a [Token],
    /// A bit for each kind on the line, which spares most questions a pass over it.
    kinds: u32,
}

impl<'a> Line<'a> {
    pub fn new(number: u32, tokens: &'a [Token]) -> Self {
        Self {
            number,
            tokens,
            kinds: tokens.iter().fold(0, |kinds, token| kinds | 1 << token.kind as u32),
        }
    }

    pub fn count(&self, kind: Kind) -> usize {
        if self.has(kind) { count(self.tokens, kind) } else { 0 }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.kinds >> kind as u32 & 1 == 1
    }

    /// Whether it is more than rules and punctuation.
    pub fn has_text(&self) -> bool {
        [Kind::Word, Kind::Number, Kind::Row, Kind::File].into_iter().any(|kind| self.has(kind))
    }

    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        numbers(if self.has(Kind::Number) { self.tokens } else { &[] })
    }
}

pub(super) fn count(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.kind == kind).count()
}

pub(super) fn numbers(tokens: &[Token]) -> impl Iterator<Item = i32> {
    tokens.iter().filter(|token| token.kind == Kind::Number).map(|token| token.value)
}

pub(super) fn total(lines: &[Line], kind: Kind) -> usize {
    lines.iter().map(|line| line.count(kind)).sum()
}

/// The lines that have any tokens. The tokens end with a break.
pub(super) fn lines(tokens: &[Token]) -> Vec<Line<'_>> {
    let ended =
        tokens.split_inclusive(|token| token.kind == Kind::Break).filter_map(<[_]>::split_last);
    ended
        .filter(|(_, tokens)| !tokens.is_empty())
        .map(|(end, tokens)| Line::new(end.value as u32, tokens))
        .collect()
}
