// A request as the package's users write it, and as the solver takes it.

import { checkRequest, holeTable, parseBoard, parseSize, parseSquare } from "./solver.js";

/** @import { Request, Size, Square } from "./index.js" */

const FIELDS = [
  "size",
  "holes",
  "start",
  "end",
  "open",
  "method",
  "budget",
  "seed",
  "symmetry",
  "pattern",
  "weave",
  "order",
  "prune",
];

/** @param {string} message @param {string} kind */
export const refusal = (message, kind = "badRequest") =>
  Object.assign(new Error(message), { kind });

/** A misspelt field would otherwise do nothing. @param {string} what @param {object} object @param {string[]} fields */
export function refuseUnknown(what, object, fields) {
  const unknown = Object.keys(object).find((field) => !fields.includes(field));
  if (unknown) throw refusal(`${what} has no field "${unknown}", only ${fields.join(", ")}`);
}

/** @param {Size | string} size */
export const readSize = (size) => (typeof size === "string" ? parseSize(size) : size);

/** @template {Square | undefined} [T=Square] @param {Size} size @param {T | string} square @returns {T | Square} */
export const readSquare = (size, square) =>
  typeof square === "string" ? parseSquare(size, square) : square;

/**
 * Checks a request, and copies it, since a tour keeps its request for as long as it lives.
 * @param {Request} request @returns {import("./solver.js").Request}
 */
export function readRequest(request) {
  if (typeof request !== "object" || !request?.size)
    throw refusal("a request must be an object with a size");
  refuseUnknown("a request", request, FIELDS);
  const { holes = [], ...rest } = request;
  if (!Array.isArray(holes)) throw refusal("holes must be an array of squares");
  const given = readSize(request.size);
  checkRequest({ size: given });
  const size = { rows: given.rows, cols: given.cols };
  const table = holes.length > 0 ? holeTable(size, holes) : undefined;
  const [start, end] = [rest.start, rest.end].map((square) => readSquare(size, square));
  const checked = { ...rest, size, holes: table, start, end, weave: readFigure(size, rest.weave) };
  checkRequest(checked);
  return { ...checked, start: copyOf(start), end: copyOf(end) };
}

/** The table of a figure to weave into a board of that size. @param {Size} size @param {Request["weave"]} weave */
function readFigure(size, weave) {
  if (weave === undefined) return undefined;
  if (typeof weave !== "string" && !weave?.size)
    throw refusal("weave must be a board file as a string, or an object with a size and holes");
  const { size: figure, holes } =
    typeof weave === "string"
      ? parseBoard(weave)
      : readRequest({ size: weave.size, holes: weave.holes });
  const [its, own] = [figure, size].map(({ rows, cols }) => `${rows}x${cols}`);
  if (its !== own)
    throw refusal(`the figure to weave is ${its}, but the board is ${own}`, "figureSize");
  // A board that is too large is refused before a table is made for it.
  checkRequest({ size, pattern: "whirl" });
  return holes ?? new Uint8Array(size.rows * size.cols);
}

/** @param {Square | undefined} square */
const copyOf = (square) => square && { row: square.row, col: square.col };

/** The holes of a table, row by row. @param {Size} size @param {Uint8Array} table */
export function holesIn({ cols }, table) {
  const places = Array.from(table.keys()).filter((place) => table[place]);
  return places.map((place) => ({ row: Math.floor(place / cols), col: place % cols }));
}
