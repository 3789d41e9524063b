//! Folds Unicode punctuation and boxes into ASCII, so that the lexer can work on bytes.

use crate::notation::narrow;
use std::borrow::Cow;

/// The text with one byte for each character, which plays the same part. A letter outside ASCII
/// becomes a byte outside it.
pub fn ascii(text: &str) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return text.as_bytes().into();
    }
    let byte = |c| match narrow(c) {
        c if c.is_ascii() => c as u8,
        '×' | '✕' | '✗' => b'*',
        '−' | '–' | '—' => b'-',
        '·' | '•' | '∙' | '⋅' | '□' | '■' | '○' | '。' => b'.',
        '…' => DOTS,
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => b'|',
        '【' | '〔' | '〈' | '⟨' | '《' | '⎡' | '⎢' | '⎣' => b'[',
        '】' | '〕' | '〉' | '⟩' | '》' | '⎤' | '⎥' | '⎦' => b']',
        '\u{2500}'..='\u{257f}' => b'+',
        // Spaces, quotes, arrows, chess pieces and other symbols.
        '\u{2000}'..='\u{2bff}' => b' ',
        _ => 0x80 | c as u8,
    };
    text.trim_start_matches('\u{feff}').chars().map(byte).collect::<Vec<_>>().into()
}

/// Stands for `…`. No text has this byte for its own sake.
pub const DOTS: u8 = 0x7f;
