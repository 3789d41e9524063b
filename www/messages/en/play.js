// English: the Play tab.

import { sizeText } from "../../state/squares.js";
import { clock, some } from "../units.js";

/** @import { Size } from "../../../lib/solver.js" */

const words = {
  hint: "Hint",
  finish: "Finish it for me",
  restart: "Restart",
  onwardCounts: "Show the number of onward moves",
  yourMove: "Your move",
  illegalMove: "Not a legal move",
  illegalMoveWhy: "The knight can only move to a marked square.",
  replaying: "Replaying",
  /** @param {string} square */
  hintIs: (square) => `Try ${square}`,
  hintWhy: "That move leads to a tour.",
  noTourLeft: "No tour is left from here",
  seeTourTab: "The Tour tab says why.",
  /** @type {(size: Size, step: bigint, isShared: boolean, isSolved: boolean) => string} */
  resume: (size, step, isShared, isSolved) =>
    `Resume ${isShared ? "the shared" : "your"} ${sizeText(size)} game at step ${step}${isSolved ? ", finished by the solver" : ""}`,
  /** @param {number} count */
  savedGames: (count) => `Other saved games (${count})`,
  /** @param {bigint} step */
  goBackWhy: (step) => `A tour can still be made from step ${step}.`,
  /** @param {bigint} step */
  goBackTo: (step) => `Go back to step ${step}`,
  undecided: "Could not decide in time",
  stuck: "The knight is stuck",
  /** @type {(steps: bigint, area: bigint) => string} */
  stuckWhy: (steps, area) =>
    `It has visited ${steps} of ${area} squares. A hint says how far to go back.`,
  solved: "Solved",
  /** @type {(seconds: number, hints: number, days: number) => string} */
  effort: (seconds, hints, days) =>
    [
      `Time ${clock(seconds)}`,
      hints ? some(hints, "hint") : "no hints",
      days && `${some(days, "day")} in a row`,
    ]
      .filter(Boolean)
      .join(" · "),
  /** @param {Size} size */
  nextBoard: (size) => `Next: ${sizeText(size)}`,
  tryPuzzle: "Try a puzzle",
  gameDone: "Every square is visited. You can replay, export or share it.",
  /** @param {number} limit */
  gameLimit: (limit) => `A game is played on boards up to ${limit}×${limit}.`,
};

export default words;
