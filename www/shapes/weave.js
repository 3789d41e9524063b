// Makes a drawing the figure of a tour of a full board.

import { MOST_COMBED } from "../../lib/solver.js";
import { NO_PATTERN } from "../state/request.js";
import { areaOf, CORNER } from "../state/squares.js";
import { boardOf } from "./silhouette.js";

/** @import { Size } from "../../lib/solver.js" */
/** @import { Session } from "../state/session.js" */

/** The squares round a woven figure, where the tour turns at the edge: at least so many, or this share. */
const BORDER = { squares: 3, share: 0.08 };

/** Shows a figure woven into a full board. @param {Session} session @param {Size} size @param {Uint8Array} weave */
export async function showWoven(session, size, weave) {
  const request = {
    size,
    holes: undefined,
    start: CORNER,
    open: false,
    end: undefined,
    symmetry: undefined,
    ...NO_PATTERN,
  };
  const place = { step: areaOf(size), isHome: true, camera: undefined };
  await session.go({ view: "tour", ...request, weave }, place);
  // The figure stands out far better in these colours.
  session.adjust({ byDirection: true });
}

/** The drawing on a board of even sides, within a border. @param {CanvasRenderingContext2D} drawing @param {number} height */
export function wovenBoard(drawing, height) {
  const border = Math.max(BORDER.squares, Math.round(height * BORDER.share));
  const room = { rows: Math.max(1, height - 2 * border), cols: MOST_COMBED - 2 * border };
  const figure = boardOf(drawing, room);
  if (!figure) return undefined;
  const isNarrowed = figure.size.rows < room.rows;
  const even = (/** @type {number} */ side) => side + 2 * border + (side % 2);
  const size = {
    rows: isNarrowed ? even(figure.size.rows) : room.rows + 2 * border,
    cols: even(figure.size.cols),
  };
  const holes = new Uint8Array(size.rows * size.cols).fill(1);
  for (let row = 0, { rows, cols } = figure.size; row < rows; row++)
    holes.set(
      figure.holes.subarray(row * cols, (row + 1) * cols),
      (row + border) * size.cols + border,
    );
  return { size, holes };
}
