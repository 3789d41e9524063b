//! A tour's number as people type it.

use crate::board::notation::ungrouped;
use num_bigint::BigUint;

/// Reads `1000`, `1,000` or `1 000`. `None` unless it is a whole number from 1 to `last`.
pub(crate) fn parse_number(text: &str, last: &BigUint) -> Option<BigUint> {
    let digits = ungrouped(text);
    // Parsing takes quadratic time, so a number that is plainly too long is not parsed.
    let is_short = digits.trim_start_matches('0').len() as u64 <= last.bits();
    if !is_short || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok().filter(|number| *number != BigUint::ZERO && number <= last)
}
