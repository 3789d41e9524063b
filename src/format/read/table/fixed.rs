//! Tables printed with `%3d` and nothing between, where the widest numbers run together.

/// The text with spaces put back, if its lines of digits are columns of one width.
pub fn respaced(text: &str) -> Option<String> {
    let is_row = |line: &str| {
        line.len() > 5 && line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
    };
    let rows = || text.lines().filter(|line| is_row(line));
    let (len, count) = (rows().next_back()?.len(), rows().count());
    let rows = || rows().filter(|row| row.len() == len);
    // Numbers run together only if the last step fills the width.
    let width = (2..10).find(|&width| {
        len.is_multiple_of(width)
            && count.saturating_mul(len / width).ilog10() as usize + 1 == width
    })?;
    let is_cell = |cell: &[u8]| {
        cell.trim_ascii_start().iter().all(u8::is_ascii_digit) && cell[width - 1] != b' '
    };
    if !rows().all(|row| row.as_bytes().chunks(width).all(is_cell)) {
        return None;
    }
    let mut spaced = String::new();
    for line in text.lines() {
        let cells = if is_row(line) && line.len() == len { len / width } else { 0 };
        spaced.extend((0..cells).flat_map(|i| [" ", &line[i * width..][..width]]));
        spaced.extend([&line[cells * width..], "\n"]);
    }
    Some(spaced)
}
