//! A tour as one path for a pen plotter. A unit is a millimetre, because some plotter programs
//! ignore the view box.

use super::{CHUNK, Section};
use crate::tour::route::Route;
use std::io::Write;

/// The longer side of the drawing in millimetres, which fits A4 and Letter.
const LONGER_SIDE: u32 = 190;
/// In smaller squares than 2 mm a pen's lines run together, so a large board outgrows the sheet.
const SQUARE_SIDES: (u32, u32) = (2, 20);

#[derive(Default)]
pub(super) struct Plot {
    written: u64,
}

impl Section for Plot {
    fn write(&mut self, route: &Route, out: &mut Vec<u8>) -> u64 {
        let count = CHUNK.min(route.len() - self.written);
        if count == 0 {
            return 0;
        }
        // The first square's centre is a whole square from the edge, so every number is whole.
        let (across, down) = (route.board().cols() + 1, route.board().rows() + 1);
        let side = (LONGER_SIDE / across.max(down)).clamp(SQUARE_SIDES.0, SQUARE_SIDES.1);
        if self.written == 0 {
            let (width, height) = (across * side, down * side);
            put!(
                out,
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">
<path fill="none" stroke="black" stroke-width="0.4" stroke-linecap="round" stroke-linejoin="round" d=""#
            );
        }
        for (square, index) in
            route.squares(self.written, count as usize).iter().zip(self.written..)
        {
            let command = if index == 0 { 'M' } else { 'L' };
            put!(out, "{command}{} {}", (square.col() + 1) * side, (square.row() + 1) * side);
        }
        self.written += count;
        if self.written == route.len() {
            put!(out, "{}\"/>\n</svg>\n", if route.is_closed() { "Z" } else { "" });
        }
        count
    }
}
