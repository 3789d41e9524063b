// What a view wants on the board, and how the user wants it drawn.

import { areaOf } from "../squares.js";
import { hasRoom } from "./numbers.js";

/** @import { Camera } from "../camera.js" */
/** @import { Square, Walk } from "../solver.js" */

/**
 * @typedef {object} Scene
 * @property {Walk} walk
 * @property {bigint} reached The steps that are complete; one more than the last includes the move home.
 * @property {Knight} [knight]
 * @property {Mark[]} marks
 * @property {"cornerColour" | "outerLines" | "starts"} [tint]
 * @property {{ depth: number, unjoined?: Square, loops: boolean, faint?: boolean }} [parts] Shows the construction.
 * @property {bigint} [firstNumber] What step 1 is called, if not 1.
 *
 * @typedef {{ from: Square, to: Square, hop: number, step?: bigint, isRetreat?: boolean }} Knight
 *
 * @typedef {object} Mark
 * @property {"ring" | "pulse" | "box" | "cross" | "offer" | "line" | "dashes"} kind
 * @property {Square} square
 * @property {keyof import("./inks.js").Inks} ink
 * @property {Square} [to] The other end of a line.
 * @property {string} [text] A ring's label, or the count on an offer.
 * @property {boolean} [below] Puts the label under the ring, clear of a neighbour's.
 * @property {number} [progress] Of a pulse, from 0 to 1.
 *
 * @typedef {object} Style
 * @property {boolean} dark
 * @property {boolean} path
 * @property {boolean} numbers
 * @property {boolean} algebraic Whether the edge labels are chess names.
 * @property {number} firstLine What the top row and the left column are called otherwise.
 */

/** A walk from end to end. @type {(walk: Walk, marks?: Mark[]) => Scene} */
export const wholeScene = (walk, marks = []) => ({ walk, reached: walk.length + 1n, marks });

/** A knight that is standing wears its own number. @param {Scene} scene */
export const lastNumbered = ({ knight, reached }) =>
  reached - BigInt(knight?.hop === 1 && knight.step === reached);

/** @type {(camera: Camera, scene: Scene, style: Style) => boolean} */
export const showsNumbers = (camera, scene, style) =>
  style.numbers && !scene.parts && hasRoom(camera.cell, areaOf(camera.size));

/** Whether the board is too large to show its numbers while all of it is in view. @param {Camera} camera */
export const isMap = (camera) => !hasRoom(camera.fitCell, areaOf(camera.size));

/** Where the knight is over the board, in squares from the top left. @param {Knight} knight */
export function whereabouts({ from, to, hop }) {
  const eased = hop < 0.5 ? 2 * hop * hop : 1 - 2 * (1 - hop) ** 2;
  return {
    row: from.row + (to.row - from.row) * eased,
    col: from.col + (to.col - from.col) * eased,
  };
}
