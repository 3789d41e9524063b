// The npm package's counting and listing. docs/counting.md describes them.

import { count, TourList } from "./count.js";
import { readRequest, refusal } from "./request.js";
import { Route } from "./solver.js";
import { tourOf } from "./tour.js";

/** @import { Request, Tour } from "./index.js" */

/**
 * @typedef {object} Tours They are numbered from 1, in an order that never changes.
 * @property {bigint} count
 * @property {(number: bigint | number) => Tour | undefined} get Undefined if there is no such tour.
 * @property {(number: bigint | number) => Generator<Tour, void>} from That tour and all after it.
 */

/** @param {bigint | number} number */
function wholeNumber(number) {
  if (typeof number === "bigint" || Number.isSafeInteger(number)) return BigInt(number);
  throw refusal("a tour's number must be a whole number, given as a BigInt from 2**53 on");
}

/**
 * Counts the closed tours, each loop once. With `open` or an `end` it counts every numbering of the
 * squares by knight's moves, from `start` if that is given and otherwise from any square.
 * @param {Request} request
 * @returns {{ tours: bigint, quotedFrom: string | undefined }} Only the count of 8×8 is quoted.
 */
export const countTours = (request) => count(readRequest(request));

/**
 * The tours that `countTours` counts. Any one is found without making those before it.
 * @param {Request} request
 * @returns {Tours & Iterable<Tour>}
 */
export function listTours(request) {
  const question = readRequest(request);
  const list = new TourList(question);

  /** @type {Tours["get"]} */
  function get(number) {
    const squares = list.squares(wholeNumber(number));
    return squares && tourOf(Route.listed({ size: question.size, holes: question.holes }, squares));
  }

  /** @param {bigint} number */
  function* from(number) {
    for (let tour = get(number); tour; tour = get(++number)) yield tour;
  }

  return {
    count: list.count,
    get,
    from: (number) => from(wholeNumber(number)),
    [Symbol.iterator]: () => from(1n),
  };
}
