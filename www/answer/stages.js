// What the views that explain a method in stages have in common.

import { t, wordView } from "../messages/index.js";
import { changeDetector } from "../ui/dom.js";

/** @import { Square } from "../../lib/solver.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Area, Mark } from "../state/view.js" */

/** The squares across a close-up. */
const CLOSE_UP = 8;
/** The share of an edge that is left out at each end, so that a letter or a number can be read. */
const CLEAR = 0.13;

/** @param {Square[]} squares @returns {Area} */
export function closeUp(squares) {
  const corner = (/** @type {"row" | "col"} */ axis) =>
    squares.reduce((sum, square) => sum + square[axis] + 0.5, 0) / squares.length - CLOSE_UP / 2;
  return {
    origin: { row: corner("row"), col: corner("col") },
    size: { rows: CLOSE_UP, cols: CLOSE_UP },
  };
}

/** @param {Square[][]} edges @param {Mark["kind"]} kind @param {Mark["ink"]} ink @returns {Mark[]} */
function edgeMarks(edges, kind, ink) {
  /** @type {(from: Square, to: Square) => Square} */
  const near = (from, to) => ({
    row: from.row + CLEAR * (to.row - from.row),
    col: from.col + CLEAR * (to.col - from.col),
  });
  return edges.map(([a, b]) => ({ kind, ink, square: near(a, b), to: near(b, a) }));
}

/** Edges that are to be removed. @param {Square[][]} edges */
export const dashed = (edges) => edgeMarks(edges, "dashes", "bad");

/** Edges that are added. @param {Square[][]} edges */
export const bold = (edges) => edgeMarks(edges, "line", "ink");

/**
 * Puts the camera where the link says, or else on the stage's focus. The function that it returns
 * moves the camera if the focus has changed.
 * @param {Session} session @param {import("../state/link.js").Link} link @param {() => Area | undefined} focus
 */
export function followFocus(session, link, focus) {
  const { camera } = session;
  const framing = (area = focus()) => area && camera.framing(area.origin, area.size);
  const hasMoved = changeDetector();
  function isReframed() {
    const { origin, size } = focus() ?? {};
    return hasMoved(origin?.row, origin?.col, size?.rows, size?.cols);
  }
  isReframed();
  camera.jump(link.camera ?? framing());
  return () => {
    if (isReframed()) session.look(framing());
  };
}

/** The status and the summary of a stage. @param {string} view @param {import("../../lib/solver.js").Size} size @param {import("../state/playback.js").Player} player */
export function wordStage(view, size, { step, last }) {
  const status = t.stageOf(step, last);
  return { status, summary: t.summary(size, `${wordView(view).name} · ${status}`) };
}
