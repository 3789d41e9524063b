//! Puts a route's pixels on a canvas, or traces them for a drawing.

use super::{JsResult, argument, route::RouteHandle, to_js};
use crate::board::Square;
use crate::paint::{self, Key, Picture, Sheet};
use js_sys::BigUint64Array;
use serde::Serialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

#[derive(Serialize, Tsify)]
pub struct Painted {
    key: Key,
    plated: Option<Plated>,
}

/// The squares that may have plates: their top left, their columns, and their steps row by row.
#[derive(Serialize, Tsify)]
struct Plated {
    corner: Square,
    cols: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    steps: BigUint64Array,
}

thread_local! {
    static SHEET: RefCell<Sheet> = RefCell::default();
}

#[wasm_bindgen]
impl RouteHandle {
    /// Paints the board's part of a viewport that begins at a pixel of the canvas, and gives what
    /// JS needs to write on top.
    pub fn paint(
        &self,
        canvas: &CanvasRenderingContext2d,
        left: u32,
        top: u32,
        picture: Ts<Picture>,
    ) -> JsResult<Ts<Painted>> {
        let picture: Picture = argument::read(picture.js_value(), "this is not a picture")?;
        SHEET.with_borrow_mut(|sheet| {
            let key = paint::paint(&self.route, &self.layers, &picture, sheet);
            if sheet.is_empty() {
                return Ok(to_js(&Painted { key, plated: None }));
            }
            let (x, y, bytes) = sheet.image();
            let image = ImageData::new_with_u8_clamped_array(Clamped(bytes), sheet.width() as u32)?;
            canvas.put_image_data(&image, (left + x).into(), (top + y).into())?;
            let plated = picture.plates.map(|_| sheet.squares(0)).map(|rect| Plated {
                corner: Square::new(rect.rows.start, rect.cols.start),
                cols: rect.cols.len() as u32,
                steps: self.route.steps(&rect)[..].into(),
            });
            Ok(to_js(&Painted { key, plated }))
        })
    }

    /// The board's part of a viewport as SVG shapes, without the route's own path and numbers.
    pub fn trace(&self, picture: Ts<Picture>) -> JsResult<String> {
        let picture = argument::read(picture.js_value(), "this is not a picture")?;
        Ok(paint::trace(&self.route, &self.layers, &picture))
    }
}
