// Why a board or a start has no tour, or no closed one: in words, and on the board.

import { t } from "../messages/index.js";
import { CORNER } from "../squares.js";

/** @import { Scene } from "../draw/scene.js" */
/** @import { Session } from "../session.js" */
/** @import { NoClosedTour, Theory } from "../solver.js" */
/** @import { Notice } from "./view.js" */

/** Below this size of square, the argument cannot be seen on the board. */
export const SMALLEST_ARGUED = 8;

/** The squares that each argument counts. @type {Partial<Record<NoClosedTour, Scene["tint"]>>} */
const TINTS = { oddArea: "cornerColour", fourLines: "outerLines" };

/** @param {Session} session @param {Theory} theory @returns {Notice | undefined} */
export function explanation(session, { noClosedTour, noTour, nearestStart, nearestSize }) {
  const { size, start } = session.address;
  const zoomIn = session.camera.cell < SMALLEST_ARGUED && t.zoomForTint;
  if (!noTour) {
    return (
      noClosedTour && { title: t.onlyOpen, text: [t.noClosedTour[noClosedTour.kind](size), zoomIn] }
    );
  }
  const why = t.noTour[noTour.kind](size, noTour.square && session.name(noTour.square));
  if (nearestStart) {
    const label = t.startAt(session.name(nearestStart));
    return {
      tone: "bad",
      title: t.noTourFrom(session.name(start)),
      text: [why, t.startsAreTinted, zoomIn],
      actions: [{ label, run: () => session.go({ start: nearestStart }) }],
    };
  }
  // A corner has a tour wherever any square does.
  const run = () => session.go({ size: nearestSize, start: CORNER });
  return {
    tone: "bad",
    title: t.noTourOn(size),
    text: [why],
    actions: [{ label: t.trySize(nearestSize), run }],
  };
}

/** The scene with the argument shown on it. @param {Session} session @param {Theory} theory @param {Scene} scene @returns {Scene} */
export function withArgument(
  { address: { start } },
  { noClosedTour, noTour, nearestStart },
  scene,
) {
  if (!noTour) return { ...scene, tint: noClosedTour && TINTS[noClosedTour.kind] };
  /** @type {Scene["marks"]} */
  const marks = [];
  if (noTour.square) marks.push({ kind: "cross", square: noTour.square, ink: "bad" });
  if (nearestStart)
    marks.push(
      { kind: "offer", square: nearestStart, ink: "good" },
      { kind: "box", square: start, ink: "bad" },
    );
  return { ...scene, marks, tint: "starts", knight: { from: start, to: start, hop: 1 } };
}
