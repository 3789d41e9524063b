// The link: the short string from which any view can be rebuilt. docs/page.md lists its parameters,
// and released links depend on them.

import { attempt, checkRequest, parseSize, parseSquare, parseStep } from "../../lib/solver.js";
import { decodeHoles, encodeHoles } from "./holes.js";
import { areaOf, sizeText, squareText } from "./squares.js";

/** @import { Refusal, Square } from "../../lib/solver.js" */
/** @import { Request } from "./request.js" */
/** @import { Entry } from "./view.js" */

/**
 * @typedef {object} Place How far a view has come.
 * @property {bigint} [step]
 * @property {boolean} [isHome] Whether a closed tour has made its move home from that step. It is not written.
 * @property {string} [moves] A game's moves, a letter each.
 * @property {bigint} [own] The last step of a game that the player chose, if the solver made the rest.
 * @property {boolean} [isShared] Whether a game came from outside, in a link. It is not written.
 * @property {bigint} [placement] Where a search stands, with its depth there.
 * @property {bigint} [depth]
 * @property {Record<string, string | undefined>} [params] Parameters that the view reads and writes itself.
 * @property {{ holes: Uint8Array, isMarked: boolean }} [untrimmed] What the board was trimmed from. It is not written.
 * @property {import("./camera.js").Position} [camera] Absent when the board is fitted.
 *
 * @typedef {object} Settings
 * @property {string} view
 * @property {Request} request
 * @property {boolean} follow
 * @property {boolean} path
 * @property {boolean} numbers
 * @property {"algebraic" | "numbers"} [labels]
 * @property {boolean} [lineOnly]
 * @property {boolean} [byDirection] Whether each move has the colour of its direction.
 * @property {(typeof PALETTES)[number]} [palette]
 * @property {string} [lang] It is read but never written, so that a link keeps its reader's language.
 * @property {boolean} [isSizeChosen] If not, each view shows its usual board. It is not written.
 * @property {boolean} [playing] Plays on from the place, as after a reload.
 *
 * @typedef {Settings & Place} Link
 * @typedef {{ name: string, refusal?: Refusal }} Problem A parameter that had to be left out.
 */

export const PALETTES = /** @type {const} */ (["sunset", "ocean", "forest", "ink"]);
export const PATTERNS = /** @type {const} */ (["straight", "untangled", "whirl"]);
export const USUAL_SIZE = { rows: 8, cols: 8 };

/** @param {string} text */
export const parseSeed = (text) =>
  /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n ? BigInt(text) : undefined;

/** @param {string} text */
const parseCount = (text) => (/^\d{1,18}$/.test(text) && BigInt(text)) || undefined;

/** @param {string} text */
function parsePosition(text) {
  const numbers = text.split(",").map((part) => (part.trim() ? Number(part) : Number.NaN));
  const [row, col, span] = numbers;
  const isValid = numbers.length === 3 && numbers.every(Number.isFinite) && span > 0;
  return isValid ? { row, col, span } : undefined;
}

/** @param {string} query @param {Record<string, Entry>} views @returns {{ link: Link, problems: Problem[] }} */
export function parseLink(query, views) {
  const params = new URLSearchParams(query);
  /** @type {Problem[]} */
  const problems = [];
  /** @template T @param {string} name @param {(text: string) => T | undefined} parse */
  function read(name, parse) {
    const text = params.get(name);
    params.delete(name);
    if (text === null) return undefined;
    const { value, refusal } = attempt(() => parse(text));
    if (value === undefined) problems.push({ name, refusal });
    return value;
  }
  /** @template {string} T @param {T[]} choices @returns {(text: string) => T | undefined} */
  const oneOf = (choices) => (text) => choices.find((choice) => choice === text.toLowerCase());
  /** @type {(pattern: RegExp) => (text: string) => string | undefined} */
  const matching = (pattern) => (text) => pattern.exec(text)?.[0];
  const flag = (/** @type {string} */ name) => read(name, oneOf(["0", "1"])) === "1";

  // The entry has acted on it, and it is never written.
  flag("embed");
  const namedSize = read("size", parseSize);
  const method = read("method", oneOf(["divide", "merge", "backtrack", "warnsdorff"]));
  const names = Object.keys(views);
  const named = read("view", oneOf(names)) ?? "tour";
  const byMethod =
    method && named === "tour" && names.find((name) => views[name].method === method);
  const view = byMethod || named;
  const chosenSize = namedSize ?? views[view].sizeInLinks;
  const size = chosenSize ?? views[view].usualSize ?? USUAL_SIZE;
  const hidden = read("hide", matching(/^((path|numbers),?)*$/)) ?? "";
  const holes = read("holes", (text) => {
    const holes = decodeHoles(text, size);
    return holes && checkRequest({ size, holes }) && holes;
  });
  const board = { size, holes: holes?.includes(1) ? holes : undefined };
  const start =
    read("start", (text) => checkRequest({ ...board, start: parseSquare(size, text) })) ??
    checkRequest(board);
  const end = read("end", (text) => {
    const end = parseSquare(size, text);
    return checkRequest({ ...board, start, end }) && end;
  });
  const seed = read("seed", parseSeed);
  const weave = read("weave", (text) => {
    const weave = decodeHoles(text, size);
    return weave && checkRequest({ size, weave }) && weave;
  });
  const link = {
    view,
    isSizeChosen: Boolean(chosenSize),
    request: {
      ...board,
      start,
      end,
      open: flag("open"),
      budget: read("budget", parseCount),
      seed,
      // Without a seed, a rectangle is divided whether the link says so or not.
      method:
        method === "divide" && seed !== undefined && !board.holes && !end ? method : undefined,
      symmetry: read("symmetry", oneOf(["half", "quarter"])),
      weave,
      pattern: read("pattern", oneOf(weave ? [] : [...PATTERNS])),
      rounds: read("rounds", (text) => (/^\d{1,3}$/.test(text) ? Number(text) : undefined)),
      order: read(
        "order",
        (order) =>
          checkRequest({ size: USUAL_SIZE, method: "backtrack", order }) &&
          order.replace(/\D/g, ""),
      ),
      prune: flag("prune"),
    },
    moves: read("moves", matching(/^[a-y]*$/)),
    own: read("own", parseCount),
    step: read("step", (text) => parseStep(text, views[view].mostSteps ?? areaOf(size))),
    placement: read("placement", parseCount),
    depth: read("depth", parseCount),
    camera: read("camera", parsePosition),
    follow: flag("follow"),
    path: !hidden.includes("path"),
    numbers: !hidden.includes("numbers"),
    labels: read("labels", oneOf(["algebraic", "numbers"])),
    lineOnly: read("look", oneOf(["line"])) && true,
    byDirection: read("colour", oneOf(["direction"])) && true,
    palette: read("palette", oneOf([...PALETTES])),
    lang: read("lang", (text) => oneOf(["en", "zh"])(text.split(/[-_]/)[0])),
    params: Object.fromEntries(params),
  };
  return { link, problems };
}

/** How a link has its board drawn, which holds from view to view. @param {Link} link */
export const appearanceOf = ({ path, numbers, labels, lineOnly, byDirection, palette }) => ({
  path,
  numbers,
  labels,
  lineOnly,
  byDirection,
  palette,
});

/** A query with its question mark. What is false, empty or undefined is left out. @param {Record<string, unknown>} params */
export function queryOf(params) {
  const given = Object.entries(params).filter(([, value]) => value);
  return `?${given.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

/** The parameters that say which board is meant. @param {Request} request */
export const boardParams = ({ size, start, end, holes }) => ({
  size: sizeText(size, "x"),
  start: squareText(start),
  end: end && squareText(end),
  holes: holes && encodeHoles(holes),
});

/** The parameters that say which answer is meant. @param {Request} request */
export const requestParams = (request) => ({
  open: request.open && 1,
  budget: request.budget,
  seed: request.seed?.toString(),
  symmetry: request.symmetry,
  pattern: request.pattern,
  weave: request.weave && encodeHoles(request.weave),
  rounds: request.rounds?.toString(),
  order: request.order,
  prune: request.prune && 1,
});

/** @type {(a: Request, b: Request) => boolean} */
export const sameBoard = (a, b) => queryOf(boardParams(a)) === queryOf(boardParams(b));

/** @param {Link} link @param {Record<string, Entry>} views */
export function formatLink({ view, request, camera, ...rest }, views) {
  const { method } = views[view];
  return queryOf({
    ...boardParams(request),
    method: method ?? request.method,
    view: !method && view !== "tour" && view,
    ...requestParams(request),
    ...Object.fromEntries(
      Object.entries(rest.params ?? {}).map(([name, text]) => [
        encodeURIComponent(name),
        encodeURIComponent(text ?? ""),
      ]),
    ),
    moves: rest.moves,
    own: rest.own,
    step: rest.step,
    placement: rest.placement,
    depth: rest.depth,
    camera: camera && [camera.row, camera.col, camera.span].map((n) => +n.toFixed(2)).join(),
    follow: rest.follow && 1,
    hide: [!rest.path && "path", !rest.numbers && "numbers"].filter(Boolean).join(),
    labels: rest.labels,
    look: rest.lineOnly && "line",
    colour: rest.byDirection && "direction",
    palette: rest.palette !== PALETTES[0] && rest.palette,
  });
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
