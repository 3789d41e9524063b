// The npm package's interface, for Node and browsers. docs/javascript.md describes it.

import { loadAll } from "./load.js";
import { holesIn, readRequest, readSize, readSquare, refusal } from "./request.js";
import * as solver from "./solver.js";
import { tourOf } from "./tour.js";

export { check } from "./checking.js";
export { countTours, listTours } from "./counting.js";
export { makePuzzle, parsePuzzle, solvePuzzle, writePuzzle } from "./puzzles.js";
export { search } from "./searching.js";

await loadAll();

/**
 * @typedef {{ rows: number, cols: number }} Size
 * @typedef {{ row: number, col: number }} Square Counted from 0 at the top left.
 * @typedef {"table" | "plain" | "pairs" | "textbook" | "algebraic" | "csv" | "json" | "svg" | "plot"} Format
 *
 * @typedef {import("./checking.js").Verdict} Verdict
 * @typedef {import("./counting.js").Tours} Tours
 * @typedef {import("./puzzles.js").Puzzle} Puzzle
 * @typedef {import("./puzzles.js").PuzzleAnswer} PuzzleAnswer
 * @typedef {import("./searching.js").Search} Search
 *
 * @typedef {object} Facts docs/variety.md defines each.
 * @property {number} turns
 * @property {[degrees: number, times: number][]} angles
 * @property {number} crossings
 * @property {[move: [down: number, right: number], times: number][]} moves
 * @property {boolean} halfTurn
 * @property {boolean} quarterTurn
 * @property {boolean} mirrorLeftRight
 * @property {boolean} mirrorTopBottom
 * @property {boolean} mirrorDiagonal
 * @property {boolean} mirrorAntidiagonal
 * @property {bigint[]} rowSums
 * @property {bigint[]} columnSums
 * @property {[bigint, bigint] | undefined} diagonalSums On a square board.
 * @property {boolean} semiMagic
 * @property {boolean} magic
 *
 * @typedef {TourMembers & Iterable<Square>} Tour It yields its squares in order.
 * @typedef {object} TourMembers Steps count from 1. They may be given as numbers up to 2⁵³.
 * @property {Size} size
 * @property {Square} start
 * @property {bigint} length The number of steps, which is the number of squares.
 * @property {boolean} closed Whether the last step is a knight's move from the first.
 * @property {(step: bigint | number) => Square | undefined} squareAt Undefined if there is no such step.
 * @property {(square: Square | string) => bigint | undefined} stepOf Undefined off the board.
 * @property {(first?: bigint | number, count?: bigint | number) => Uint32Array} squares
 *   `[row, col, row, col, …]` for up to `count` steps from `first`; by default, all of them.
 * @property {(format?: Format, slice?: { first?: bigint | number, count?: bigint | number }) => string} text
 *   A slice is written as `pairs`, `algebraic` or `json`.
 * @property {() => Facts} facts Its turns, crossings, moves, symmetries and sums.
 *
 * @typedef {{ kind: "closed", tour: Tour, reason?: undefined }
 *   | { kind: "open", tour: Tour, reason: "singleSquare" | "oddArea" | "fourLines" | "searched" }
 *   | { kind: "impossible", tour?: undefined, reason: "unreachable" | "boardSearched" | "minorityColour" | "innerLine" | "startSearched" }
 * } Solution
 *
 * @typedef {object} Request A size may be written as "8x8", and a square as "2,3" or "d6".
 * @property {Size | string} size
 * @property {(Square | string)[]} [holes] The squares that the board lacks.
 * @property {Square | string} [start] By default, the first square that is no hole, or any if that is the end.
 * @property {Square | string} [end] The last square, which implies `open`.
 * @property {boolean} [open] Whether a tour that does not close will do.
 * @property {"divide" | "merge" | "backtrack" | "warnsdorff"} [method] By default `divide`, or `merge` with holes or an end.
 * @property {bigint | number} [budget] The work after which it gives up.
 * @property {bigint | number} [seed] Asks for another tour.
 * @property {"half" | "quarter"} [symmetry] A turn of the board that leaves the tour the same.
 * @property {"straight" | "untangled" | "whirl"} [pattern] Few turns, few crossings, or moves that circle the centre.
 * @property {string | { size: Size | string, holes?: (Square | string)[] }} [weave] A board file or a board of the same size, whose squares are woven in as a figure.
 * @property {string} [order] For `backtrack`, the order of the eight moves, such as "78651234".
 * @property {boolean} [prune] For `backtrack`, whether to back up as soon as the path is stuck.
 *
 * @typedef {{ kind: "colours", light: number, dark: number, least: number, most: number }
 *   | { kind: "parts", squares: Square[], others: number }
 *   | { kind: "tooFewMoves", squares: Square[], neighbours: Square[], needed: number, available: number, endsOnOtherColour: boolean }
 *   | { kind: "searched" }
 * } Proof
 *
 * @typedef {{ kind: "tour", tour: Tour }
 *   | { kind: "noClosedTour" | "noTour", reason: string, tour?: undefined }
 *   | { kind: "proof", proof: Proof, tour?: undefined }
 *   | { kind: "gaveUp", tour?: undefined }
 * } Answer
 */

/**
 * Finds a closed tour from `start` if the board has one, else an open tour if that start has one.
 * Bad input throws an `Error` whose `kind` names the rule.
 * @param {Size | string} size
 * @param {Square | string} [start]
 * @returns {Solution}
 */
export function solve(size, start = { row: 0, col: 0 }) {
  // A request may leave its start out, but here null is a mistake.
  const board = readSize(size);
  const request = { size: board, start: readSquare(board, start) ?? {}, open: true };
  const { noClosedTour, noTour } = solver.theory(request);
  if (noTour) return { kind: "impossible", reason: noTour.kind };
  const tour = tourOf(solver.Route.solve(readRequest(request)));
  if (!noClosedTour) return { kind: "closed", tour };
  return /** @type {Solution} */ ({ kind: "open", tour, reason: noClosedTour.kind });
}

/**
 * Answers any request: with a tour, with the reason or the proof that there is none, or by giving up.
 * @param {Request} request
 * @returns {Answer}
 */
export function findTour(request) {
  const checked = readRequest(request);
  const answer = solver.answer(checked);
  if (answer.kind === "gaveUp") return answer;
  if ("reason" in answer) return { kind: answer.kind, reason: answer.reason.kind };
  if (answer.kind === "tour") {
    const { Route } = solver;
    return {
      kind: "tour",
      tour: tourOf(answer.squares ? Route.listed(checked, answer.squares) : Route.solve(checked)),
    };
  }
  const fields = Object.entries(answer.proof).map(([name, value]) => [
    name,
    value instanceof Uint32Array ? solver.unpack(value) : value,
  ]);
  return { kind: "proof", proof: Object.fromEntries(fields) };
}

/**
 * The request with its holes changed as little as it takes to have a tour, or undefined if no part
 * of the board has one or the budget runs out. A start or an end that is given is kept, and the start
 * is named if the default would no longer do. The method `divide` takes no holes, and gives way to `merge`.
 * @template {Request} R
 * @param {R} request
 * @returns {Omit<R, "holes"> & { holes: Square[] } | undefined}
 */
export function trim(request) {
  const trimmed = solver.trim(readRequest(request));
  if (!trimmed) return undefined;
  const { size, holes, start } = trimmed;
  const merged = request.method === "divide" && holes.includes(1) && { method: "merge" };
  const kept = !request.start && start && { start };
  return { ...request, ...merged, ...kept, holes: holesIn(size, holes) };
}

/**
 * Reads a board file as a request: a character a square, `#` for a hole, `S` and `E` for the ends.
 * @param {string} text
 * @returns {{ size: Size, holes: Square[], start?: Square, end?: Square }}
 */
export function parseBoard(text) {
  if (typeof text !== "string") throw refusal("a board must be a string");
  const { size, holes, start, end } = solver.parseBoard(text);
  return { size, holes: holes ? holesIn(size, holes) : [], start, end };
}
