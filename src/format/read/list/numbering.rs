//! Finds the move numbers that are printed beside the squares of a list, and checks their order.

use super::Item;
use crate::format::read::scan::{Token, numbers};
use crate::format::read::{Remark, text::Text};
use std::cmp::Reverse;

/// How far from its square a move number is looked for.
const REACH: usize = 60;

/// Each square's move number. Of the positions beside a square, it takes the one where the numbers
/// most often count up by one.
pub fn move_numbers<'a>(text: &'a Text, items: &'a [Item]) -> impl Iterator<Item = Token> + 'a {
    // A place counts the numbers before the square from -1, and those after it from 0.
    let numbers_at = move |place: isize| {
        (0..items.len()).map_while(move |i| {
            let (at, end) = (items[i].at as usize, items[i].end as usize);
            let range = match place {
                ..0 => {
                    i.checked_sub(1).map_or(at.saturating_sub(REACH), |i| items[i].end as usize)..at
                }
                _ => {
                    end..items
                        .get(i + 1)
                        .map_or(text.bytes.len().min(end + REACH), |it| it.at as usize)
                }
            };
            let found: Vec<_> = numbers(&text.bytes, range, false).take(REACH).collect();
            let index =
                if place < 0 { found.len().checked_add_signed(place)? } else { place as usize };
            found.get(index).map(|it| it.0).filter(|number| number.value >= 0)
        })
    };
    let in_turn = |place| {
        let sample: Vec<_> = numbers_at(place).take(40).collect();
        sample.windows(2).filter(|two| two[1].value - 1 == two[0].value).count()
    };
    let scores = [-1, -2, -3, -4, 0, 1, 2].map(|place| (in_turn(place), place));
    let best = scores.into_iter().min_by_key(|&(score, _)| Reverse(score));
    let place = best.filter(|&(score, _)| 2 * score >= items.len().clamp(2, 40)).map(|it| it.1);
    place.into_iter().flat_map(numbers_at)
}

/// The first move number that is out of order. A list counts from 0 or 1, or 2 under a named start.
pub fn first_skip(
    text: &Text,
    mut numbers: impl Iterator<Item = Token>,
    mut due: u32,
) -> Option<Remark> {
    let found = numbers.find(|number| {
        due += 1;
        number.value as u32 != due - 1
    })?;
    let place = text.place(found.at as usize..text.end_of(found.at));
    Some(Remark::MoveNumberSkips { line: place.line, found: place.text, expected: due - 1 })
}
