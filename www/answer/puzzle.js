// A puzzle as links spell it and as the board shows it.

import { MOST_IN_PUZZLE, writePuzzle } from "../../lib/puzzle.js";

/** @import { Given, Puzzle } from "../../lib/puzzle.js" */
/** @import { Mark } from "../state/view.js" */

/** Rows are parted by `_` and squares by `.`; 0 is an empty square and x a hole. @param {Puzzle} puzzle */
export function encodePuzzle({ size: { rows, cols }, holes, given }) {
  /** @type {string[]} */
  const cells = Array.from({ length: rows * cols }, (_, place) => (holes?.[place] ? "x" : "0"));
  for (const { square, step } of given) cells[square.row * cols + square.col] = String(step);
  return Array.from({ length: rows }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols).join("."),
  ).join("_");
}

/** Undefined if the text is no table. A table that is no puzzle is refused. @param {string} text @returns {Puzzle | undefined} */
export function decodePuzzle(text) {
  const table = text.split("_").map((row) => row.split("."));
  const size = { rows: table.length, cols: table[0].length };
  const cells = table.flat();
  if (
    table.some((row) => row.length !== size.cols) ||
    !cells.every((cell) => /^(x|\d{1,3})$/.test(cell))
  )
    return undefined;
  const given = cells
    .map((cell, place) => ({
      square: { row: Math.floor(place / size.cols), col: place % size.cols },
      step: Number(cell),
    }))
    .filter(({ step }) => step > 0)
    .slice(0, MOST_IN_PUZZLE + 1);
  const holes = cells.includes("x")
    ? Uint8Array.from(cells, (cell) => Number(cell === "x"))
    : undefined;
  const puzzle = { size, holes, given };
  writePuzzle(puzzle);
  return puzzle;
}

/** The numbers, over a line through those that follow one another. @param {Given[]} given @param {Given[]} [own] The player's. @returns {Mark[]} */
export function numberMarks(given, own = []) {
  const all = [...given, ...own].sort((a, b) => a.step - b.step);
  /** @type {(kind: Mark["kind"], ink: Mark["ink"]) => (number: Given) => Mark} */
  const disc =
    (kind, ink) =>
    ({ square, step }) => ({ kind, ink, square, text: String(step) });
  /** @type {Mark[]} */
  const threads = all.flatMap(({ square, step }, i) =>
    all[i + 1]?.step === step + 1
      ? [{ kind: "thread", ink: "accent", isFaint: true, square, to: all[i + 1].square }]
      : [],
  );
  return [...threads, ...given.map(disc("given", "ink")), ...own.map(disc("number", "accent"))];
}
