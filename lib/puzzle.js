// The solver's puzzles, for the page and for puzzles.js. It is private to this package.

export {
  advise,
  brokenMoves,
  makePuzzle,
  parsePuzzle,
  puzzleInText,
  solvePuzzle,
  writePuzzle,
} from "../pkg/knights_tour.js";

/**
 * @import * as Wasm from "../pkg/knights_tour.js"
 * @typedef {Wasm.PuzzleFields} Puzzle
 * @typedef {Wasm.Given} Given
 * @typedef {Wasm.PuzzleLevel} Level
 * @typedef {Wasm.Solved} Solved
 * @typedef {Wasm.Conflict} Conflict
 * @typedef {Wasm.Advice} Advice
 * @typedef {Wasm.Reason} Reason
 */

/** The most squares of a puzzle. */
export const MOST_IN_PUZZLE = 128;
