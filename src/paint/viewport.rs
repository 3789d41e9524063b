//! The window on the board, and which picture suits its distance.

use super::rise;
use crate::board::Board;

/// A window on the board, in device pixels.
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    /// The board's column and row at the top left corner. They may be fractional or negative.
    pub left: f64,
    pub top: f64,
    /// The two differ only where a thin board is stretched to stay visible.
    pub cell_width: f64,
    pub cell_height: f64,
    /// Device pixels to a CSS pixel.
    pub density: f64,
    /// The rows of pixels to paint, if not all. A large picture is painted a band at a time.
    pub band: Option<(u32, u32)>,
}

impl Viewport {
    fn cell(&self) -> f64 {
        self.cell_width.min(self.cell_height)
    }

    pub(super) fn squares_in_view(&self, board: Board) -> f64 {
        let across =
            |pixels: u32, cell: f64, side: u32| (f64::from(pixels) / cell).min(side.into());
        across(self.width, self.cell_width, board.cols())
            * across(self.height, self.cell_height, board.rows())
    }

    /// How far the picture has changed from colours (0) to lines (1). Lines need a few pixels a
    /// square to be seen, and on a screen there must be few enough of them to draw in a frame.
    /// Only lines are coloured by direction, so that look keeps them even where they blur together.
    pub(super) fn line_share(&self, board: Board, by_direction: bool) -> f32 {
        let squares = self.squares_in_view(board);
        // A board of up to 200×200 always shows its path.
        let is_exempt = self.band.is_some() || board.area() <= 40_000;
        let few_enough = if is_exempt { 1.0 } else { rise(squares, 34_000.0, 24_000.0) };
        let (first_seen, clear) = if by_direction { (1.0, 1.3) } else { (2.0, 2.7) };
        rise(self.cell(), first_seen, clear).min(few_enough)
    }
}
