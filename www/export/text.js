// A tour's text, gathered from the solver's writers.

import { chunksOf } from "../solver.js";

/** @import { Size, Walk } from "../solver.js" */

/** Chunks are handed to the browser in lots of this size, so that no one copy takes long. */
const LOT_BYTES = 2e6;

/** Near enough to tell the user. @param {Size} size @param {string} format */
export function estimatedBytes({ rows, cols }, format) {
  const digits = (/** @type {number} */ count) => Math.max(1, Math.ceil(Math.log10(count)));
  const table = digits(rows * cols) + 1;
  const pairs = digits(rows) + digits(cols) + 4;
  return rows * cols * ({ pairs, json: pairs, textbook: pairs + table, svg: 9 }[format] ?? table);
}

/** Yields the share that is done. @param {Walk} walk @param {string} format @param {string} type */
export function* writeText(walk, format, type) {
  const writer = walk.write(format, undefined, undefined);
  /** @type {Blob[]} */
  const lots = [];
  /** @type {Uint8Array<ArrayBuffer>[]} */
  let chunks = [];
  let held = 0;
  for (const chunk of chunksOf(writer)) {
    chunks.push(chunk);
    held += chunk.length;
    if (held > LOT_BYTES) {
      lots.push(new Blob(chunks));
      [chunks, held] = [[], 0];
    }
    yield writer.progress;
  }
  return new Blob([...lots, ...chunks], { type });
}
