//! A size that was typed at a prompt, or printed after a label: `Rows: 5`, `Enter board size: 8`.
//!
//! Only the words tell such a number from a start or a count, so this knows English and Chinese.

use crate::board::Board;
use crate::board::notation::narrow;
use crate::format::read::scan::numbers;
use crate::format::read::text::{Text, is_line_end};
use std::ops::Range;

const ROWS: [&str; 5] = ["rows", "row count", "height", "行数", "高"];
const COLUMNS: [&str; 6] = ["columns", "column count", "cols", "width", "列数", "宽"];
const SIZE: [&str; 9] =
    ["size", "boardsize", "dimension", "dimensions", "side", "大小", "尺寸", "规模", "边长"];
/// These name the board only if nothing else in the label says what is asked.
const BOARD: [&str; 4] = ["board", "chessboard", "棋盘", "阶"];
/// With these, the number is a square, a limit, or the size or count of something else.
const OTHER: [&str; 23] = [
    "start",
    "starting",
    "initial",
    "position",
    "max",
    "maximum",
    "min",
    "minimum",
    "least",
    "most",
    "path",
    "stack",
    "block",
    "file",
    "solutions",
    "tours",
    "moves",
    "steps",
    "起",
    "初始",
    "位置",
    "最大",
    "最小",
];

/// Which sides a label asks for.
#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Rows,
    Columns,
    /// One number for a square board, or two: the rows, then the columns.
    Both,
    ColumnsFirst,
    /// `m` or `n` alone. If the other follows, they are the rows and the columns.
    Letter(char),
}

/// The last size that the prompts in a range were given, and where its last number ends.
pub fn size(text: &Text, range: Range<usize>) -> Option<(Board, usize)> {
    let (mut size, mut before) = (None, None::<(Asked, u32)>);
    for Answer { label, values, end } in answers(text, range) {
        let Some(asked) = asked(&label) else { continue };
        let (first, second) = (values[0], values[(values.len() + 1) % 2]);
        let sides = match (before.take(), asked) {
            (Some((Asked::Rows, rows)), Asked::Columns) => Some((rows, first)),
            (Some((Asked::Columns, cols)), Asked::Rows) => Some((first, cols)),
            (Some((Asked::Letter(one), rows)), Asked::Letter(other)) if one != other => {
                Some((rows, first))
            }
            (_, Asked::Rows | Asked::Columns) => None,
            (_, Asked::ColumnsFirst) => Some((second, first)),
            _ => Some((first, second)),
        };
        before = Some((asked, first));
        let board = sides.and_then(|(rows, cols)| Board::new(rows, cols).ok());
        size = board.filter(|it| it.rows().min(it.cols()) > 2).map(|it| (it, end)).or(size);
    }
    size
}

struct Answer {
    /// The words before the numbers, without any hint in brackets, in small letters.
    label: String,
    /// There is at least one.
    values: Vec<u32>,
    end: usize,
}

/// Each row of numbers that follows a label.
fn answers(text: &Text, range: Range<usize>) -> Vec<Answer> {
    let span = text.span(range.clone());
    let mut chars = text.source[span.start as usize..span.end as usize].chars().map(narrow);
    let (mut answers, mut label, mut done) = (Vec::<Answer>::new(), String::new(), range.start);
    let (mut is_hint, mut is_open) = (false, false);
    for (number, end) in numbers(&text.bytes, range.clone(), false) {
        let gap = &text.bytes[done..number.at as usize];
        for (c, &byte) in chars.by_ref().take(end - done).collect::<Vec<_>>().into_iter().zip(gap) {
            is_hint = b"([".contains(&byte) || is_hint && !b")]\n".contains(&byte);
            // A colour code is blank in the bytes.
            label.extend(
                (!is_hint).then(|| if byte == b' ' { ' ' } else { c.to_ascii_lowercase() }),
            );
        }
        let after = &text.bytes[end..range.end];
        let is_range = [&b"-"[..], b"~", b"to "].iter().any(|sign| {
            gap.trim_ascii() == sign.trim_ascii()
                || (after.trim_ascii_start().strip_prefix(*sign))
                    .is_some_and(|rest| rest.first().is_some_and(u8::is_ascii_digit))
        });
        done = end;
        if is_hint || is_range {
            is_open = false;
            continue;
        }
        let label = std::mem::take(&mut label);
        let goes_on = matches!(gap.trim_ascii(), b"" | b"," | b"x" | b"X" | b"*" | b"by");
        match answers
            .last_mut()
            .filter(|_| is_open && goes_on && !gap.iter().any(|&it| is_line_end(it)))
        {
            Some(answer) => {
                answer.values.push(number.value as u32);
                answer.end = end;
            }
            None => answers.push(Answer { label, values: vec![number.value as u32], end }),
        }
        is_open = true;
    }
    answers
}

fn asked(label: &str) -> Option<Asked> {
    // With its input redirected, a program's prompts follow one another, and only the last counts.
    let is_sign = |c: char| c.is_whitespace() || ":=?>)]".contains(c);
    let words = label.trim_end_matches(is_sign);
    let own = words.rsplit([':', '?', '\n', '\r']).next()?;
    let list: Vec<_> =
        own.split(|c: char| !c.is_ascii_alphabetic()).filter(|it| !it.is_empty()).collect();
    let place = |names: &[&str]| {
        let is_there = |name: &&&str| !name.is_ascii() || name.contains(' ') || list.contains(name);
        names.iter().filter(is_there).filter_map(|name| own.find(name)).min()
    };
    let signs = &label[words.len()..];
    let is_limit = signs.trim_start().starts_with('>') && signs.contains('=') || own.ends_with('<');
    let is_named = |names: &[&str]| names.iter().any(|name| own.ends_with(name));
    let is_label = signs.contains([':', '=', '?', '>'])
        || [&SIZE[..], &ROWS, &COLUMNS, &[" is", "为", "是"]].into_iter().any(is_named);
    if is_limit || !is_label {
        return None;
    }
    let is_other = place(&OTHER).is_some();
    let letters: Vec<_> = list.iter().filter(|it| matches!(**it, "m" | "n")).collect();
    Some(match (place(&ROWS), place(&COLUMNS), &letters[..]) {
        // `Enter the size and the start: 8 0 0` begins with the size.
        _ if is_other && place(&SIZE).is_none_or(|size| Some(size) > place(&OTHER)) => return None,
        (Some(rows), Some(cols), _) if cols < rows => Asked::ColumnsFirst,
        (Some(_), Some(_), _) => Asked::Both,
        (Some(_), None, _) => Asked::Rows,
        (None, Some(_), _) => Asked::Columns,
        (.., [letter]) => Asked::Letter(letter.chars().next()?),
        (.., [_, _, ..]) => Asked::Both,
        _ if place(&SIZE).is_some() || is_named(&BOARD) && !signs.contains(['\n', '\r']) => {
            Asked::Both
        }
        _ => return None,
    })
}
