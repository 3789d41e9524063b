// English: the Methods tab.

import { rough, some } from "../units.js";

/** @type {(count: number, hasPath: boolean) => string} */
const loops = (count, hasPath) =>
  hasPath ? `a path${count ? ` and ${some(count, "loop")}` : ""}` : some(count, "loop");

const words = {
  /** @param {number} limit */
  mergeLimit: (limit) =>
    `The stages are shown on boards up to ${limit}×${limit}. The Tour tab takes larger ones.`,
  tooHardToShow: "This tour took too long to find for its stages to be shown",
  loops,
  /** @type {(loops: number, hasPath: boolean) => string} */
  mergeCover: (count, hasPath) =>
    `First, every square gets two moves${hasPath ? ", and each end one" : ""}. That covers the board with ${loops(count, hasPath)}.`,
  /** @type {Record<"merge" | "shake" | "search", (withPath: boolean) => string>} */
  mergeChanges: {
    merge: (withPath) =>
      `${withPath ? "The path and a loop" : "Two loops"} run side by side. Swap the dashed red moves for the bold ones, and the two become one.`,
    shake: (withPath) =>
      `No loop runs beside another${withPath ? " or beside the path" : ""}. Swap the dashed red moves for the bold ones to shake them up.`,
    search: () => "Merging is stuck, so an exact search finishes the tour.",
  },
  /** @type {(squares: bigint, closed: boolean) => string} */
  mergeEnd: (squares, closed) =>
    `One ${closed ? "closed" : "open"} tour of all ${squares} squares.`,

  /** @type {(stage: bigint, last: bigint) => string} */
  stageOf: (stage, last) => `Stage ${stage} of ${last}`,

  placements: "Placements",
  backtracks: "Backtracks",
  depth: "Depth",
  time: "Time",
  /** @param {number} ms */
  duration: (ms) =>
    ms < 1000 ? `${ms > 0 ? rough(ms) : "< 0.1"} ms` : `${(ms / 1000).toFixed(1)} s`,
  /** @type {(depth: bigint, last: bigint) => string} */
  depthOf: (depth, last) => `depth ${depth} of ${last}`,
  ready: "Ready to search",
  searching: "Searching…",
  stopped: "Stopped",
  found: "Tour found",
  /** @param {bigint} placements */
  gaveUp: (placements) => `Gave up after ${placements} placements`,
  searchEnds: {
    found: "It now plays like any other tour.",
    gaveUp: "That proves nothing: the search has not tried every path.",
    exhausted: "The search has tried every path from this start.",
  },
  fullSpeed: "Full speed",
  stop: "Stop",
  keepGoing: "Keep going",
  searchAgain: "Search again",
  searchAnyway: "Search anyway",
};

export default words;
