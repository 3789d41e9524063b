//! Finds the tables about the knight's moves that programs print beside a tour: the eight offsets,
//! and the count of onward moves from each square. Their numbers are small, and would pass for
//! coordinates, so they are blanked before the text is read.

use super::list::is_move;
use super::scan::numbers;
use super::text::is_line_end;
use crate::board::{Board, MOVES};
use std::ops::Range;

/// A table of counts is not looked for in longer lines, or in more of them.
const LONGEST: usize = 1000;

pub fn tables(bytes: &[u8]) -> Vec<Range<usize>> {
    [offsets(bytes), onward_counts(bytes)].concat()
}

/// All eight offsets together: in pairs, in numbered pairs, or as one array for each axis.
fn offsets(bytes: &[u8]) -> Vec<Range<usize>> {
    let (mut found, mut recent) = (Vec::new(), Vec::new());
    let has_sign = bytes.contains(&b'-');
    for number in numbers(bytes, 0..if has_sign { bytes.len() } else { 0 }, true) {
        recent.drain(..if recent.len() > 100 { 70 } else { 0 });
        recent.push(number);
        if !matches!(number.0.value, -2 | -1 | 1 | 2) {
            continue;
        }
        // The count of numbers, the places of the first offset's two, and the distance to the next.
        // An array may have its length, 8, before it.
        let forms = [(16, [0, 1], 2), (24, [1, 2], 3), (16, [0, 8], 1), (17, [0, 9], 1)];
        let first = forms.into_iter().find_map(|(count, places, stride)| {
            let own = &recent[recent.len().checked_sub(count)?..];
            let offset = |i: usize| places.map(|place| own[place + i * stride].0.value);
            MOVES.iter().all(|&(y, x)| (0..8).any(|i| offset(i) == [y, x])).then_some(own[0].0.at)
        });
        if let Some(first) = first {
            found.push(first as usize..number.1);
            recent.clear();
        }
    }
    found
}

/// Lines of as many single digits each, none of them more than the moves from its square.
fn onward_counts(bytes: &[u8]) -> Vec<Range<usize>> {
    let (mut found, mut rows, mut at) = (Vec::new(), Vec::<Vec<u8>>::new(), 0);
    let mut range = 0..0;
    for line in bytes.split_inclusive(|&byte| byte == b'\n').chain([&[][..]]) {
        let row = digits(line);
        if rows.first().is_some_and(|first| row.as_ref().is_none_or(|it| it.len() != first.len())) {
            found.extend(are_counts(&rows).then_some(range.clone()));
            rows.clear();
        }
        range = if rows.is_empty() { at } else { range.start }..at + line.len();
        rows.extend(row.filter(|_| rows.len() <= LONGEST));
        at += line.len();
    }
    found
}

/// The numbers of a line, if it has no words and at least three numbers, all of one digit.
fn digits(line: &[u8]) -> Option<Vec<u8>> {
    let is_plain = |byte: &u8| is_line_end(*byte) || b" \t,;|[]{}012345678".contains(byte);
    let is_row = line.len() <= LONGEST
        && line.iter().all(is_plain)
        && !line.windows(2).any(|two| two.iter().all(u8::is_ascii_digit));
    let row = line.iter().filter(|it| it.is_ascii_digit()).map(|digit| digit - b'0');
    is_row.then(|| Vec::from_iter(row)).filter(|row| row.len() > 2)
}

fn are_counts(rows: &[Vec<u8>]) -> bool {
    let (board, cells) = (Board::part(rows.len() as u32, rows[0].len() as u32), rows.concat());
    let fits = |(square, &count)| usize::from(count) <= board.moves_from(square).count();
    // A route that has just begun has small numbers too, but each only once.
    let repeats = (1..=8).map(|it| cells.iter().filter(|&&count| count == it).skip(1).count());
    // So has a list of squares on a small board, but that makes knight's moves.
    let pairs = Vec::from_iter(cells.chunks_exact(2).map(|two| (two[0].into(), two[1].into())));
    let moves = pairs.windows(2).filter(|two| is_move(two[0], two[1])).count();
    (3..=LONGEST).contains(&rows.len())
        && board.squares().zip(&cells).all(fits)
        && repeats.sum::<usize>() > 2
        && 3 * moves < 2 * pairs.len()
}
