// How step numbers fit on squares.

import { areaOf, clamp } from "../../state/squares.js";

/** @import { Camera } from "../../state/camera.js" */
/** @import { Scene, Style } from "../../state/view.js" */

/** The width of a digit, as a share of the type size, in the widest common system font. */
export const DIGIT_WIDTH = 0.64;
const SMALLEST_TYPE = 9;

/**
 * @typedef {object} Lettering In CSS pixels.
 * @property {number} type The size of the type.
 * @property {number} characters The most that fit.
 * @property {number} radius Of the plate behind the number.
 * @property {number} stretch How far the plate is drawn out each way.
 */

/** Whether squares of that size have room for numbers. @param {number} cell @param {bigint} last */
export const hasRoom = (cell, last) => cell >= (last < 1000n ? 23 : 36);

/** Whether the board is too large to show its numbers while all of it is in view. @param {Camera} camera */
export const isMap = (camera) => !hasRoom(camera.fitCell, areaOf(camera.size));

/** @type {(camera: Camera, scene: Scene, style: Style) => boolean} */
export const showsNumbers = (camera, scene, style) =>
  style.numbers &&
  !scene.parts &&
  scene.route.length > 0n &&
  hasRoom(camera.cell, areaOf(camera.size));

/** A knight that is standing wears its own number. @param {Scene} scene */
export const lastNumbered = ({ knight, reached }) =>
  reached - BigInt(knight?.hop === 1 && knight.step === reached);

/** @param {number} cell @param {bigint} last The largest number. @returns {Lettering} */
export function lettering(cell, last) {
  const digits = Math.max(2, String(last).length);
  const room = cell * (digits > 3 ? 0.74 : 0.62);
  const ideal = clamp(cell * 0.27, 10, 26);
  // A number that would have to be tiny is shortened instead, in type that can be read.
  const shrunk = room / (digits * DIGIT_WIDTH);
  const type = Math.floor(
    digits <= 3 || shrunk >= 10
      ? clamp(shrunk, SMALLEST_TYPE, ideal)
      : clamp(cell * 0.21, SMALLEST_TYPE, 18),
  );
  const characters = clamp(Math.floor(room / (type * DIGIT_WIDTH)), Math.min(digits, 3), digits);
  const radius = type * (digits === 2 ? 1 : 0.86);
  const stretch = Math.max(0, (characters * DIGIT_WIDTH + 0.6) * type * 0.5 - radius);
  return { type, characters, radius, stretch };
}

/** Neighbouring steps differ in their last digits, so those are the ones to keep. @param {bigint} step @param {number} characters */
export function shorten(step, characters) {
  const text = String(step);
  return text.length <= characters ? text : `…${text.slice(1 - characters)}`;
}
