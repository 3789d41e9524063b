// A small drawing of some squares, with edges and labels, which stays put while the story plays.

import { svg } from "../../ui/dom.js";

/** @import { Size, Square } from "../../../lib/solver.js" */

/** A square's side, in the drawing's units. */
const CELL = 20;
/** The share of an edge that is left out at each end, so that a label can be read. */
const CLEAR = 0.16;

/** @param {Square} square */
const centre = ({ row, col }) => ({ x: (col + 0.5) * CELL, y: (row + 0.5) * CELL });

/** @param {Square[]} edge */
function segment(edge) {
  const [from, to] = edge.map(centre);
  /** @param {number} share */
  const at = (share) => `${from.x + share * (to.x - from.x)} ${from.y + share * (to.y - from.y)}`;
  return `M${at(CLEAR)}L${at(1 - CLEAR)}`;
}

/**
 * @param {() => string} name
 * @param {object} content
 * @param {Size} content.size
 * @param {Square} [content.meeting] The parts meet above it and on its left.
 * @param {Square[][]} content.cuts
 * @param {Square[][]} [content.links]
 * @param {{ square: Square, text: string, isMarked: boolean }[]} content.labels
 */
export function diagram(name, { size, meeting, cuts, links = [], labels }) {
  const [width, height] = [size.cols * CELL, size.rows * CELL];
  /** @type {(rows: number[], cols: number[]) => string} */
  const lines = (rows, cols) =>
    [
      ...rows.map((row) => `M0 ${row * CELL}H${width}`),
      ...cols.map((col) => `M${col * CELL} 0V${height}`),
    ].join("");
  const upTo = (/** @type {number} */ last) => [...Array(last + 1).keys()];
  const inner = (line = 0) => (line > 0 ? [line] : []);
  return svg(
    "svg",
    { class: "diagram", role: "img", "aria-label": name, viewBox: `0 0 ${width} ${height}` },
    svg("path", { class: "grid", d: lines(upTo(size.rows), upTo(size.cols)) }),
    svg("path", { class: "border", d: lines(inner(meeting?.row), inner(meeting?.col)) }),
    svg("path", { class: "cut", d: cuts.map(segment).join("") }),
    svg("path", { class: "link", d: links.map(segment).join("") }),
    ...labels.map(({ square, text, isMarked }) =>
      svg("text", { ...centre(square), "font-size": 10, class: isMarked ? "marked" : "" }, text),
    ),
  );
}
