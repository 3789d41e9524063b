//! A summary of the text between two numbers: enough to tell whether two such gaps have the same
//! format. The reader never interprets the words in them.

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    /// Hashes of its letters (with `:`, `=` and `?`) and of its other signs. 0 if there are none.
    pub words: u16,
    pub signs: u8,
    flags: u8,
}

/// Whether it has a line end, ends in an opening bracket, or has a closing one.
pub const BREAKS: u8 = 1;
pub const OPENS: u8 = 2;
pub const CLOSES: u8 = 4;

impl Gap {
    /// Between chess names, digits are move numbers.
    #[inline(always)]
    pub fn of(bytes: &[u8], has_move_numbers: bool) -> Self {
        let (mut gap, mut last) = (Self::default(), 0);
        for &byte in bytes {
            match byte {
                b' ' | b'\t' | b'"' | b'\'' => {}
                b'\r' | b'\n' => gap.flags |= BREAKS,
                b'0'..=b'9' if has_move_numbers => {}
                // Bytes that could not be decoded repeat one letter, as often as chance has it.
                128.. if byte == last => {}
                b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b':' | b'=' | b'?' | 128.. => {
                    gap.words = gap.words.wrapping_mul(251).wrapping_add(byte.into()).max(1);
                    gap.flags &= !OPENS;
                }
                _ => {
                    gap.signs = gap.signs.wrapping_mul(37).wrapping_add(byte).max(1);
                    gap.flags &= !OPENS;
                    gap.flags |= OPENS * u8::from(matches!(byte, b'(' | b'[' | b'{' | b'<'));
                    gap.flags |= CLOSES * u8::from(matches!(byte, b')' | b']' | b'}' | b'>'));
                }
            }
            last = byte;
        }
        gap
    }

    pub fn has(self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}
