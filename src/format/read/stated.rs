//! The size that a text gives for its board, in a title or in an echo of the input.

use super::tokens::{Kind, Line};
use crate::Board;

/// A size that stands in the text.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub board: Board,
    /// Whether it is written as a size. Bare numbers might be something else.
    pub is_certain: bool,
}

/// `8x8` anywhere in the lines, or an echo of the program's input.
pub(super) fn stated_size(lines: &[Line]) -> Option<Stated> {
    let board =
        |rows: i32, cols: i32| Board::new(rows.try_into().ok()?, cols.try_into().ok()?).ok();
    let mut threes = lines.iter().flat_map(|line| line.tokens.windows(3));
    if let Some(size) = threes.find(|three| {
        three.iter().map(|token| token.kind).eq([Kind::Number, Kind::Times, Kind::Number])
    }) {
        return board(size[0].value, size[2].value).map(|board| Stated { board, is_certain: true });
    }
    let bare = lines.iter().filter(|line| !line.has(Kind::Word)).flat_map(|line| line.tokens);
    let echo: Vec<_> = bare
        .filter(|token| matches!(token.kind, Kind::Number | Kind::Row | Kind::Col))
        .map(|token| token.value)
        .take(5)
        .collect();
    match echo[..] {
        [side] | [side, _, _] => board(side, side),
        [rows, cols] | [rows, cols, _, _] => board(rows, cols),
        _ => None,
    }
    .filter(|board| board.rows().min(board.cols()) > 2)
    .map(|board| Stated { board, is_certain: false })
}
