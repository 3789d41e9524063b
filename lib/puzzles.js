// Puzzles, as the package's users solve, make, read and write them.

import * as solver from "./puzzle.js";
import { holesIn, readRequest, readSquare, refusal, refuseUnknown } from "./request.js";
import { Route } from "./solver.js";
import { tourOf } from "./tour.js";

/** @import { Size, Square, Tour } from "./index.js" */

/**
 * @typedef {{ size: Size, holes: Square[], given: { square: Square, step: number }[] }} Puzzle
 * @typedef {{ size: Size | string, holes?: (Square | string)[], given: { square: Square | string, step: number }[] } | string} PuzzleOrTable
 *
 * @typedef {{ kind: "tooFar", from: number, to: number, moves: number }
 *   | { kind: "wrongColour" | "noWay", from: number, to: number }
 *   | { kind: "stranded", square: Square }
 *   | { kind: "colours" | "searched" }
 * } Conflict
 *
 * @typedef {{ kind: "one" | "several", tour: Tour }
 *   | { kind: "none", reason: Conflict, tour?: undefined }
 *   | { kind: "gaveUp", tour?: Tour }
 * } PuzzleAnswer
 */

/** @param {solver.Puzzle} puzzle @returns {Puzzle} */
const published = ({ size, holes, given }) => ({
  size,
  holes: holes ? holesIn(size, holes) : [],
  given,
});

/** @param {PuzzleOrTable} puzzle @returns {solver.Puzzle} */
function readPuzzle(puzzle) {
  if (typeof puzzle === "string") return solver.parsePuzzle(puzzle);
  if (!Array.isArray(puzzle?.given))
    throw refusal(
      "a puzzle must be a table as a string, or an object with a size and an array given",
    );
  refuseUnknown("a puzzle", puzzle, ["size", "holes", "given"]);
  const { size, holes } = readRequest({ size: puzzle.size, holes: puzzle.holes });
  const given = puzzle.given.map((it) => ({ ...it, square: readSquare(size, it?.square) }));
  return { size, holes, given };
}

/**
 * Reads a table of given steps: `.`, `..`, `0`, `-` or an empty field for an empty square, `#` for a hole.
 * @param {string} text @param {{ holes?: string }} [options] Further marks that are holes.
 * @returns {Puzzle}
 */
export function parsePuzzle(text, { holes } = {}) {
  if (typeof text !== "string" || typeof (holes ?? "") !== "string")
    throw refusal("a table and its marks for holes must be strings");
  return published(solver.parsePuzzle(text, holes));
}

/** The table of a puzzle, with `.` for an empty square. @param {PuzzleOrTable} puzzle */
export const writePuzzle = (puzzle) => solver.writePuzzle(readPuzzle(puzzle));

/**
 * Finds a tour through the given steps, and says whether it is the only one.
 * @param {PuzzleOrTable} puzzle @param {{ budget?: bigint | number }} [options] The work after which it gives up.
 * @returns {PuzzleAnswer}
 */
export function solvePuzzle(puzzle, { budget } = {}) {
  const checked = readPuzzle(puzzle);
  const solved = solver.solvePuzzle(checked, budget);
  if (solved.kind === "none") return solved;
  if (!solved.squares) return { kind: "gaveUp" };
  return { kind: solved.kind, tour: tourOf(Route.listed(checked, solved.squares)) };
}

/**
 * A puzzle with one answer that needs no guess, or undefined if the board has no tour.
 * @param {{ size: Size | string, holes?: (Square | string)[], level?: "easy" | "medium" | "hard", seed?: bigint | number }} request
 * @returns {Puzzle | undefined}
 */
export function makePuzzle(request) {
  const board = readRequest({ size: request?.size, holes: request?.holes });
  refuseUnknown("a request for a puzzle", request, ["size", "holes", "level", "seed"]);
  const puzzle = solver.makePuzzle(board, request.level ?? "medium", request.seed ?? 0);
  return puzzle && published(puzzle);
}
