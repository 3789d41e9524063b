// One stroke of the brush. It removes squares if it begins on one, and else restores them.

import { isHole } from "../../state/holes.js";

/** @import { Square } from "../../../lib/solver.js" */
/** @import { Request } from "../../state/request.js" */

export class Stroke {
  #size;
  #value;

  /** @param {Request} request @param {Square} first */
  constructor(request, first) {
    const { size } = request;
    this.#size = size;
    this.#value = isHole(request, first) ? 0 : 1;
    this.holes = request.holes ?? new Uint8Array(size.rows * size.cols);
  }

  /**
   * Covers the squares along a line, and says whether any changed. It leaves at least one square.
   * @param {Square} from @param {Square} to They may be fractional, and off the board.
   * @param {number} reach The squares on each side of the line that are covered too.
   */
  extend(from, to, reach) {
    const { rows, cols } = this.#size;
    const holes = this.holes.slice();
    const points = Math.ceil(4 * Math.hypot(to.row - from.row, to.col - from.col)) || 1;
    let hasChanged = false;
    for (let point = 0; point <= points; point++) {
      const along = (/** @type {number} */ a, /** @type {number} */ b) =>
        Math.floor(a + ((b - a) * point) / points);
      const [row, col] = [along(from.row, to.row), along(from.col, to.col)];
      for (let r = Math.max(0, row - reach); r <= Math.min(rows - 1, row + reach); r++) {
        for (let c = Math.max(0, col - reach); c <= Math.min(cols - 1, col + reach); c++) {
          hasChanged ||= holes[r * cols + c] !== this.#value;
          holes[r * cols + c] = this.#value;
        }
      }
    }
    if (!hasChanged || !holes.includes(0)) return false;
    this.holes = holes;
    return true;
  }
}
