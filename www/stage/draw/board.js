// Draws the board with its path and numbers: the part of the picture that changes only with a step.

import { areaOf } from "../../state/squares.js";
import { clipTo, font, inksOf } from "./inks.js";
import { lastNumbered, lettering, shorten } from "./numbers.js";

/** @import { Picture } from "../../../lib/solver.js" */
/** @import { Camera } from "../../state/camera.js" */
/** @import { Scene } from "../../state/view.js" */

/**
 * @typedef {Pick<import("../../state/view.js").Style, "dark" | "path" | "look" | "inks"> & Pass} Paint
 * @typedef {object} Pass
 * @property {number} numbers Their opacity.
 * @property {number} density Device pixels to a CSS pixel.
 * @property {boolean} [draft] Whether speed matters more than single pixels.
 * @property {[number, number]} [band] The rows of device pixels to draw, if not all.
 */

/** What Rust is asked to paint. @param {Camera} camera @param {Scene} scene @param {Paint} paint @returns {Picture} */
export function pictureOf(camera, scene, { dark, path, look, numbers, density, band, draft }) {
  const { radius, stretch } = lettering(camera.cell, areaOf(camera.size));
  const through = lastNumbered(scene);
  return {
    viewport: {
      width: Math.round(camera.width * density),
      height: Math.round(camera.height * density),
      left: camera.colAt(0),
      top: camera.rowAt(0),
      cellWidth: camera.cellWidth * density,
      cellHeight: camera.cellHeight * density,
      density,
      band,
    },
    dark,
    look: { ...look, copies: scene.copies ?? 1, ...(scene.byDirection && { byDirection: true }) },
    reached: scene.reached,
    path,
    draft: Boolean(draft),
    plates:
      numbers > 0
        ? { radius: radius * density, stretch: stretch * density, opacity: numbers, through }
        : undefined,
    tint: scene.tint,
    parts: scene.parts,
  };
}

/**
 * @param {CanvasRenderingContext2D} pen Its origin is the corner of the camera's view.
 * @param {Camera} camera @param {Scene} scene @param {Paint} paint
 */
export function drawBoard(pen, camera, scene, paint) {
  const { dark, inks = inksOf(dark), numbers, density } = paint;
  const { type, characters, radius, stretch } = lettering(camera.cell, areaOf(camera.size));
  const through = lastNumbered(scene);
  const { e: right, f: down } = pen.getTransform();
  const picture = pictureOf(camera, scene, paint);
  const { key, plated } = scene.route.paint(pen, Math.round(right), Math.round(down), picture);
  if (!plated) return key;
  const { corner, cols, steps } = plated;

  pen.save();
  clipTo(pen, camera);
  Object.assign(pen, { font: font(type), fillStyle: inks.ink, globalAlpha: numbers });
  // Centring by the digits themselves, since fonts put their middle line in different places.
  pen.textBaseline = "alphabetic";
  const drop = pen.measureText("0").actualBoundingBoxAscent / 2;
  const offset = (scene.firstNumber ?? 1n) - 1n;
  for (let i = 0; i < steps.length; i++) {
    if (steps[i] === 0n || steps[i] > through) continue;
    const { x, y } = camera.centreOf({
      row: corner.row + Math.floor(i / cols),
      col: corner.col + (i % cols),
    });
    const [left, top] = [x, y].map((place) => Math.round(place * density) / density);
    pen.fillText(
      shorten(steps[i] + offset, characters),
      left,
      top + drop,
      2 * (radius + stretch) - 0.4 * type,
    );
  }
  pen.restore();
  return key;
}
