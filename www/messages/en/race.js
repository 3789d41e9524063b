// English: the race.

import { sizeText } from "../../state/squares.js";
import { rough } from "../units.js";

/** @param {number} ratio */
const asLong = (ratio) => (ratio < 1.05 ? "about as long" : `${rough(ratio)} times as long`);

const words = {
  readyToRace: "Ready to race",
  startRace: "Start the race",
  racing: "Racing…",
  raceOver: "The race is over",
  /** @param {number} percent */
  measuring: (percent) => `Measuring the charts… ${percent}%`,
  raceAgain: "Race again",
  timeToBuild: "Time to build",

  /** @param {string[]} sentences */
  sentences: (sentences) => sentences.join(" "),
  /** @type {(name: string, time: string) => string} */
  winner: (name, time) => `${name} is first, in ${time}.`,
  /** @type {(name: string, place: number, ratio: number) => string} */
  runnerUp: (name, place, ratio) =>
    `${name} is ${place === 2 ? "second" : "third"} and takes ${asLong(ratio)}.`,
  /** @type {(names: string[], place: number) => string} */
  tie: (names, place) =>
    `${names.length > 2 ? "All three" : names.join(" and ")} tie for ${place === 1 ? "first" : "second"}: the gap is within the spread of their times.`,
  /** @type {(name: string, ratio: number) => string} */
  stillBehind: (name, ratio) => `${name} has no answer after ${asLong(ratio)}.`,
  /** @param {string} name */
  retired: (name) => `${name} gave up.`,
  noWinner: "No method has an answer.",
  /** @param {import("../../../lib/solver.js").Size} size */
  notDivided: (size) => `${sizeText(size)} is too small to divide`,
  notDividedWhy:
    "Divide and conquer solves it as one block. A larger board shows what dividing gains.",

  howTimed:
    "Every method is timed from the same question to its whole answer, with the tour written out if it has up to a million squares. Quick work is repeated until the browser’s clock can measure it. Times that differ by less than those repeats do, or by less than 30%, are a tie.",
  howCharted:
    "The charts ask for closed tours of other boards. Within their limit, backtracking finishes from every start of 3×10, but from only one or two of 6×8 and 8×8. Warnsdorff’s rule finishes from all. The lines through the placements follow the easiest start.",
  timeChart: "Time by the side of a square board, from its top right corner",
  placementChart: "Placements from each start of a board",
  gaveUpRow: "gave up",
  /** @param {number} budget */
  crossKey: (budget) => `✕\u00a0no tour within ${budget} placements, from that many starts`,
  /** @type {(counts: number[], starts: number) => string} */
  fromStarts: (counts, starts) =>
    `finished from ${counts.length} of ${starts} starts${counts.length > 0 ? `, in ${Math.min(...counts)} to ${Math.max(...counts)} placements` : ""}`,

  tableFile: "The race’s table (CSV)",
  /** @param {string} format */
  chartFile: (format) => `The charts (${format})`,
  pointsFile: "The charts’ points (CSV)",
};

export default words;
