// The npm package's interface, for Node and browsers. docs/javascript.md describes it.

import { load } from "./load.js";
import { Route, theory } from "./solver.js";

await load();

/**
 * @typedef {{ rows: number, cols: number }} Size
 * @typedef {{ row: number, col: number }} Square Counted from 0 at the top left.
 * @typedef {"table" | "plain" | "pairs" | "textbook" | "algebraic" | "csv" | "json" | "svg"} Format
 *
 * @typedef {object} Tour Steps count from 1. They may be given as numbers up to 2⁵³.
 * @property {Size} size
 * @property {Square} start
 * @property {bigint} length The number of steps, which is the number of squares.
 * @property {boolean} closed Whether the last step is a knight's move from the first.
 * @property {(step: bigint | number) => Square | undefined} squareAt Undefined if there is no such step.
 * @property {(square: Square) => bigint | undefined} stepOf Undefined off the board.
 * @property {(first?: bigint | number, count?: bigint | number) => Uint32Array} squares
 *   `[row, col, row, col, …]` for up to `count` steps from `first`; by default, all of them.
 * @property {(format?: Format) => string} text
 *
 * @typedef {{ kind: "closed", tour: Tour, reason?: undefined }
 *   | { kind: "open", tour: Tour, reason: "singleSquare" | "oddArea" | "fourLines" | "searched" }
 *   | { kind: "impossible", tour?: undefined, reason: "unreachable" | "boardSearched" | "minorityColour" | "innerLine" | "startSearched" }
 * } Solution
 */

/** A JS string holds about 500 MB, and the longest format takes 20 bytes a square. */
const MOST_SQUARES_AS_TEXT = 20_000_000n;

/** @param {Route} route @param {Square} start @returns {Tour} */
function tourOf(route, start) {
  const { size, length, closed } = route;
  return {
    size,
    length,
    closed,
    start: { ...start },
    squareAt: (step) => route.squareAt(step),
    stepOf: (square) => route.stepOf(square),
    squares: (first = 1, count = length) => route.squares(first, count),
    text(format = "table") {
      if (length <= MOST_SQUARES_AS_TEXT) return route.text(format);
      const message = `${length} squares are more than the limit of ${MOST_SQUARES_AS_TEXT}`;
      throw Object.assign(new Error(message), { kind: "tooManySquares" });
    },
  };
}

/**
 * Finds a closed tour from `start` if the board has one, else an open tour if that start has one.
 * Bad input throws an `Error` whose `kind` names the rule.
 * @param {Size} size
 * @param {Square} [start]
 * @returns {Solution}
 */
export function solve(size, start = { row: 0, col: 0 }) {
  const { noClosedTour, noTour } = theory({ size, start, open: true });
  if (noTour) return { kind: "impossible", reason: noTour.kind };
  // The route keeps its request, so that must not be the caller's own objects.
  const [{ rows, cols }, { row, col }] = [size, start];
  const request = { size: { rows, cols }, start: { row, col }, open: true };
  const tour = tourOf(Route.solve(request), request.start);
  if (!noClosedTour) return { kind: "closed", tour };
  return /** @type {Solution} */ ({ kind: "open", tour, reason: noClosedTour.kind });
}
