// The methods in the race. Each is given the same request, and is timed on its whole answer.

import { Route } from "../../../lib/solver.js";
import { isDrawn } from "../../state/request.js";
import { Job } from "../../worker/job.js";
import { Stopwatch } from "../../worker/stopwatch.js";
import { jobOf, METHODS, takes } from "./job.js";

/** @import { Method, Request } from "../../../lib/solver.js" */
/** @import { Result } from "./job.js" */

/**
 * @typedef {object} Entrant
 * @property {Method} method
 * @property {Result["status"] | "searching" | "tooLarge" | "failed"} status It is `searching` until its time is known.
 * @property {number} milliseconds Of one whole run or, while it is searching, so far.
 * @property {number} [spread] How many more milliseconds a run may well take, once its time is known.
 * @property {Route} route
 * @property {bigint} [placements]
 * @property {bigint} [backtracks]
 * @property {() => boolean} work Does one slice, and says whether there is more to do on this thread.
 */

/** Copying a long path to draw it takes time, so that is done no more than this share of the time. */
const COPYING_SHARE = 0.1;
const SHORTEST_SHOWING_MS = 50;

/** One that works in slices on the page's own thread. @param {Request & { method: Method }} request @param {AbortSignal} signal @returns {Entrant} */
function inPage(request, signal) {
  const { method } = request;
  const stopwatch = new Stopwatch(jobOf(request));
  const slices = stopwatch.run();
  signal.addEventListener("abort", () => slices.return());
  let nextCopy = 0;
  /** @type {Entrant} */
  const entrant = {
    method,
    status: takes(request) ? "searching" : "tooLarge",
    milliseconds: 0,
    route: Route.listed({ size: request.size, holes: request.holes }),
    work() {
      slices.next();
      const { progress, result, milliseconds, isDone } = stopwatch;
      const { placements, backtracks } = result ?? progress?.counts() ?? {};
      // While a finished job is repeated, its first run's time is no lower bound.
      Object.assign(entrant, {
        placements,
        backtracks,
        milliseconds: result && !isDone ? 0 : milliseconds,
      });
      const now = performance.now();
      if (result && isDone) {
        entrant.status = result.status;
        entrant.spread = stopwatch.spread;
        entrant.route =
          method === "divide" ? Route.solve(request) : Route.listed(request, result.squares);
      } else if (progress && now > nextCopy) {
        entrant.route = Route.listed(request, progress.path());
        nextCopy = now + Math.max(SHORTEST_SHOWING_MS, (performance.now() - now) / COPYING_SHARE);
      }
      return !isDone;
    },
  };
  if (method !== "divide" && entrant.status === "searching")
    entrant.placements = entrant.backtracks = 0n;
  return entrant;
}

/** Loop merging cannot be interrupted, so it is timed in a worker. @param {Request} request @param {AbortSignal} signal @param {() => void} changed @returns {Entrant} */
function inWorker(request, signal, changed) {
  const job = new Job(signal, () => {
    if (entrant.status === "searching") entrant.status = "failed";
    changed();
  });
  /** @type {Entrant} */
  const entrant = {
    method: "merge",
    status: "searching",
    milliseconds: 0,
    route: Route.listed(request),
    work() {
      if (job.isRunning) return false;
      job.run("timeMerge", [request], ({ result: { squares, proof }, ...time }) => {
        const status = squares ? "found" : proof ? "exhausted" : "gaveUp";
        Object.assign(entrant, { status, ...time, route: Route.listed(request, squares) });
      });
      return false;
    },
  };
  return entrant;
}

/** On a drawn board, loop merging stands in for divide and conquer. @param {Request} request @param {AbortSignal} signal @param {() => void} changed */
export const entrantsFor = (request, signal, changed) =>
  METHODS.map((method) =>
    method === "divide" && isDrawn(request)
      ? inWorker(request, signal, changed)
      : inPage({ ...request, method }, signal),
  );
