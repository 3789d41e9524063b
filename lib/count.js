// Counting and listing, for the page and for counting.js. It is private to this package.

import { countTours, parseTourNumber, ToursHandle } from "../pkg/knights_tour.js";
import { Held } from "./handles.js";

/**
 * @import { Request } from "./solver.js"
 * @typedef {Request} Question Which tours are meant. Open ones with no start may start anywhere.
 * @typedef {(progress: number) => void} Watch
 * @typedef {import("../pkg/knights_tour.js").CountError} CountError
 */

/** The open tours that may start anywhere. @param {Request} request @returns {Question} */
export const fromAnySquare = (request) => ({ ...request, start: undefined, open: true });

/** @param {Question} question @param {Watch} [watch] */
export function count(question, watch) {
  const { tours, quotedFrom } = countTours(question, watch);
  return { tours: BigInt(tours), quotedFrom };
}

/** Undefined unless the text is a number from 1 to `last`. @param {string} text @param {bigint} last */
export function parseNumber(text, last) {
  const digits = parseTourNumber(text, String(last));
  return digits === undefined ? undefined : BigInt(digits);
}

/** The tours in their fixed order. Like a route, it is an ordinary value that nobody has to free. */
export class TourList {
  #held;

  /** @param {Question} question @param {Watch} [watch] */
  constructor(question, watch) {
    this.#held = new Held(() => new ToursHandle(question, watch));
    this.#held.markCostly();
    this.count = BigInt(this.#held.borrow().count);
  }

  /** Undefined if there is no such tour. @param {bigint} number From 1. */
  squares(number) {
    return number > this.count ? undefined : this.#held.borrow().squares(String(number));
  }

  /** How many start on each square, if the tours are open and may start anywhere. */
  starts() {
    return this.#held
      .borrow()
      .starts()
      .map(([square, tours]) => ({ square, tours: BigInt(tours) }));
  }
}
