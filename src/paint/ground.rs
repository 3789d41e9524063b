//! The squares themselves: chequered, and perhaps tinted to make a point.

use super::{Sheet, palette::Colours, rise, weight};
use crate::board::existence::{is_on_inner_line, no_tour};
use crate::board::{Board, Square};
use crate::format::colour::{Rgb, mix};

/// The squares to pick out.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Tint {
    CornerColour,
    OuterLines,
    /// Those on which a tour begins.
    Starts,
}

impl Tint {
    fn covers(self, board: Board, square: Square) -> bool {
        match self {
            Self::CornerColour => square.has_corner_colour(),
            Self::OuterLines => !is_on_inner_line(board, square),
            Self::Starts => no_tour(board, square).is_none(),
        }
    }
}

/// The colours of a light and a dark square. They merge as squares get small, where a chequer
/// would only shimmer.
pub(super) fn squares(colours: &Colours, sheet: &Sheet) -> [Rgb; 2] {
    colours
        .theme
        .squares
        .map(|colour| mix(colours.paper(), colour, weight(rise(sheet.apparent_cell(), 6.0, 18.0))))
}

/// As in chess, a1 is dark.
pub(super) fn is_dark(board: Board, row: u32, col: u32) -> bool {
    (board.rows() - row + col) % 2 == 1
}

pub(super) fn paint(board: Board, tint: Option<Tint>, colours: &Colours, sheet: &mut Sheet) {
    let squares = squares(colours, sheet);
    let tint_weight = weight(rise(sheet.apparent_cell(), 4.0, 10.0));
    let tint = tint.filter(|_| tint_weight > 0);
    sheet.fill_with(&sheet.squares(0), |row, col| {
        let square = Square::new(row, col);
        let shade = usize::from(is_dark(board, row, col));
        let plain = squares[shade];
        match tint {
            Some(tint) if tint.covers(board, square) => {
                mix(plain, colours.tints[0][shade], tint_weight)
            }
            _ => plain,
        }
    });
}
