// English: the Methods tab.

import { sizeText } from "../../state/squares.js";
import { rough, some } from "../units.js";

/** @import { Join, Size } from "../../../lib/solver.js" */

/** @type {(count: number, hasPath: boolean) => string} */
const loops = (count, hasPath) =>
  hasPath ? `a path${count ? ` and ${some(count, "loop")}` : ""}` : some(count, "loop");

const words = {
  needsRectangle: "This method needs a plain rectangle",
  needsRectangleWhy: "A board with holes or an end square is solved by loop merging.",
  /** @param {number} limit */
  mergeLimit: (limit) =>
    `The stages are shown on boards up to ${limit}×${limit}. The Tour tab takes larger ones.`,
  tooHardToShow: "This tour took too long to find for its stages to be shown",
  loops,
  /** @type {(loops: number, hasPath: boolean) => string} */
  mergeCover: (count, hasPath) =>
    `First, every square gets two moves${hasPath ? ", and each end one" : ""}. That covers the board with ${loops(count, hasPath)}.`,
  mergeChanges: {
    merge:
      "Two loops run side by side. Swap the dashed red moves for the bold ones, and the two become one.",
    shake:
      "No two loops run side by side. Swap the dashed red moves for the bold ones to shake them up.",
    search: "Merging is stuck, so an exact search finishes the tour.",
  },
  /** @type {(squares: bigint, closed: boolean) => string} */
  mergeEnd: (squares, closed) =>
    `One ${closed ? "closed" : "open"} tour of all ${squares} squares.`,

  /** @type {(stage: bigint, last: bigint) => string} */
  stageOf: (stage, last) => `Stage ${stage} of ${last}`,
  /** @param {Size} size */
  storyStart: (size) => `To tour the ${sizeText(size)} board, we divide it into smaller ones.`,
  /** @type {(level: number, parts: bigint) => string} */
  storySplit: (level, parts) =>
    `Level ${level}: every part that is still too large is split, which makes ${parts} parts.`,
  /** @type {(blocks: bigint, allLoops: boolean) => string} */
  storyBlocks: (blocks, allLoops) =>
    `Each of the ${blocks} blocks is small enough to get its own ${allLoops ? "loop" : "loop or path"} at once.`,
  /** @param {Join} join */
  storyJoin: ({ cuts, links }) =>
    `Where the parts meet, remove ${cuts.length === 1 ? "the dashed red move" : `the ${cuts.length} dashed red moves`} and add the ${links.length} bold ones.`,
  /** @type {(join: Join, others: bigint) => string} */
  storyMerged: ({ children, loops, size }, others) =>
    `The ${children} ${loops ? "loops are now one loop" : "parts are now joined"}, covering ${sizeText(size)}${others > 0n ? `, and the rest of this level (${others} more) is joined likewise` : ""}.`,
  /** @type {(squares: bigint, closed: boolean) => string} */
  storyEnd: (squares, closed) =>
    `One ${closed ? "closed" : "open"} tour of all ${squares} squares, with no search beyond the blocks.`,
  /** @param {Size} size */
  singleBlock: (size) => `${sizeText(size)} is a single block`,
  singleBlockWhy:
    "It is small enough to solve directly, so there is nothing to divide. 12×12 is the smallest square board that is split.",
  levels: "Levels",
  blocks: "Blocks",
  joins: "Joins",
  pieces: "Pieces built",
  costTitle: "What it costs",
  cost: [
    "An n×n board is four boards of half the side and one join of a fixed number of moves: T(n) = 4T(n/2) + O(1). That is O(n²), a constant for each square.",
    "But each level has only a few different pieces. We build each once and share it, so the work is a constant for each level: O(log\u00a0n).",
  ],

  heatMap: "Heat map (greener: more tries)",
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
  /** @param {string} time */
  gaveUpAfter: (time) => `gave up after ${time}`,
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
  readyToRace: "Ready to race",
  startRace: "Start the race",
  racing: "Racing…",
  raceOver: "The race is over",
  raceAgain: "Race again",
  chart:
    "Time to produce a whole closed tour of a square board from a corner, by its side, in this browser. ✕: gave up.",
};

export default words;
