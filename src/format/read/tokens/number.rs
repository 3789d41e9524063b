//! Numbers as programs print them.

/// Reads the number that begins the text, and gives its length. It may be printed as a float:
/// `12.`, `12.0`, `1.2e+01`. A fraction, a date or a time has no value.
#[inline]
pub fn read(text: &[u8]) -> (Option<i32>, usize) {
    let (whole, rest) = digits(text);
    match rest {
        [b'.', ..] | [b'e' | b'E', b'+', ..] => {
            let (value, rest) = float(whole, rest);
            (value, text.len() - rest.len())
        }
        [glue @ (b'-' | b'/' | b':'), ..] => {
            let len = rest.iter().take_while(|&byte| byte.is_ascii_digit() || byte == glue).count();
            let parts = rest[..len].split(|byte| byte == glue).filter(|part| !part.is_empty());
            let is_date = parts.count() > 1;
            if is_date { (None, whole.len() + len) } else { (Some(value_of(whole)), whole.len()) }
        }
        _ => (Some(value_of(whole)), whole.len()),
    }
}

/// The digits that begin the text, and the rest.
pub fn digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len()))
}

/// The value, if it is whole, and what follows its fraction and exponent.
fn float<'a>(whole: &[u8], rest: &'a [u8]) -> (Option<i32>, &'a [u8]) {
    let (fraction, rest) = digits(rest.strip_prefix(b".").unwrap_or(rest));
    let (exponent, rest) = match rest {
        [b'e' | b'E', b'+', rest @ ..] => digits(rest),
        _ => (&[][..], rest),
    };
    let exponent = value_of(exponent).min(20) as usize;
    let shifted = fraction.iter().chain(std::iter::repeat(&b'0')).take(exponent);
    let is_whole = fraction.iter().skip(exponent).all(|&digit| digit == b'0');
    (is_whole.then(|| value_of(whole.iter().chain(shifted))), rest)
}

/// It saturates.
pub fn value_of<'a>(digits: impl IntoIterator<Item = &'a u8>) -> i32 {
    let grow = |value: i64, digit: &u8| (value * 10 + i64::from(digit - b'0')).min(i32::MAX.into());
    digits.into_iter().fold(0, grow) as i32
}
