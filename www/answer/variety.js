// The way to a symmetric tour or a pattern, and what is said where the board has none.

import { attempt, checkRequest, MOST_COMBED } from "../../lib/solver.js";
import { t, wordRefusal } from "../messages/index.js";
import { isDrawn, NO_PATTERN } from "../state/request.js";
import { areaOf, CORNER } from "../state/squares.js";
import { refusedView } from "./explain.js";

/** @import { Pattern, Refusal, Symmetry } from "../../lib/solver.js" */
/** @import { Request } from "../state/request.js" */
/** @import { Session } from "../state/session.js" */

/** A pattern needs room to show, and is made on this board in a second. */
const PATTERN_SIZE = { rows: 30, cols: 30 };

/** Shows the whole tour at once, since its first steps would look like any other's. @param {Session} session @param {Partial<Request>} changes */
export function goToEnd(session, changes) {
  const { size, holes } = { ...session.link.request, ...changes };
  const step = areaOf(size) - BigInt(holes?.reduce((sum, hole) => sum + hole, 0) ?? 0);
  session.go({ view: "tour", ...changes }, { step, isHome: true });
}

/** The square board that has the symmetry and is nearest in size. @param {Request} request @param {Symmetry} symmetry */
function nearestWith({ size }, symmetry) {
  const longer = Math.max(size.rows, size.cols);
  const sides = [0, 1, 2, -1, -2, -3].map((more) => longer + more).concat(6);
  const sizes = sides.map((side) => ({ rows: side, cols: side }));
  return sizes.find((size) => attempt(() => checkRequest({ size, symmetry })).value) ?? size;
}

/** A shape, or a board that the user did not choose, gives way to one that has the symmetry. @param {Session} session @param {Symmetry} symmetry */
export function showSymmetric(session, symmetry) {
  const { request } = session.link;
  const board = (!session.isSizeChosen || isDrawn(request) || request.weave) && {
    size: nearestWith(request, symmetry),
    holes: undefined,
    end: undefined,
  };
  goToEnd(session, { ...board, symmetry });
}

/** @param {Session} session */
export const dropSymmetry = (session) => ({
  label: t.dropSymmetry,
  run: () => session.go({ symmetry: undefined }),
});

/** A board that the user did not choose gives way to one on which the pattern shows well. @param {Session} session @param {Pattern} pattern */
export function showPattern(session, pattern) {
  const board = !session.isSizeChosen && { size: PATTERN_SIZE };
  goToEnd(session, { ...board, ...NO_PATTERN, pattern });
}

/** @param {Session} session */
export const dropPattern = (session) => ({
  label: t.dropPattern,
  run: () => session.go(NO_PATTERN),
});

/** Says that the board is too large for a pattern. @param {Session} session @param {Request} request @param {Refusal} refusal */
export function tooLargeForPattern(session, request, refusal) {
  const [rows, cols] = [request.size.rows, request.size.cols].map((side) =>
    Math.min(side, MOST_COMBED),
  );
  const size = { rows, cols };
  return refusedView(session, request, () => ({
    title: t.tooLarge,
    text: [wordRefusal(refusal)],
    actions: [
      { label: t.trySize(size), run: () => goToEnd(session, { size }) },
      dropPattern(session),
    ],
  }));
}

/** Says why the board has no such symmetric tour, or is not offered one. @param {Session} session @param {Request} request @param {Symmetry} symmetry @param {Refusal} refusal */
export function symmetryRefused(session, request, symmetry, refusal) {
  const size = nearestWith(request, symmetry);
  const run = () =>
    goToEnd(session, { size, start: CORNER, holes: undefined, end: undefined, symmetry });
  return refusedView(session, { ...request, symmetry: undefined }, () => ({
    title: refusal.kind === "noQuarterTurn" ? t.noQuarterTurn(request.size) : t.notOffered,
    text: [wordRefusal(refusal)],
    actions: [{ label: t.trySize(size), run }, dropSymmetry(session)],
  }));
}
