// The URL: the short string from which any view can be rebuilt. docs/page.md lists its parameters,
// and links depend on them.

import { attempt, parseSize, parseSquare, parseStep } from "./solver.js";
import { areaOf, CORNER, sizeText, squareText } from "./squares.js";

/** @import { Fault, Size, Square } from "./solver.js" */

/**
 * @typedef {"tour" | "story" | "backtrack" | "warnsdorff" | "race" | "check" | "play"} ViewName
 * @typedef {{ row: number, col: number, span: number }} Place The centre of the camera, and the
 *   squares across its shorter side.
 *
 * @typedef {object} Address
 * @property {ViewName} view
 * @property {Size} size
 * @property {Square} start
 * @property {boolean} open Whether a search accepts a tour that does not close.
 * @property {string} moves A game's moves, a letter each.
 * @property {bigint} [step] Where playback is paused.
 * @property {Place} [camera] Absent when the board is fitted.
 * @property {boolean} follow
 * @property {boolean} path
 * @property {boolean} numbers
 * @property {"algebraic" | "numbers"} [labels]
 * @property {"en" | "zh"} [lang]
 *
 * @typedef {{ name: string, fault?: Fault }} Problem A parameter that had to be left out.
 */

/** @param {ViewName} view */
const isSearch = (view) => view === "backtrack" || view === "warnsdorff";

/** A story has up to this many stages, however small its board. */
const MOST_STAGES = 100n;

/** @param {string} query @returns {{ address: Address, problems: Problem[] }} */
export function parseAddress(query) {
  const params = new URLSearchParams(query);
  /** @type {Problem[]} */
  const problems = [];
  /** @template T @param {string} name @param {(text: string) => T | undefined} parse */
  function read(name, parse) {
    const text = params.get(name);
    if (text === null) return undefined;
    const { value, fault } = attempt(() => parse(text));
    if (value === undefined) problems.push({ name, fault });
    return value;
  }
  /** @template {string} T @param {T[]} choices @returns {(text: string) => T | undefined} */
  const oneOf = (choices) => (text) => choices.find((choice) => choice === text.toLowerCase());

  const size = read("size", parseSize) ?? { rows: 8, cols: 8 };
  const method = read("method", oneOf(["divide", "backtrack", "warnsdorff"]));
  const named = read("view", oneOf(["tour", "story", "race", "check", "play"]));
  const view =
    method && method !== "divide" && (named ?? "tour") === "tour" ? method : (named ?? "tour");
  const hidden =
    read("hide", (text) => (/^((path|numbers),?)*$/.test(text) ? text : undefined)) ?? "";
  const address = {
    view,
    size,
    start: read("start", (text) => parseSquare(size, text)) ?? CORNER,
    open: read("open", oneOf(["0", "1"])) === "1",
    moves: read("moves", (text) => (/^[a-y]*$/.test(text) ? text : undefined)) ?? "",
    step: read("step", (text) => parseStep(text, view === "story" ? MOST_STAGES : areaOf(size))),
    camera: read("camera", parsePlace),
    follow: read("follow", oneOf(["0", "1"])) === "1",
    path: !hidden.includes("path"),
    numbers: !hidden.includes("numbers"),
    labels: read("labels", oneOf(["algebraic", "numbers"])),
    lang: read("lang", (text) => oneOf(["en", "zh"])(text.split(/[-_]/)[0])),
  };
  return { address, problems };
}

/** @param {string} text */
function parsePlace(text) {
  const numbers = text.split(",").map((part) => (part.trim() ? Number(part) : Number.NaN));
  const [row, col, span] = numbers;
  return numbers.length === 3 && numbers.every(Number.isFinite) && span > 0
    ? { row, col, span }
    : undefined;
}

/** The query for an address, with its question mark. Defaults are left out. @param {Address} address */
export function formatAddress({ view, size, start, camera, ...rest }) {
  const params = {
    size: sizeText(size, "x"),
    start: squareText(start),
    method: isSearch(view) && view,
    view: !isSearch(view) && view !== "tour" && view,
    open: (isSearch(view) || view === "race") && rest.open && 1,
    moves: view === "play" && rest.moves,
    step: rest.step,
    camera:
      camera && [camera.row, camera.col, camera.span].map((value) => +value.toFixed(2)).join(),
    follow: rest.follow && 1,
    hide: [!rest.path && "path", !rest.numbers && "numbers"].filter(Boolean).join(),
    labels: rest.labels,
    lang: rest.lang,
  };
  const given = Object.entries(params).filter(([, value]) => value);
  return `?${given.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

// A move's letter is its place in the 5×5 squares round the knight, from a at the top left.
const A = "a".charCodeAt(0);

/** @param {Square[]} squares */
export function encodeMoves(squares) {
  const letter = (/** @type {Square} */ to, /** @type {number} */ i) =>
    String.fromCharCode(A + (to.row - squares[i].row + 2) * 5 + to.col - squares[i].col + 2);
  return squares.slice(1).map(letter).join("");
}

/** The squares, which have yet to be checked. @param {Square} start @param {string} moves */
export function decodeMoves(start, moves) {
  const squares = [start];
  for (const letter of moves) {
    const place = letter.charCodeAt(0) - A;
    const { row, col } = squares[squares.length - 1];
    squares.push({ row: row + Math.floor(place / 5) - 2, col: col + (place % 5) - 2 });
  }
  return squares;
}
