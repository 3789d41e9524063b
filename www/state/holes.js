// A board's holes, which are a byte for each square row by row, and how a link spells them.

import { MOST_COMBED, MOST_DRAWN } from "../../lib/solver.js";

/** @import { Size, Square } from "../../lib/solver.js" */

/** @type {(board: { size: Size, holes?: Uint8Array }, square: Square) => boolean} */
export const isHole = ({ size, holes }, { row, col }) => Boolean(holes?.[row * size.cols + col]);

/** The same holes on a board of another size. @param {Uint8Array} holes @param {Size} from @param {Size} to */
export function resized(holes, from, to) {
  const table = new Uint8Array(to.rows * to.cols);
  const width = Math.min(from.cols, to.cols);
  for (let row = 0; row < Math.min(from.rows, to.rows); row++)
    table.set(holes.subarray(row * from.cols, row * from.cols + width), row * to.cols);
  return table;
}

/** A figure to weave, scaled to fit the middle of a board of another size, if any of it is left there. @param {Uint8Array} figure @param {Size} from @param {Size} to */
export function fitted(figure, from, to) {
  if (Math.max(to.rows, to.cols) > MOST_COMBED) return undefined;
  const scale = Math.max(from.rows / to.rows, from.cols / to.cols);
  /** @type {(line: number, side: keyof Size) => number} */
  const before = (line, side) => Math.floor((line + 0.5 - to[side] / 2) * scale + from[side] / 2);
  const table = new Uint8Array(to.rows * to.cols).map((_, place) => {
    const [row, col] = [
      before(Math.floor(place / to.cols), "rows"),
      before(place % to.cols, "cols"),
    ];
    return (col >= 0 && col < from.cols ? figure[row * from.cols + col] : 1) ?? 1;
  });
  return table.includes(0) ? table : undefined;
}

// A link has whichever is shorter, in the digits of base64url:
// - `b`, then six squares a digit, the first in the lowest bit;
// - `r`, then the lengths of the runs of squares and of holes in turn. Each has five bits a digit,
//   the lowest first, and all but its last digit have 32 added.
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Tables are never changed once they are in a request. @type {WeakMap<Uint8Array, string>} */
const spelt = new WeakMap();

/** @param {Uint8Array} holes */
export function encodeHoles(holes) {
  const known = spelt.get(holes);
  if (known) return known;
  const bits = new Uint8Array(Math.ceil(holes.length / 6));
  const runs = [];
  for (let place = 0, run = 0; place <= holes.length; place++, run++) {
    bits[Math.floor(place / 6)] |= holes[place] << (place % 6);
    if (holes[place] === (holes[place - 1] ?? 0)) continue;
    for (; run >= 32; run >>= 5) runs.push(32 + (run & 31));
    runs.push(run);
    run = 0;
  }
  const [kind, digits] = runs.length < bits.length ? ["r", runs] : ["b", [...bits]];
  const text = kind + digits.map((digit) => DIGITS[digit]).join("");
  spelt.set(holes, text);
  return text;
}

/** Undefined unless the text covers the board exactly. @param {string} text @param {Size} size */
export function decodeHoles(text, { rows, cols }) {
  if (Math.max(rows, cols) > MOST_DRAWN || !/^[br][\w-]+$/.test(text)) return undefined;
  const holes = new Uint8Array(rows * cols);
  const digits = Array.from(text.slice(1), (digit) => DIGITS.indexOf(digit));
  if (text[0] === "b") {
    if (digits.length !== Math.ceil(holes.length / 6)) return undefined;
    return holes.map((_, place) => (digits[Math.floor(place / 6)] >> (place % 6)) & 1);
  }
  let [end, unit, value, start] = [0, 1, 0, 0];
  for (const digit of digits) {
    end += (digit & 31) * unit;
    unit = digit < 32 ? 1 : unit * 32;
    if (digit >= 32) continue;
    holes.fill(value, start, end);
    [start, value] = [end, 1 - value];
  }
  return start === holes.length && unit === 1 ? holes : undefined;
}
