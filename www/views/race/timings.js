// The time that each method takes to produce a whole closed tour, measured in this browser.

import { attempt, Route, search } from "../../../lib/solver.js";
import { CORNER } from "../../state/squares.js";

export const METHODS = /** @type {const} */ (["divide", "backtrack", "warnsdorff"]);
export const SIDES = [6, 8, 12, 20, 30, 50, 100, 200, 500, 1000];
/** A search is given up after this long. */
const ALLOWANCE_MS = 600;
/** A browser's clock is coarse, so quick work is repeated for at least this long. */
const SHORTEST_TIMING_MS = 12;

/** @typedef {(typeof METHODS)[number]} Method */
/** @typedef {{ method: Method, side: number, milliseconds: number, gaveUp: boolean }} Point */

/** Kept for the visit, since they depend on the machine and not on the board. @type {Point[]} */
export const points = [];

/** Produces one tour, and returns the time that took. @param {Method} method @param {number} side */
function* produce(method, side) {
  const request = { size: { rows: side, cols: side }, start: CORNER, open: false, method };
  if (method === "divide") {
    const began = performance.now();
    Route.solve(request).squares(1, side * side);
    return { milliseconds: performance.now() - began, gaveUp: false };
  }
  const lifetime = new AbortController();
  const running = attempt(() => search(request, lifetime.signal)).value;
  try {
    while (running) {
      running.run(4);
      const { status, milliseconds } = running.counts();
      if (status !== "searching" || milliseconds > ALLOWANCE_MS)
        return { milliseconds, gaveUp: status !== "found" };
      yield;
    }
  } finally {
    lifetime.abort();
  }
}

/** Adds the points that are still missing. */
export function* measure() {
  for (const side of SIDES) {
    for (const method of METHODS) {
      if (points.some((point) => point.side === side && point.method === method)) continue;
      let [total, runs, gaveUp] = [0, 0, false];
      while (total < SHORTEST_TIMING_MS) {
        const run = yield* produce(method, side);
        if (!run) break;
        [total, runs, gaveUp] = [total + run.milliseconds, runs + 1, run.gaveUp];
        yield;
      }
      if (runs > 0) points.push({ method, side, milliseconds: total / runs, gaveUp });
    }
  }
}
