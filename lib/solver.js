// All that the solver offers, for the page and for index.js. It is private to this package.
//
// It has no top-level await, which WebKit mishandles when two modules import it at once, so
// `load` or `loadAll` in load.js must have finished before anything is called.

import start, { facts, MergeHandle, SearchHandle } from "../pkg/knights_tour.js";
import { holdUntil } from "./handles.js";

export {
  answer,
  checkRequest,
  chessName,
  comb,
  fileName,
  hint,
  holeTable,
  legalMoves,
  merge,
  methodOf,
  parseBoard,
  parseSide,
  parseSize,
  parseSquare,
  parseStep,
  readText,
  theory,
  trim,
  writeBoard,
} from "../pkg/knights_tour.js";
export { pack, Route, unpack } from "./route.js";
export { start };

/**
 * @import * as Wasm from "../pkg/knights_tour.js"
 * @typedef {Wasm.Board} Size
 * @typedef {Wasm.Square} Square
 * @typedef {Wasm.RequestFields} Request
 * @typedef {Wasm.Method} Method
 * @typedef {Wasm.Symmetry} Symmetry
 * @typedef {Wasm.PatternName} Pattern
 * @typedef {Wasm.Combed} Combed
 * @typedef {Wasm.Theory} Theory
 * @typedef {Wasm.NoClosedTour} NoClosedTour
 * @typedef {Wasm.NoTour} NoTour
 * @typedef {Wasm.Move} Move
 * @typedef {Wasm.Hint} Hint
 * @typedef {Wasm.Merged} Merged
 * @typedef {Wasm.MergeStage} MergeStage
 * @typedef {Wasm.Proof} Proof
 * @typedef {Wasm.Story} Story
 * @typedef {Wasm.Join} Join
 * @typedef {Wasm.Picture} Picture
 * @typedef {Wasm.Facts} Facts
 * @typedef {Wasm.Look} Look
 * @typedef {Wasm.Key} Key
 * @typedef {Wasm.FormatName} Format
 * @typedef {Wasm.Report} Report
 * @typedef {Wasm.Reading} Reading
 * @typedef {Wasm.Outcome} Outcome
 * @typedef {Wasm.Remark} Remark
 * @typedef {Wasm.Span} Span
 * @typedef {Wasm.Flaw} Flaw
 * @typedef {Wasm.Unreadable} Unreadable
 * @typedef {Wasm.RequestError} Refusal
 * @typedef {ReturnType<typeof search>} Search
 */

/** @param {object} first What `start` gave. @param {WebAssembly.Module} rest */
export const startRest = (first, rest) =>
  WebAssembly.instantiate(rest, { first: /** @type {WebAssembly.ModuleImports} */ (first) });

/** The longest side of a board with holes or a given end. */
export const MOST_DRAWN = 1000;

/** The longest side of a board with a pattern. */
export const MOST_COMBED = 200;

/** The most squares of a tour whose facts are counted. */
export const MOST_WITH_FACTS = 1_000_000n;

/** The facts about a whole tour. Squares that it leaves out are holes. @param {Size} size @param {Uint32Array} squares */
export function factsOf(size, squares) {
  const holes = new Uint8Array(size.rows * size.cols).fill(1);
  for (let i = 0; i < squares.length; i += 2) holes[squares[i] * size.cols + squares[i + 1]] = 0;
  return facts({ size, holes: holes.includes(1) ? holes : undefined }, squares);
}

/** A search that lives until the signal is aborted. @param {Request} request @param {AbortSignal} signal */
export const search = (request, signal) =>
  holdUntil(new SearchHandle(request, performance), signal);

/** The stages of loop merging, until the signal is aborted. @param {Request} request @param {AbortSignal} signal */
export const merging = (request, signal) => holdUntil(new MergeHandle(request), signal);

/**
 * The result of a call that may be refused, or the refusal. An error without a `kind` is none.
 * @template T @param {() => T} call
 * @returns {{ value: T, refusal?: undefined } | { value?: undefined, refusal: Refusal }}
 */
export function attempt(call) {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof Error && "kind" in error)
      return { refusal: /** @type {Error & Refusal} */ (error) };
    throw error;
  }
}
