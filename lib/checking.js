// The npm package's `check`. docs/javascript.md describes it.

import { checkSquares, checkText } from "../pkg/knights_tour.js";
import { readRequest, readSquare, refusal } from "./request.js";
import { Route } from "./solver.js";
import { tourOf } from "./tour.js";

/** @import { Request, Size, Square, Tour } from "./index.js" */

/**
 * @typedef {object} Verdict
 * @property {"closed" | "open" | "partial" | "invalid"} kind
 * @property {string} message The verdict and the first flaw, in English. The wording may change.
 * @property {Size} size
 * @property {number} legalSteps Those before the first flaw.
 * @property {Tour} [tour] If it is closed or open.
 *
 * @typedef {{ kind: "several", verdicts: (Verdict | { kind: "unreadable", message: string })[] }} Several
 * @typedef {Partial<Pick<Request, "size">> & { holes?: Request["holes"] | true, base?: 0 | 1 }} CheckOptions
 */

/** As in the command. */
const LONGEST_TEXT = 256 << 20;

/** @param {import("../pkg/knights_tour.js").Checked} checked @returns {Several["verdicts"][number]} */
function verdictOf({ message, route }) {
  if (!route) return { kind: "unreadable", message };
  const { outcome: kind, size, holes, squares } = route;
  const isWhole = kind === "closed" || kind === "open";
  const tour = isWhole && { tour: tourOf(Route.listed({ size, holes }, squares)) };
  return { kind, message, size, legalSteps: squares.length / 2, ...tour };
}

/** @param {Iterable<Square | string> | Uint32Array} squares @param {Size} size */
function packed(squares, size) {
  if (squares instanceof Uint32Array) {
    if (squares.length % 2 === 0) return squares;
    throw refusal("a Uint32Array of squares must have a row and a column for each");
  }
  const numbers = [];
  for (const given of squares) {
    const { row = -1, col = -1 } = readSquare(size, given) ?? {};
    if (row !== row >>> 0 || col !== col >>> 0)
      throw refusal("a square must be { row, col }, both whole numbers from 0");
    numbers.push(row, col);
  }
  return Uint32Array.from(numbers);
}

/**
 * Judges a text of any usual form, or squares in order. Squares need a `size`.
 * @param {string | Iterable<Square | string> | Uint32Array} tour
 * @param {CheckOptions} [options] `base` is what a text counts from, where it leaves that in doubt.
 *   `holes: true` takes the squares to which a text gives no step for holes.
 * @returns {Verdict | Several}
 */
export function check(tour, { base, holes, ...rest } = {}) {
  if (base !== undefined && base !== 0 && base !== 1) throw refusal("a base must be 0 or 1");
  const isText = typeof tour === "string";
  if (!isText && !tour?.[Symbol.iterator])
    throw refusal("a tour to check must be a string, or squares in order");
  const withHoles = holes === true;
  if (withHoles && !isText) throw refusal("squares in order need a list of their holes");
  const board = { ...rest, holes: withHoles ? undefined : holes };
  const isGiven = !isText || Object.values(board).some((value) => value !== undefined);
  const shape = isGiven ? readRequest(/** @type {Request} */ (board)) : undefined;
  if (shape && !isText)
    return /** @type {Verdict} */ (verdictOf(checkSquares(shape, packed(tour, shape.size))));

  const text = String(tour);
  if (text.length > LONGEST_TEXT)
    throw refusal("the text is longer than the limit of 256 MiB", "unreadable");
  const fromOne = base === undefined ? base : base === 1;
  const verdicts = checkText(text, shape, fromOne, withHoles).map(verdictOf);
  const [first] = verdicts;
  if (verdicts.length > 1) return { kind: "several", verdicts };
  if (first.kind === "unreadable") throw refusal(first.message, first.kind);
  return first;
}
