// How quantities are written.

import { chessName } from "../../lib/solver.js";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {number} power A whole number. */
export const powerOfTen = (power) =>
  `10${String(power).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;

/** Two figures, with a power of ten once the number is long. @param {number} number */
export function rough(number) {
  if (number < 1e4) return String(Number(number.toPrecision(2)));
  const [figures, power] = number.toExponential(0).split("e+");
  return `${figures}×${powerOfTen(Number(power))}`;
}

/** @param {number} count */
export function bytes(count) {
  const power = Math.min(6, Math.floor(Math.log10(Math.max(1, count)) / 3));
  return `${rough(count / 1000 ** power)}\u00a0${["B", "kB", "MB", "GB", "TB", "PB", "EB"][power]}`;
}

/** The name of the top right square between two texts, on a board small enough for chess names.
 * @type {(size: import("../../lib/solver.js").Size, before: string, after: string) => string} */
export const chessRange = (size, before, after) =>
  size.cols <= 26 ? before + chessName(size, { row: 0, col: size.cols - 1 }) + after : "";

/** As 2:05. @param {number} seconds */
export function clock(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** A count with its English noun. @type {(count: number | bigint, noun: string) => string} */
export const some = (count, noun) => `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
