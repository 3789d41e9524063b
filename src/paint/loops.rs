//! Loop merging caught half way: several loops on one board, each in a colour of its own.

use super::lines::{MARGIN, Pen, centre};
use super::{Sheet, ground, palette::Colours, shape, weight};
use crate::board::{Board, MOVES, Shape, Square};
use crate::format::colour::mix;

/// The colour of each square and the move out of it, row by row.
pub(crate) struct Loops(Vec<Option<(u8, Option<u8>)>>);

impl Loops {
    /// Takes each loop's squares, which are on the board, with any number for its colour.
    pub fn new<'a>(
        board: Board,
        loops: impl Iterator<Item = (&'a [Square], u32)>,
        first_is_path: bool,
    ) -> Self {
        let mut table = vec![None; board.area() as usize];
        for (index, (squares, colour)) in loops.enumerate() {
            let home = squares.first().filter(|_| index > 0 || !first_is_path);
            for (step, &from) in squares.iter().enumerate() {
                let onward = squares.get(step + 1).or(home).and_then(|&to| {
                    MOVES.iter().position(|&offset| board.shifted(from, offset) == Some(to))
                });
                table[board.index(from)] = Some((colour as u8, onward.map(|onward| onward as u8)));
            }
        }
        Self(table)
    }

    pub(super) fn paint(
        &self,
        shape: &Shape,
        colours: &Colours,
        line_share: f32,
        sheet: &mut Sheet,
    ) {
        let board = shape.board();
        let at = |row, col| {
            let (colour, onward) = self.0[board.index(Square::new(row, col))]?;
            Some((colours.parts[usize::from(colour) % colours.parts.len()], onward))
        };
        let (squares, strength) = (ground::squares(colours, sheet), weight(0.8 - 0.7 * line_share));
        sheet.fill_with(&sheet.squares(0), |row, col| {
            let plain = squares[usize::from(ground::is_dark(board, row, col))];
            at(row, col).map_or(plain, |(colour, _)| mix(plain, colour, strength))
        });
        shape::paint(shape, None, true, colours, sheet);
        if line_share == 0.0 {
            return;
        }
        let (mut pen, near) = (Pen::new(sheet, line_share), sheet.squares(MARGIN));
        for row in near.rows {
            for col in near.cols.clone() {
                if let Some((colour, onward)) = at(row, col) {
                    let at = (centre(&sheet.x, col), centre(&sheet.y, row));
                    pen.draw(sheet, at, onward, colour);
                }
            }
        }
    }
}
