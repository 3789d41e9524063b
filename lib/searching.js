// The npm package's resumable search. docs/javascript.md describes it.

import { SearchHandle } from "../pkg/knights_tour.js";
import { Held } from "./handles.js";
import { readRequest } from "./request.js";
import { Route, unpack } from "./solver.js";
import { tourOf } from "./tour.js";

/** @import { Request, Square, Tour } from "./index.js" */

/**
 * @typedef {{ kind: "found", tour: Tour } | { kind: "unfinished" | "exhausted", tour?: undefined }} Progress
 *
 * @typedef {object} Search
 * @property {(placements: bigint | number) => Progress} run Goes on for at most that many. After a tour, it looks for the next.
 * @property {bigint} placements The start is not counted.
 * @property {bigint} backtracks
 * @property {() => Square[]} path From the start to the knight.
 */

/**
 * A search with the knight on its start, by backtracking unless the request says `warnsdorff`.
 * It knows no theory, and has no budget but what each `run` is given.
 * @param {Request} request
 * @returns {Readonly<Search>}
 */
export function search(request) {
  const checked = readRequest({ ...request, method: request?.method ?? "backtrack" });
  /** @type {import("./lesson.js").Counts | undefined} */
  let reached;

  // If the search has been freed to make room, it is run again to where it was.
  const held = new Held(() => {
    const handle = new SearchHandle(checked, performance);
    if (!reached) return handle;
    do handle.advance(reached.placements - handle.counts().placements);
    while (handle.counts().placements < reached.placements);
    if (reached.status === "exhausted") handle.advance(1);
    return handle;
  });
  held.borrow();
  const area = checked.size.rows * checked.size.cols;

  return {
    run(placements) {
      const handle = held.borrow();
      handle.advance(placements);
      reached = handle.counts();
      // Until then, running it again costs about as much as setting up its board.
      if (reached.placements > area) held.markCostly();
      const { status } = reached;
      if (status !== "found") return { kind: status === "exhausted" ? status : "unfinished" };
      return { kind: status, tour: tourOf(Route.listed(checked, handle.path())) };
    },
    get placements() {
      return reached?.placements ?? 0n;
    },
    get backtracks() {
      return reached?.backtracks ?? 0n;
    },
    path: () => unpack(held.borrow().path()),
  };
}
