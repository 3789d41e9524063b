// The worker's side of counting. It keeps its last list of tours, so that paging is immediate.

import { count as countOnly, TourList } from "../../lib/count.js";
import { attempt } from "../../lib/solver.js";

/** @import { CountError, Question } from "../../lib/count.js" */

/**
 * @typedef {object} Count
 * @property {bigint} tours
 * @property {string} [quotedFrom]
 * @property {ReturnType<TourList["starts"]>} [starts] For open tours, if memory allows.
 */

/** @type {{ key: string, list: TourList } | undefined} */
let last;

/** @param {number} progress */
const report = (progress) => postMessage({ progress });

/** @param {Question} question @param {string} key The same for the same question. */
function listOf(question, key) {
  if (last?.key !== key) last = { key, list: new TourList(question, report) };
  return last.list;
}

/** An error loses its fields on the way to the page. @template T @param {() => T} work */
function asPlainData(work) {
  const { value, refusal } = attempt(work);
  return { value, refusal: /** @type {CountError | undefined} */ (refusal && { ...refusal }) };
}

/** @param {Question} question Closed tours, or open ones from any square. @param {string} key */
export function count(question, key) {
  return asPlainData(
    /** @returns {Count} */ () => {
      const list = question.open && attempt(() => listOf(question, key)).value;
      return list ? { tours: list.count, starts: list.starts() } : countOnly(question, report);
    },
  );
}

/** @param {Question} question @param {string} key @param {bigint} number */
export const numberedTour = (question, key, number) =>
  asPlainData(() => listOf(question, key).squares(number));
