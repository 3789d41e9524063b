// The work that the lanes and the chart both time: from a request to its tour's squares in an array.

import { attempt, checkRequest, Route, search } from "../../../lib/solver.js";
import { inOnePiece } from "../../worker/stopwatch.js";

/** @import { Request, Search } from "../../../lib/solver.js" */

/**
 * @typedef {object} Result
 * @property {"found" | "exhausted" | "gaveUp"} status `exhausted` means that there is no such tour.
 * @property {Uint32Array} [squares] The tour, or the path on which a search ended.
 * @property {bigint} [placements]
 * @property {bigint} [backtracks]
 */

export const METHODS = /** @type {const} */ (["divide", "backtrack", "warnsdorff"]);

/** A longer tour is built but not written out. No search takes such a board. */
export const MOST_WRITTEN = 1_000_000n;
/** How long a search runs between two chances to pause it. */
const TURN_MS = 2;

/** Whether the request's method takes a board of its size. @param {Request} request */
export const takes = (request) => !attempt(() => checkRequest(request)).refusal;

/** @param {Request} request @returns {Result} */
function construct(request) {
  const route = Route.solve(request);
  if (route.length === 0n) return { status: "exhausted" };
  const squares = route.length > MOST_WRITTEN ? undefined : route.squares(1, route.length);
  return { status: "found", squares };
}

/** @param {Request} request @returns {Generator<Search, Result>} */
export function* searchThrough(request) {
  const lifetime = new AbortController();
  const running = search(request, lifetime.signal);
  try {
    for (; ; yield running) {
      running.run(TURN_MS);
      const { status, placements, backtracks } = running.counts();
      if (status === "found" || status === "exhausted" || status === "gaveUp")
        return { status, placements, backtracks, squares: running.path() };
    }
  } finally {
    // Without a reason the browser makes an exception, which takes longer than a small search.
    lifetime.abort("over");
  }
}

/** @param {Request} request It names one of the METHODS. @returns {() => Iterator<Search, Result>} */
export const jobOf = (request) =>
  request.method === "divide" ? inOnePiece(() => construct(request)) : () => searchThrough(request);
