// Why a board or a start has no tour, or no closed one, or is too large: in words, and on the board.

import { theory } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { Shaper } from "../shapes/shaper.js";
import { CORNER } from "../state/squares.js";
import { emptyView } from "./route.js";

/** @import { NoClosedTour, Size, Theory } from "../../lib/solver.js" */
/** @import { Link } from "../state/link.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Notice, Scene } from "../state/view.js" */

/** Below this size of square, the argument cannot be seen on the board. */
export const SMALLEST_ARGUED = 8;

/** The squares that each argument counts. @type {Partial<Record<NoClosedTour["kind"], Scene["tint"]>>} */
const TINTS = { oddArea: "cornerColour", fourLines: "outerLines" };

/** A corner has a tour wherever any square does. @param {Session} session @param {Size} size */
export const tryBoard = (session, size) => ({
  label: t.trySize(size),
  run: () => session.go({ size, start: CORNER, holes: undefined, end: undefined }, {}),
});

/** @param {Session} session @param {Theory} known @returns {Notice | undefined} */
export function explanation(session, { noClosedTour, noTour, nearestStart, nearestSize }) {
  const { size, start } = session.link.request;
  const zoomIn = session.camera.cell < SMALLEST_ARGUED && t.zoomForTint;
  if (!noTour)
    return (
      noClosedTour && {
        isReason: true,
        title: t.onlyOpen,
        text: [t.noClosedTour[noClosedTour.kind](size), zoomIn],
      }
    );
  const why = t.noTour[noTour.kind](size, "square" in noTour ? session.name(noTour.square) : "");
  if (!nearestStart)
    return {
      tone: "bad",
      isReason: true,
      title: t.noTourOn(size),
      text: [why],
      actions: [tryBoard(session, nearestSize)],
    };
  return {
    tone: "bad",
    isReason: true,
    title: t.noTourFrom(session.name(start)),
    text: [why, t.startsAreTinted, zoomIn],
    actions: [
      {
        label: t.startAt(session.name(nearestStart)),
        run: () => session.go({ start: nearestStart }, {}),
      },
    ],
  };
}

/** The scene with the argument shown on it. @param {Session} session @param {Theory} known @param {Scene} scene @returns {Scene} */
export function withArgument(session, { noClosedTour, noTour, nearestStart }, scene) {
  if (!noTour) return { ...scene, tint: noClosedTour && TINTS[noClosedTour.kind] };
  const { start } = session.link.request;
  /** @type {Scene["marks"]} */
  const marks = [];
  if ("square" in noTour) marks.push({ kind: "cross", square: noTour.square, ink: "bad" });
  if (nearestStart)
    marks.push(
      { kind: "offer", square: nearestStart, ink: "good" },
      { kind: "box", square: start, ink: "bad" },
    );
  return { ...scene, marks, tint: "starts", knight: { from: start, to: start, hop: 1 } };
}

/** An empty board, with the reason that the request is refused. @param {Session} session @param {Link["request"]} request @param {() => Pick<Notice, "title" | "text" | "actions">} words */
export const refusedView = (session, request, words) =>
  emptyView(session, request, () => {
    const notice = words();
    return { status: notice.title, notice: { ...notice, tone: "bad", isReason: true } };
  });

/** Stands in for a view that takes boards only up to `limit`. @param {Session} session @param {Link} link @param {number} limit @param {() => string} why */
export function tooLargeView(session, { request }, limit, why) {
  const { size } = request;
  const clipped = { rows: Math.min(size.rows, limit), cols: Math.min(size.cols, limit) };
  const { nearestSize } = theory({ size: clipped, start: CORNER, open: true });
  const shrink = () => Shaper.of(session).scale({ rows: limit, cols: limit });
  return refusedView(session, request, () => ({
    title: t.tooLarge,
    text: [why()],
    actions: [
      request.holes && { label: t.shrinkShape, run: shrink },
      tryBoard(session, nearestSize),
    ],
  }));
}
