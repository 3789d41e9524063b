//! Which encoding a file is in. The shells bring the decoders: a browser has its own.

use super::Unreadable;

/// The text in `bytes`. `decoder` takes an encoding's standard label, and fails on malformed input.
pub(crate) fn decode<T>(
    bytes: &[u8],
    decoder: impl Fn(&str) -> Option<T>,
) -> Result<T, Unreadable> {
    // A tour is mostly ASCII, so UTF-16 without a byte-order mark shows in where its zeros lie.
    let zeros =
        |parity| bytes.iter().take(400).skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let labels: &[_] = match bytes {
        [0xff, 0xfe, ..] => &["utf-16le"],
        [0xfe, 0xff, ..] => &["utf-16be"],
        _ if zeros(1) > 4 * zeros(0) + 1 => &["utf-16le"],
        _ if zeros(0) > 4 * zeros(1) + 1 => &["utf-16be"],
        _ if zeros(0) + zeros(1) > 2 => &[],
        _ => &["utf-8", "gbk", "windows-1252"],
    };
    labels.iter().find_map(|label| decoder(label)).ok_or(Unreadable::UnknownEncoding)
}
