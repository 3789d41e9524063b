//! A route's text, a chunk at a time.

use super::argument::{self, FormatName, Whole};
use super::{Argument, JsResult, route::RouteHandle};
use crate::format::write::Drawing;
use crate::format::write::poster::Poster;
use crate::format::{Export, Format};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Writer(Export);

#[wasm_bindgen]
impl RouteHandle {
    pub fn write(&self, format: Ts<FormatName>) -> JsResult<Writer> {
        Ok(Writer(Export::new(&self.tour()?, format.read()?)?))
    }

    pub fn slice(
        &self,
        format: Ts<FormatName>,
        first: Ts<Whole>,
        count: Ts<Whole>,
    ) -> JsResult<Writer> {
        Ok(Writer(Export::slice(&self.tour()?, format.read()?, first.read()?, count.read()?)?))
    }

    pub fn draw(&self, drawing: Ts<Drawing>) -> JsResult<Writer> {
        let drawing = argument::read(drawing.js_value(), "this is not a drawing")?;
        Ok(Writer(Export::drawing(&self.route, drawing)?))
    }

    pub fn poster(&self, poster: Ts<Poster>) -> JsResult<String> {
        let poster: Poster = argument::read(poster.js_value(), "this is not a poster")?;
        Format::Svg.admit(self.route.len())?;
        Ok(poster.paths(&self.route))
    }
}

#[wasm_bindgen]
impl Writer {
    pub fn next(&mut self) -> JsResult<Option<js_sys::Uint8Array>> {
        Ok(self.0.next_chunk().map(Into::into))
    }

    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
