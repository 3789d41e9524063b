// Questions that are answered by asking the solver again and again: for a start that has a tour, and
// for a seed that gives a different one.

import { count } from "../../lib/count.js";
import { attempt, comb, merge, unpack } from "../../lib/solver.js";
import { isHole } from "../state/holes.js";
import { NO_PATTERN, patternOf } from "../state/request.js";
import { sameSquare } from "../state/squares.js";

/** @import { Proof, Square } from "../../lib/solver.js" */
/** @import { Request } from "../state/request.js" */

/** A worker goes on trying for about this long. */
const PATIENCE_MS = 1500;
/** On the smallest boards these many seeds give every tour many times over. */
const MOST_SEEDS = 500;

/** The likeliest starts first: the given one, the squares that its proof counts, and then all by distance. @param {Request} request @param {Proof} proof */
function* startsToTry({ size, start }, proof) {
  yield start;
  if (proof.kind === "tooFewMoves") yield* unpack(proof.squares.subarray(0, 64));
  for (let distance = 1; distance < size.rows + size.cols; distance++) {
    const last = Math.min(size.rows - 1, start.row + distance);
    for (let row = Math.max(0, start.row - distance); row <= last; row++) {
      const across = distance - Math.abs(row - start.row);
      for (const col of new Set([start.col - across, start.col + across]))
        if (col >= 0 && col < size.cols) yield { row, col };
    }
  }
}

/**
 * A start from which an open tour has been found, "none" if every start is proved to have none, or
 * undefined if neither is known.
 * @param {Request} request One without an end. @param {Proof} proof Why it has no tour.
 * @returns {Square | "none" | undefined}
 */
export function startWithTour(request, proof) {
  const surplus = proof.kind === "colours" ? proof.light - proof.dark : 0;
  const until = performance.now() + PATIENCE_MS;
  let isProved = true;
  for (const start of startsToTry(request, proof)) {
    // Where one colour has a square more, a tour must start on that colour.
    const hasWrongColour = surplus !== 0 && (start.row + start.col) % 2 !== Number(surplus < 0);
    const isRefuted = request.open && sameSquare(start, request.start);
    if (hasWrongColour || isRefuted || isHole(request, start)) continue;
    const merged = merge({ ...request, start, open: true, seed: undefined }, false);
    if (merged.squares) return start;
    if (performance.now() > until) return undefined;
    isProved &&= Boolean(merged.proof);
  }
  return isProved ? "none" : undefined;
}

/** The same for two tours that draw the same line. @param {Uint32Array} squares @param {boolean} closed */
export function lineOf(squares, closed) {
  const [start, ...rest] = unpack(squares).map(({ row, col }) => `${row},${col}`);
  const forwards = [start, ...rest].join(" ");
  const backwards = [start, ...rest.reverse()].join(" ");
  return closed && backwards < forwards ? backwards : forwards;
}

/** The squares of a seeded tour, combed if it has a pattern. @param {Request} request @param {boolean} isQuick */
function tourOf(request, isQuick) {
  let { squares } = merge({ ...request, ...NO_PATTERN }, isQuick);
  if (squares && patternOf(request))
    comb(request, squares, undefined, (better) => {
      squares = better.squares;
    });
  return squares;
}

/**
 * A seed whose tour has not been seen or, failing that, was seen longest ago. It is never the last.
 * @param {Request} request With the first seed to try. @param {boolean} closed
 * @param {string[]} seen Lines, oldest first. @param {number} [milliseconds] If it must be quick.
 */
export function otherSeed(request, closed, seen, milliseconds) {
  const until = performance.now() + (milliseconds ?? PATIENCE_MS);
  /** @type {bigint | undefined} */
  let best;
  let bestPlace = seen.length - 1;
  for (let tries = 0n; tries < MOST_SEEDS && bestPlace >= 0 && performance.now() < until; tries++) {
    const seed = BigInt(request.seed ?? 1n) + tries;
    const squares = tourOf({ ...request, seed }, milliseconds !== undefined);
    const place = squares ? seen.indexOf(lineOf(squares, closed)) : bestPlace;
    if (place < bestPlace) [best, bestPlace] = [seed, place];
  }
  return best;
}

/** Such a seed, or else whether counting shows that there is only one tour. @param {Request} request @param {boolean} closed @param {string[]} seen */
export function otherTour(request, closed, seen) {
  const seed = otherSeed(request, closed, seen);
  if (seed !== undefined || request.symmetry) return { seed, isOnly: false };
  const { size, holes, start, end } = request;
  const { value } = attempt(() => count({ size, holes, start, end, open: !closed }));
  return { seed, isOnly: value?.tours === 1n };
}
