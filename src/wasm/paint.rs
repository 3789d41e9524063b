//! Puts a walk's pixels on a canvas.

use super::{Answer, from_js, to_js, walk::Walk};
use crate::Square;
use crate::view::{self, Scene, Sheet};
use serde::Serialize;
use std::cell::RefCell;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

#[derive(Serialize)]
struct Painted {
    key: view::Key,
    /// The squares that have plates: their top left, their columns, and their steps row by row.
    corner: Square,
    cols: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    steps: JsValue,
}

thread_local! {
    static SHEET: RefCell<Sheet> = RefCell::default();
}

#[wasm_bindgen]
impl Walk {
    /// Paints the board's part of a viewport that begins `at` a pixel of the canvas, and gives
    /// what JS needs to write on top.
    pub fn paint(&self, canvas: &CanvasRenderingContext2d, at: JsValue, scene: JsValue) -> Answer {
        let ((left, top), scene): ((u32, u32), Scene) = (from_js(at)?, from_js(scene)?);
        SHEET.with_borrow_mut(|sheet| {
            let key = view::paint(&self.route, self.effort.as_deref(), &scene, sheet);
            let mut painted =
                Painted { key, corner: Square::default(), cols: 0, steps: JsValue::UNDEFINED };
            if !sheet.is_empty() {
                let (x, y, bytes) = sheet.image();
                let image =
                    ImageData::new_with_u8_clamped_array(Clamped(bytes), sheet.width() as u32)?;
                canvas.put_image_data(&image, (left + x).into(), (top + y).into())?;
                if scene.plates.is_some() {
                    let rect = sheet.squares(0);
                    painted.corner = Square::new(rect.rows.start, rect.cols.start);
                    painted.cols = rect.cols.len() as u32;
                    painted.steps =
                        js_sys::BigUint64Array::from(&self.route.steps(&rect)[..]).into();
                }
            }
            to_js(&painted)
        })
    }
}
