// The page's request: what it always has, and how it changes.

import { attempt, checkRequest } from "../../lib/solver.js";
import { fitted, isHole } from "./holes.js";
import { ontoBoard, sameSize, sameSquare } from "./squares.js";

/** @import { Square } from "../../lib/solver.js" */
/** @typedef {import("../../lib/solver.js").Request & { start: Square, rounds?: number }} Request With `rounds`, the combing of its pattern was stopped after so many. */
/** @typedef {{ name: "symmetry" | "pattern", value: string, refusal: import("../../lib/solver.js").Refusal }} Misfit A setting that a board cannot have, and why. */

/** Whether it has holes or an end. @param {Pick<Request, "holes" | "end">} request */
export const isDrawn = ({ holes, end }) => Boolean(holes || end);

/** The name of its pattern, if it has one. @param {Pick<Request, "pattern" | "weave">} request */
export const patternOf = ({ pattern, weave }) => (weave ? "weave" : pattern);
export const NO_PATTERN = { pattern: undefined, weave: undefined };

/** The settings that only some views have a use for. */
const SETTINGS = /** @type {const} */ ([
  "method",
  "seed",
  "symmetry",
  "pattern",
  "weave",
  "rounds",
  "order",
  "prune",
]);
/** @typedef {(typeof SETTINGS)[number]} Setting */

/** The board and its ends alone. @param {Request} request */
export const boardOf = ({ size, holes, start, end }) => ({ size, holes, start, end });

/** The request as a view is given it. @param {Request} request @param {import("./view.js").Entry} entry @returns {Request} */
export function requestFor(request, { settings = [] }) {
  const unused = SETTINGS.filter((name) => !settings.includes(name));
  return { ...request, ...Object.fromEntries(unused.map((name) => [name, undefined])) };
}

/**
 * The request with some changes, and whatever follows from them: another size has no holes and no
 * end unless they are given, and scales a woven figure to fit, a start or an end gives way to a hole,
 * and any new tour is combed to the end.
 * @param {Request} old @param {Partial<Request>} changes @returns {Request}
 */
export function revised(old, changes) {
  const isResized = changes.size && !sameSize(changes.size, old.size);
  const weave =
    isResized && old.weave ? fitted(old.weave, old.size, changes.size ?? old.size) : old.weave;
  const resized = isResized && { holes: undefined, end: undefined, weave };
  const isNewTour = Object.keys(changes).some((name) => !["start", "open"].includes(name));
  const request = { ...old, ...resized, ...(isNewTour && { rounds: undefined }), ...changes };
  const { size, end } = request;
  const holes = request.holes?.includes(1) ? request.holes : undefined;
  const wanted = ontoBoard(size, request.start);
  const start = isHole(request, wanted) ? checkRequest({ size, holes }) : wanted;
  const keepsEnd =
    end &&
    sameSquare(end, ontoBoard(size, end)) &&
    !isHole(request, end) &&
    !sameSquare(end, start);
  const board = { holes, start, end: keepsEnd ? end : undefined };
  const undivided = isDrawn(board) && { method: undefined };
  return { ...request, ...board, ...undivided };
}

/** The symmetry and the pattern of a request, if its board cannot have them. @param {Request} request @returns {Misfit[]} */
export const misfitsOf = (request) =>
  /** @type {const} */ (["symmetry", "pattern"]).flatMap((name) => {
    const value = request[name];
    const ask = () => checkRequest({ ...boardOf(request), [name]: value });
    const refusal = value && attempt(ask).refusal;
    return refusal ? [{ name, value, refusal }] : [];
  });
