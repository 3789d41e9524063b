//! Turns text into tokens.

use super::ascii::{DOTS, ascii};
use super::number::{self, value_of};
use super::{DASHES, ELLIPSIS, Kind, Token, hash};
use crate::notation::file_index;

/// Only a text this long can fill a board whose files have four letters, such as `step`.
const LONG_TEXT: usize = 100_000;

pub fn lex(text: &str) -> Vec<Token> {
    let text = &ascii(text);
    let mut lexer = Lexer {
        text,
        has_brackets: text.contains(&b'['),
        at: 0,
        line: 1,
        line_start: 0,
        tokens: Vec::new(),
    };
    while lexer.at < lexer.text.len() {
        lexer.next();
    }
    lexer.push(Kind::Break, lexer.line, lexer.at);
    lexer.tokens
}

struct Lexer<'a> {
    text: &'a [u8],
    has_brackets: bool,
    at: usize,
    line: i32,
    line_start: usize,
    tokens: Vec<Token>,
}

impl<'a> Lexer<'a> {
    /// The byte at a place, or a space beyond either end.
    fn byte(&self, place: usize) -> u8 {
        self.text.get(place).copied().unwrap_or(b' ')
    }

    fn take(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.text[self.at..];
        let len = rest.iter().position(|&byte| !wanted(byte)).unwrap_or(rest.len());
        self.at += len;
        &rest[..len]
    }

    fn push(&mut self, kind: Kind, value: i32, start: usize) {
        let (end, width) =
            (u16::try_from(self.at - self.line_start).unwrap_or(u16::MAX), (self.at - start) as u8);
        self.tokens.push(Token { kind, value, end, width });
    }

    fn next(&mut self) {
        self.take(|byte| byte == b' ');
        let start = self.at;
        let (before, byte, after) =
            (self.byte(start.wrapping_sub(1)), self.byte(start), self.byte(start + 1));
        let kind = match byte {
            b'(' if self.tight_pair().is_some() => return,
            b'0'..=b'9' => return self.number(start),
            b'r' | b'R' if self.spreadsheet_pair().is_some() => return,
            b'a'..=b'z' | b'A'..=b'Z' => return self.letters(start),
            b'-' if after.is_ascii_digit() && b" \t\r\n,;:=([{<|&\"'$".contains(&before) => {
                self.at += 1;
                return self.number(start);
            }
            b'-' | b'=' | b'.' | b'_' | b'*' | b'#' | b'?' | b'~' | b'+' | DOTS => {
                return self.symbols(start);
            }
            b'\'' | b'"' if self.empty_string().is_some() => {
                return self.push(Kind::Mark, 0, start);
            }
            b'\\' => return self.latex(start),
            // A terminal's colour code.
            0x1b => {
                self.take(|byte| {
                    byte == 0x1b || byte == b'[' || byte == b';' || byte.is_ascii_digit()
                });
                self.at += usize::from(self.byte(self.at) == b'm');
                return;
            }
            b'\n' | b'\r' => {
                self.at += 1 + usize::from([byte, after] == *b"\r\n");
                self.push(Kind::Break, self.line, start);
                (self.line, self.line_start) = (self.line + 1, self.at);
                return;
            }
            b'(' | b'[' | b'{' | b'<' => Some(Kind::Open),
            b')' | b']' | b'}' | b'>' => Some(Kind::Close),
            b',' => Some(Kind::Comma),
            b';' => Some(Kind::Semicolon),
            b'\t' | b'&' => Some(Kind::Tab),
            b'|' => Some(Kind::Bar),
            b':' => Some(Kind::Colon),
            // Chinese has no spaces, so a phrase is one word, known by its first character.
            0x80.. => {
                self.take(|byte| !byte.is_ascii());
                return self.push(Kind::Word, hash(&[byte]), start);
            }
            _ => None,
        };
        self.at += 1;
        if let Some(kind) = kind {
            self.push(kind, 0, start);
        }
    }

    /// `(12,34)`, which is most of a large answer file. It would be found among the tokens later,
    /// but five of them for each square would double the reader's time and memory.
    fn tight_pair(&mut self) -> Option<()> {
        let (pair, rest) = self.two_numbers(b',')?;
        self.push_pair(pair, rest.strip_prefix(b")")?);
        Some(())
    }

    /// `R1C2`. As two chess names it would be no knight's move.
    fn spreadsheet_pair(&mut self) -> Option<()> {
        let (pair, rest) = self.two_numbers(b'c')?;
        self.push_pair(pair, rest);
        Some(())
    }

    /// The numbers after the present byte with just `middle` between them, and the rest of the text.
    fn two_numbers(&self, middle: u8) -> Option<([i32; 2], &'a [u8])> {
        let (row, rest) = number::digits(&self.text[self.at + 1..]);
        let (between, rest) = rest.split_first()?;
        let (col, rest) = number::digits(rest);
        let is_pair = between.eq_ignore_ascii_case(&middle) && !row.is_empty() && !col.is_empty();
        is_pair.then(|| ([value_of(row), value_of(col)], rest))
    }

    fn push_pair(&mut self, [row, col]: [i32; 2], rest: &[u8]) {
        self.at = self.text.len() - rest.len();
        self.push(Kind::Row, row, self.at);
        self.push(Kind::Col, col, self.at);
    }

    /// `''` or `" "` as an element of an array. In a CSV file it is only an empty field.
    fn empty_string(&mut self) -> Option<()> {
        let (quote, rest) = self.text[self.at..].split_first()?;
        let spaces = rest.iter().take_while(|&&byte| byte == b' ').count();
        let is_element = self.has_brackets
            && b"[, ".contains(&self.byte(self.at.wrapping_sub(1)))
            && rest.get(spaces) == Some(quote)
            && b"], \r\n".contains(rest.get(spaces + 1)?);
        is_element.then(|| self.at += spaces + 2)
    }

    fn number(&mut self, start: usize) {
        let (value, len) = number::read(&self.text[self.at..]);
        self.at += len;
        match value {
            Some(value) if self.text[start] == b'-' => self.push(Kind::Number, -value, start),
            Some(value) => self.push(Kind::Number, value, start),
            None => self.push(Kind::Word, 0, start),
        }
    }

    fn letters(&mut self, start: usize) {
        let follows_number = self.tokens.last().is_some_and(|token| token.kind == Kind::Number)
            && self.byte(start.wrapping_sub(1)).is_ascii_digit();
        let letters = self.take(|byte| byte.is_ascii_alphabetic());
        let after = self.byte(self.at);
        // The knight's letter, in English, German, French or Dutch.
        let file = match letters {
            [b'N' | b'K' | b'S', b'x', file @ ..]
            | [b'K', b't', file @ ..]
            | [b'N' | b'K' | b'S' | b'C' | b'P', file @ ..]
                if file.first().is_some_and(u8::is_ascii_lowercase) =>
            {
                file
            }
            _ => letters,
        };
        let is =
            |words: &[&str]| words.iter().any(|word| letters.eq_ignore_ascii_case(word.as_bytes()));
        if is(&["x"]) && (follows_number || !after.is_ascii_digit()) {
            self.push(Kind::Times, 0, start);
        } else if after.is_ascii_digit()
            && file.len() <= if self.text.len() > LONG_TEXT { 7 } else { 3 }
        {
            let rank = value_of(self.take(|byte| byte.is_ascii_digit()));
            // NumPy prints each number of a list as `np.int64(12)`.
            if !(is(&["int"]) && self.byte(self.at) == b'(') {
                let col = file_index(file.iter().map(u8::to_ascii_lowercase)).unwrap_or_default();
                self.push(Kind::File, col.min(i32::MAX as u64) as i32, start);
                self.push(Kind::Rank, rank, start);
            }
        } else if is(&["nan", "na", "none", "null", "nil", "xx"]) {
            self.push(Kind::Mark, 0, start);
        } else if is(&["n"]) && after == b'/' && self.byte(self.at + 1).eq_ignore_ascii_case(&b'a')
        {
            self.at += 2;
            self.push(Kind::Mark, 0, start);
        } else if is(&["np"]) && after == b'.' {
            self.at += 1;
        } else {
            // A type such as `Int64` is one word, but the number in `Step12` is a number.
            if letters.len() > 2 && letters[letters.len() - 3..].eq_ignore_ascii_case(b"int") {
                self.take(|byte| byte.is_ascii_digit());
            }
            self.push(Kind::Word, hash(letters), start);
        }
    }

    /// A run of dashes, dots and the like: a mark, a rule, an arrow or emphasis.
    fn symbols(&mut self, start: usize) {
        let (before, symbol) = (self.byte(start.wrapping_sub(1)), self.byte(start));
        let len = self.take(|byte| byte == symbol).len();
        let after = self.byte(self.at);
        let is_dash = matches!(symbol, b'-' | b'=');
        let is_joint = |byte| matches!(byte, b'+' | b':');
        if is_dash && after == b'>' {
            self.at += 1;
        } else if symbol == b'*' && len == 1 && before.is_ascii_digit() && after.is_ascii_digit() {
            self.push(Kind::Times, 0, start);
        } else if before.is_ascii_alphanumeric()
            || after.is_ascii_alphanumeric()
            || (symbol == b'=' && len == 1)
        {
            // Emphasis, a hyphen or an assignment.
        } else if symbol == b'+'
            || len > 3
            || is_dash
                && (len == 3 || is_joint(before) || is_joint(after) || [before, after] == *b"||")
        {
            self.push(Kind::Rule, 0, start);
        } else if symbol == b'*' {
            self.push(Kind::Times, 0, start);
        } else if symbol == b'.' && len == 3 || symbol == DOTS {
            self.push(Kind::Mark, ELLIPSIS, start);
        } else {
            self.push(Kind::Mark, if is_dash { DASHES } else { 0 }, start);
        }
    }

    fn latex(&mut self, start: usize) {
        self.at += 1;
        match self.take(|byte| byte.is_ascii_alphabetic()) {
            b"" if self.byte(self.at) == b'\\' => {
                self.at += 1;
                self.push(Kind::Break, self.line, start);
            }
            // `\[`, `\,` and the like.
            b"" => self.at += usize::from(self.byte(self.at).is_ascii_punctuation()),
            b"cdot" | b"times" | b"bullet" => self.push(Kind::Mark, 0, start),
            b"begin" | b"end" | b"cline" | b"caption" | b"label" | b"cellcolor" | b"hspace" => {
                let mut depth = 0;
                while self.at < self.text.len()
                    && (depth > 0 || matches!(self.byte(self.at), b'{' | b'['))
                {
                    match self.byte(self.at) {
                        b'{' | b'[' => depth += 1,
                        b'}' | b']' => depth -= 1,
                        b'\n' | b'\r' => break,
                        _ => {}
                    }
                    self.at += 1;
                }
            }
            _ => {}
        }
    }
}
