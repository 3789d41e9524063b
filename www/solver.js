// The solver's wrapper: the only importer of the wasm glue, and the types of what crosses it.
//
// There are two builds of the one crate. The small one solves and draws, which is all that the first
// screen needs. The full one replaces it when a view asks for more.

import * as startup from "../pkg/startup/knights_tour.js";

/**
 * @typedef {{ rows: number, cols: number }} Size
 * @typedef {{ row: number, col: number }} Square
 * @typedef {typeof import("../pkg/full/knights_tour.js")} Glue
 * @typedef {import("../pkg/full/knights_tour.js").Walk} Walk
 * @typedef {import("../pkg/full/knights_tour.js").Searcher} Searcher
 * @typedef {"backtrack" | "warnsdorff"} Strategy
 * @typedef {Error & { kind: string, [field: string]: any }} Fault
 * @typedef {"singleSquare" | "disconnected" | "oddArea" | "fourLines" | "searched"} NoClosedTour
 * @typedef {"unreachable" | "boardSearched" | "minorityColour" | "innerLine" | "startSearched"} NoTour
 *
 * @typedef {Theory & { walk: Walk }} Solved The walk is an empty board if there is no tour.
 * @typedef {object} Theory
 * @property {{ kind: NoClosedTour }} [noClosedTour]
 * @property {{ kind: NoTour, square?: Square }} [noTour]
 * @property {Square} [nearestStart]
 * @property {Size} nearestSize
 *
 * @typedef {object} Counts
 * @property {"searching" | "found" | "exhausted" | "gaveUp"} status
 * @property {bigint} placements
 * @property {bigint} backtracks
 * @property {bigint} depth
 * @property {number} milliseconds
 *
 * @typedef {[square: Square, onward: number | undefined]} Move
 * @typedef {{ tour?: Square[], backTo?: number }} Advice It has neither if it is undecided.
 * @typedef {{ origin: Square, size: Size, children: number, loops: boolean, cuts: Square[][], links: Square[][] }} Join
 * @typedef {{ levels: { joins: bigint, parts: bigint, shown: Join[] }[], blocks: bigint, shapes: number }} Story
 *
 * @typedef {"closed" | "open" | "partial" | "invalid"} Outcome
 * @typedef {object} Flaw
 * @property {"notAKnightsMove" | "squareTwice" | "numberTwice" | "numberMissing" | "offBoard" | "halvesDiffer"} kind
 * @property {bigint} step
 * @property {string} square
 * @property {bigint} otherStep
 * @property {string} otherSquare
 * @property {Square[]} marks
 *
 * @typedef {object} Report
 * @property {Outcome} outcome
 * @property {Size} board
 * @property {Flaw} [flaw]
 * @property {"table" | "flat" | "pairs" | "algebraic" | "indices" | "textbook" | "directions" | "json" | "svg"} shape
 * @property {number} base
 * @property {number} firstStep What the text calls its first step.
 * @property {number} firstLine What the text calls its top row.
 * @property {boolean} sizeGuessed
 * @property {boolean} hasLabels
 * @property {number} skippedLines
 * @property {[bigint, bigint]} [magic]
 * @property {{ outcome: Outcome, board: Size, base?: number }} [rival]
 */

let glue = /** @type {Glue} */ (/** @type {unknown} */ (startup));
/** @type {Promise<void> | undefined} */
let loadingAll;

/** Node cannot fetch a file. @param {URL} url */
const wasmAt = (url) => ({
  module_or_path: url.protocol === "file:" ? process.getBuiltinModule("fs").readFileSync(url) : url,
});

/** Loads the start-up build, and gives its exports. */
export function load() {
  return startup.default(wasmAt(new URL("../pkg/startup/knights_tour_bg.wasm", import.meta.url)));
}

/** Loads searches, the reader and the writers. Only walks that are made afterwards have them. */
export function loadAll() {
  loadingAll ??= import("../pkg/full/knights_tour.js")
    .then(async (full) => {
      await full.default(wasmAt(new URL("../pkg/full/knights_tour_bg.wasm", import.meta.url)));
      glue = full;
    })
    .catch((error) => {
      loadingAll = undefined;
      throw error;
    });
  return loadingAll;
}

/** Whether the solver refused something, rather than broke. @param {unknown} error @returns {error is Fault} */
export const isFault = (error) => error instanceof Error && "kind" in error;

/**
 * The result of a call that may be refused, or the refusal.
 * @template T @param {() => T} call @returns {{ value: T, fault?: undefined } | { value?: undefined, fault: Fault }}
 */
export function attempt(call) {
  try {
    return { value: call() };
  } catch (error) {
    if (isFault(error)) return { fault: error };
    throw error;
  }
}

/** @type {(size: Size, start: Square) => Solved} */
export const solve = (size, start) => glue.solve(size, start);
/** What is known of a board and start, without the tour. @param {Size} size @param {Square} start @returns {Theory} */
export function theoryOf(size, start) {
  const { walk, ...theory } = solve(size, start);
  walk.free();
  return theory;
}
/** @type {(size: Size) => Walk} */
export const emptyWalk = (size) => glue.emptyWalk(size);
/** @type {(text: string) => number} */
export const parseSide = (text) => glue.parseSide(text);
/** @type {(text: string) => Size} */
export const parseSize = (text) => glue.parseSize(text);
/** @type {(size: Size, text: string) => Square} */
export const parseSquare = (size, text) => glue.parseSquare(size, text);
/** @type {(text: string, last: bigint) => bigint} */
export const parseStep = (text, last) => glue.parseStep(text, last);
/** @type {(col: number) => string} */
export const fileName = (col) => glue.fileName(col);
/** @type {(size: Size, square: Square) => string | undefined} */
export const chessName = (size, square) => glue.chessName(size, square);

/** @type {(strategy: Strategy, size: Size, start: Square, open: boolean) => Searcher} */
export const searcher = (strategy, size, start, open) =>
  new glue.Searcher(strategy, size, start, open, performance);
/** @type {(size: Size, squares: Square[]) => { walk: Walk, moves: Move[] }} */
export const position = (size, squares) => glue.position(size, squares);
/** Why the squares are not a game that can be played, if they are not. @type {(size: Size, squares: Square[]) => Fault | undefined} */
export const gameFault = (size, squares) =>
  attempt(() => position(size, squares).walk.free()).fault;
/** @type {(size: Size, squares: Square[]) => { think(): Advice | undefined, free(): void }} */
export const hinter = (size, squares) => new glue.Hinter(size, squares);
/** @type {(bytes: number) => void} */
export const admitText = (bytes) => glue.admitText(bytes);
/** @type {(bytes: Uint8Array) => string} */
export const decodeFile = (bytes) => glue.decodeFile(bytes);
/** @type {(text: string, size?: Size, base?: number) => { report: Report, walk: Walk }} */
export const readText = (text, size, base) => glue.readText(text, size, base);

/** The text of a writer, a chunk at a time. @param {ReturnType<Walk["write"]>} writer */
export function* chunksOf(writer) {
  try {
    for (let chunk = writer.next(); chunk; chunk = writer.next())
      yield/** @type {Uint8Array<ArrayBuffer>} */ (chunk);
  } finally {
    writer.free();
  }
}
