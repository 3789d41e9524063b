// What the charts show, measured in this browser and kept for the visit: the time to a closed tour
// as boards grow, and the placements that the searches make from every start of some small boards.

import { Stopwatch } from "../../worker/stopwatch.js";
import { jobOf, METHODS, searchThrough, takes } from "./job.js";

/** @import { Size, Square } from "../../../lib/solver.js" */

/**
 * @typedef {object} Point
 * @property {(typeof METHODS)[number]} method
 * @property {Size} size
 * @property {Square} start
 * @property {import("./job.js").Result["status"]} status
 * @property {bigint} [placements]
 * @property {bigint} [backtracks]
 * @property {number} [milliseconds]
 */

export const SIDES = [6, 8, 12, 20, 30, 50, 100, 200, 500, 1000];
/** Two families of boards on which backtracking finishes from some starts. */
export const FAMILIES = [
  [10, 14, 18].map((cols) => ({ rows: 3, cols })),
  [...[6, 7, 8].map((cols) => ({ rows: 6, cols })), { rows: 8, cols: 8 }],
];
export const SEARCHES = /** @type {const} */ (["backtrack", "warnsdorff"]);
/** Giving up by placements, not by time, makes the same searches finish on every machine. */
export const BUDGET = 2_000_000;

/** @type {{ times: Point[], placements: Point[] }} */
export const points = { times: [], placements: [] };

function* measureTimes() {
  for (const side of SIDES) {
    // Backtracking finishes 6×6 and 8×8 from the top right corner, and neither from the top left.
    const board = { size: { rows: side, cols: side }, start: { row: 0, col: side - 1 } };
    for (const method of METHODS) {
      const request = { ...board, method, budget: BUDGET };
      if (!takes(request)) continue;
      const stopwatch = new Stopwatch(jobOf(request));
      yield* stopwatch.run();
      const { result, milliseconds } = stopwatch;
      const { status = "gaveUp", placements, backtracks } = result ?? {};
      points.times.push({ ...board, method, status, placements, backtracks, milliseconds });
    }
  }
}

function* measurePlacements() {
  for (const size of FAMILIES.flat()) {
    /** @type {Point[]} */
    const column = [];
    for (const method of SEARCHES) {
      for (let i = 0; i < size.rows * size.cols; i++) {
        const start = { row: Math.floor(i / size.cols), col: i % size.cols };
        const request = { method, size, start, budget: BUDGET };
        const { status, placements, backtracks } = yield* searchThrough(request);
        column.push({ method, size, start, status, placements, backtracks });
        yield;
      }
    }
    points.placements.push(...column);
  }
}

const measurers = [measureTimes(), measurePlacements()];
const squares = FAMILIES.flat().reduce((sum, { rows, cols }) => sum + rows * cols, 0);
const total = SIDES.length * METHODS.length + squares * SEARCHES.length;

/** Roughly: a method skips the boards that it does not take. */
export const shareMeasured = () => (points.times.length + points.placements.length) / total;

export let isMeasured = false;

/** Goes on from wherever the last call was stopped, and yields the share that is done. */
export function* measure() {
  // The two take turns, so that neither chart stands empty.
  while (measurers.filter((measurer) => !measurer.next().done).length > 0) yield shareMeasured();
  isMeasured = true;
}
