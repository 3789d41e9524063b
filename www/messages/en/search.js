// English: backtracking and Warnsdorff's rule.

import { magnitude, timeSpan } from "../magnitude.js";
import { rough, some } from "../units.js";

/** @import { Target } from "../../../lib/lesson.js" */

const UNITS = ["second", "minute", "hour", "day", "year"];
const STATES = {
  off: "off the board",
  hole: "a hole",
  taken: "taken",
  kept: "the end, which is kept for last",
  tried: "tried",
  free: "free",
};

const lesson = {
  placement: "Placement",
  scrubber: "Place in the search, from 0 to a billion placements",
  badPlacement: "A placement is a whole number from 0, of at most 18 digits.",
  /** @param {bigint} placement */
  goingTo: (placement) => `Going to placement ${placement}…`,
  backToSearch: "Back to the search",
  playTour: "Play the tour",

  program: "The program",
  stepBy: "Step",
  byPlacement: "By placement",
  byLine: "By line",
  /** @param {number} speed */
  linesPerSecond: (speed) => `${rough(speed)} lines/s`,
  copy: "Copy",
  copyBlocked: "The browser blocked it.",
  cases: ["1. Full, and a move from start", "2. Go deeper", "3. Dead end: clear and return"],
  /** The first case, where the tour need not close. */
  openCase: "1. Full: a tour",
  stack: "Call stack",
  /** @type {(i: number, name: number) => string} */
  trying: (i, name) => `i=${i} move ${name}`,
  inOrder: "Moves are tried in order:",
  next: "next",
  moves: "The eight moves",
  states: STATES,
  says: {
    fullSpeed: "Too fast to follow. Stop it to see where it is.",
    /** @type {(step: number, square: string) => string} */
    place: (step, square) => `A new call writes step ${step} on ${square}. `,
    /** @type {(step: number, last: bigint) => string} */
    notFull: (step, last) => `This is step ${step} of ${last}, so the board is not full yet.`,
    full: "The board is full, and the test passes.",
    notHome: "The board is full, but the start is not a move away.",
    done: "A tour! This call returns true, and so does every call on the stack.",
    falseTour: "It returns true, although the start is not a move away.",
    notStuck: "No square is stranded, so the search goes on.",
    /** @type {(i: number, move: Target) => string} */
    try: (i, { name, row, col, state, step }) =>
      `i = ${i}: move ${name} leads to (${row},${col}), which is ${STATES[state]}${state === "taken" ? ` by step ${step}` : ""}.`,
    /** @type {(move: Target, step: number) => string} */
    deeper: ({ row, col }, step) => `Go deeper: this call waits for tour(${row}, ${col}, ${step}).`,
    /** @param {string} square */
    clear: (square) => `Dead end: no move from ${square} leads to a tour, so it is cleared.`,
    /** @param {string} square */
    fail: (square) => `It returns false. The call on ${square} goes on with its next move.`,
    exhausted: "The first call returns false: there is no such tour.",
  },

  checking: "Can it still make a tour?",
  hopeful: "It can still make a tour",
  hopefulWhy:
    "Some tour begins with this path. The search cannot tell; loop merging has found one.",
  undecided: "It may still make a tour",
  /** @type {(step: number, isFirst: boolean) => string} */
  lostAt: (step, isFirst) => `Lost ${isFirst ? "at" : "by"} step ${step}`,
  lostMark: "lost",
  /** @param {number[]} steps */
  cutOffBy: (steps) =>
    steps.length < 2
      ? "The start has no neighbour left, so the knight can never come home."
      : `Steps ${steps.slice(0, -1).join(", ")} and ${steps.at(-1)} take ${steps.length === 2 ? "both" : "all the"} neighbours of the start, so the knight can never come home.`,
  /** @param {number} step */
  leftAfter: (step) => `Take what step ${step} left as a board, with that step as its start. `,
  atOnce: "The search backs up from there at once.",
  estimating: "Estimating how long it takes to back up that far…",
  /** @type {(placementsPower: number, secondsPower: number) => string} */
  estimate(placementsPower, secondsPower) {
    const span = timeSpan(secondsPower);
    const time = span && `${span.amount} ${UNITS[span.unit]}${span.amount === "1" ? "" : "s"}`;
    return `Backing up that far takes about ${magnitude(placementsPower)} placements, or ${time ?? "under a second"} at full speed. That is an estimate, by Knuth’s random probing.`;
  },
  hopeless: "Going on will not help: the search was lost long ago, and needs a cure.",

  tree: "The search tree",
  /** @type {(steps: number, placements: bigint) => string} */
  settled: (steps, placements) =>
    `After ${some(placements, "placement")}, ${steps > 1 ? `steps 1 to ${steps} (shaded) have` : "only step 1 (shaded) has"} never been taken back. A step is changed only when everything below it has failed.`,
  treeKey: {
    failed: "branch that failed",
    path: "the path, by step",
    waiting: "branch not tried yet",
    bars: "placements below the step",
  },
  treeColumns: ["Step", "Square", "Branch", "Placements below"],
  /** @type {(branch: number, branches: number) => string} */
  branchOf: (branch, branches) => `${branch} of ${branches}`,

  cures: "Cures: reorder and prune",
  showCures: "Try the cures",
  orderWhy:
    "Another order meets the same paths in another sequence, so it is a matter of luck. Each move keeps its number round the knight.",
  order: "Order of the moves",
  pruneWhy:
    "Pruning backs up as soon as a free square is stranded or the start is cut off. It finds the same tour, and never needs more placements.",
  prune: "Prune",
  trialColumns: ["Watch it", "Placements to a tour"],
  /** @type {(order: string, prune: boolean) => string} */
  trial: (order, prune) => `${order}${prune ? ", pruned" : ""}`,
  /** @param {bigint} placements */
  noneIn: (placements) => `none in all ${placements}`,
  cutOff: "The start has no free neighbour left, so the knight could never come home.",
  cutOffMark: "cut off",
  /** @type {(square: string, ways: number) => string} */
  stranded: (square, ways) =>
    `${square} is stranded: it has ${ways ? "a way in, but then no way out" : "no way in"}.`,
  strandedMark: "stranded",

  bounds: "Why check the bounds in nearStart?",
  boundsTry: "Programs without the check seem to work. Try 6×6 from (1,5) without it:",
  boundsWhy: [
    "C++ lays the rows of an array end to end, so board[r][-1] is the last cell of the row above. In a 100×100 array that is an unused 0. A row above the first is memory before the array: undefined behaviour, which usually passes because it seldom holds a 1.",
    "With narrow rows the read lands on another square, and if that is the start, a false tour passes. It is only simulated here.",
  ],
  /** @param {string} width */
  tryWidth: (width) => `Rows ${width} wide`,
  leaveOut: "Leave out the check",
  width: "Width of the array’s rows",
  /** @type {(least: number, most: number) => string} */
  badWidth: (least, most) => `The width is a whole number from ${least} to ${most}.`,
  reads: "From the knight’s square, the test reads these cells off the board:",
  noReads: "From the knight’s square, all eight cells are on the board.",
  readColumns: ["It asks for", "and gets"],
  /** @type {(cell: NonNullable<Target["cell"]>, step: number) => string} */
  read(cell, step) {
    if (!("square" in cell)) return `memory ${cell.kind} the array`;
    const name = `board[${cell.square.row}][${cell.square.col}]`;
    if (cell.kind === "unused") return `${name}, an unused 0`;
    return `${name}, which holds ${step}${step === 1 ? ": the start!" : ""}`;
  },
  falseTour: "A false tour",
  /** @type {(end: string, start: string, placements: bigint) => string} */
  falseTourWhy: (end, start, placements) =>
    `After ${placements} placements it ends on ${end}, which is no knight’s move from ${start}. A read off the side of the board wrapped into another row, and found the start’s 1 there.`,
  putBack: "Put the check back",

  /** @param {string} square */
  goesTo: (square) => `Next: ${square}`,
  /** @type {(count: number, isTie: boolean) => string} */
  fewest: (count, isTie) =>
    `Its count of ${count} is the lowest.${isTie ? " A tie goes to the square farthest from the centre, and then by the order of the moves." : ""}`,
  /** @type {(square: string, onward: number) => string} */
  plusHome: (square, onward) =>
    `${square} has ${some(onward, "move")} to free squares, but counts ${onward} + 1 = ${onward + 1}: a closed tour can also go home from there.`,
  /** @type {(square: string, onward: number) => string} */
  plusEnd: (square, onward) => `${square} counts ${onward} + 1, since the end needs no way out.`,
  backsUp: "It backs up",
  allFailed: "Every move from this square has failed.",
  noFreeMove: "No move from this square is free.",
};

export default { lesson };
