// Which puzzle comes next: today's, one that leads a beginner up, or a new one as asked.

import { makePuzzle } from "../../../lib/puzzle.js";
import { attempt } from "../../../lib/solver.js";
import { decodePuzzle, encodePuzzle } from "../../answer/puzzle.js";
import { localDate } from "../../state/effort.js";
import { areaOf } from "../../state/squares.js";
import { savedPuzzles } from "./saves.js";

/** @import { Level, Puzzle } from "../../../lib/puzzle.js" */
/** @typedef {{ given: string, level?: string, day?: string }} Params What a link says of a puzzle. */
/** @typedef {[rows: number, cols: number, level: Level]} Kind */

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** A beginner's puzzles, in order. @type {Kind[]} */
const LADDER = [
  [3, 4, "easy"],
  [4, 5, "easy"],
  [5, 5, "easy"],
  [6, 6, "easy"],
  [6, 6, "medium"],
  [7, 7, "medium"],
  [8, 8, "medium"],
];

/** The puzzle of each day of the week, from Sunday. @type {Kind[]} */
const WEEK = [
  [8, 8, "hard"],
  [6, 6, "easy"],
  [7, 7, "easy"],
  [6, 6, "medium"],
  [7, 7, "medium"],
  [8, 8, "medium"],
  [7, 7, "hard"],
];

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** Undefined if the board has no tour. @param {Pick<Puzzle, "size" | "holes">} board @param {Level} level @returns {Params | undefined} */
export function newPuzzle({ size, holes }, level, seed = randomSeed()) {
  const puzzle = makePuzzle({ size, holes }, level, seed);
  return puzzle && { given: encodePuzzle(puzzle), level };
}

/** @param {Kind} kind @param {number} [seed] */
const ofKind = ([rows, cols, level], seed) =>
  /** @type {Params} */ (newPuzzle({ size: { rows, cols } }, level, seed));

/** The same for everyone on that date. @returns {Params} */
export function todaysPuzzle(day = localDate()) {
  return { ...ofKind(WEEK[new Date(day).getUTCDay()], Number(day.replaceAll("-", ""))), day };
}

/** The next rung for a beginner, and otherwise another like this one. @param {Puzzle} puzzle @param {Level} [level] @returns {Params} */
export function puzzleAfter(puzzle, level = "medium") {
  const solved = savedPuzzles().filter(({ isSolved }) => isSolved).length;
  const rung = LADDER.findIndex(
    ([rows, cols, its]) => BigInt(rows * cols) === areaOf(puzzle.size) && its === level,
  );
  const next = rung >= 0 && solved < LADDER.length && LADDER[rung + 1];
  return next ? ofKind(next) : (newPuzzle(puzzle, level) ?? ofKind(LADDER[2]));
}

/** For a link that names none: the one that was left unsolved, the next for a beginner, or today's. @returns {Params} */
export function firstPuzzle() {
  const [last] = savedPuzzles();
  const puzzle = last && attempt(() => decodePuzzle(last.given)).value;
  if (!puzzle) return ofKind(LADDER[0]);
  if (!last.isSolved) return { given: last.given, level: last.level, day: last.day };
  const solved = savedPuzzles().filter(({ isSolved }) => isSolved);
  const wantsToday = solved.length > 2 && !solved.some(({ day }) => day === localDate());
  return wantsToday
    ? todaysPuzzle()
    : puzzleAfter(
        puzzle,
        LEVELS.find((it) => it === last.level),
      );
}
