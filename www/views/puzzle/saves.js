// The puzzles played in this browser, the latest first. docs/formats.md has the stored form.

import { save, saved } from "../../state/saves.js";

/**
 * @typedef {object} SavedPuzzle
 * @property {string} given As a link spells it.
 * @property {string} [level]
 * @property {string} [day] If it was the puzzle of a day.
 * @property {string} written The table with the player's numbers too, spelt in the same way.
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} isSolved Whether it ever was.
 */

const MOST_PUZZLES = 100;

/** @returns {SavedPuzzle[]} */
export function savedPuzzles() {
  const { puzzles } = saved();
  const isWhole = (/** @type {Partial<SavedPuzzle> | undefined} */ it) =>
    typeof it?.given === "string" && typeof it.written === "string";
  return Array.isArray(puzzles) ? puzzles.filter(isWhole) : [];
}

/** It replaces only its own earlier self. If there are too many, the oldest solved one goes first. @param {SavedPuzzle} puzzle */
export function savePuzzle(puzzle) {
  const others = savedPuzzles().filter(({ given }) => given !== puzzle.given);
  const dropped = others
    .toSorted((a, b) => Number(a.isSolved) - Number(b.isSolved))
    .slice(MOST_PUZZLES - 1);
  save({ puzzles: [puzzle, ...others.filter((it) => !dropped.includes(it))] });
}
