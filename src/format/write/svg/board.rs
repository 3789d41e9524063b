//! What comes before the route in a picture: the title, the squares and the holes.

use super::{NUMBERED_UP_TO, Svg};
use crate::tour::route::Route;
use std::io::Write;

/// The longer side of the picture in pixels, if its squares then have a useful size.
const PIXELS: u32 = 800;

impl Svg {
    pub(super) fn open(&self, route: &Route, out: &mut Vec<u8>) {
        if self.drawing.is_whole_file {
            self.begin_file(route, out);
        }
        if route.shape().has_holes() {
            // The page has its own look for holes, but the reader finds them here.
            let fill = if self.drawing.is_whole_file { "#fff" } else { "none" };
            put!(out, r#"<path id="holes" fill="{fill}" d=""#);
            for hole in route.shape().holes() {
                put!(out, "M{} {}h100v100h-100z", hole.col() * 100, hole.row() * 100);
            }
            put!(out, "\"/>\n");
        }
        put!(
            out,
            r##"<g fill="none" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round">
"##,
            if self.length <= NUMBERED_UP_TO { 8 } else { 20 },
        );
    }

    fn begin_file(&self, route: &Route, out: &mut Vec<u8>) {
        let board = self.board;
        let (width, height) = (board.cols() * 100, board.rows() * 100);
        let cell = (PIXELS / board.rows().max(board.cols())).clamp(6, 80);
        let kind = if route.is_closed() { "Closed" } else { "Open" };
        let [light, dark] = self.theme.squares;
        put!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" role="img">
<title>{kind} knight's tour of the {board} board from {}</title>
<defs><pattern id="squares" width="200" height="200" patternUnits="userSpaceOnUse"><path d="M100 0h100v100H0v100h100z" fill="#{dark:06x}"/></pattern></defs>
<rect width="{width}" height="{height}" fill="#{light:06x}"/>
<rect width="{width}" height="{height}" fill="url(#squares)"/>
"##,
            board.cols() * cell,
            board.rows() * cell,
            self.start,
        );
    }
}
