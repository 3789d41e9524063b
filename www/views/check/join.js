// Leads from loops that were not joined to the stage of the lesson that joins them.

import { Route } from "../../../lib/solver.js";
import { CORNER } from "../../state/squares.js";

/** @import { Size } from "../../../lib/solver.js" */

/**
 * The number of the stage that joins the parts of the whole board, or 0 if none does. It is counted
 * here, as story/stages.js needs the lesson's words. Links name stages, so their order never changes.
 * @param {Size} size
 */
function joinStage(size) {
  const route = Route.solve({ size, start: CORNER, open: true });
  const levels = (route.length > 0n && route.story()?.levels) || [];
  const joins = levels.flatMap(({ shown }) => shown).length;
  // The start, a split for each level and the blocks come first. Each join is followed by its result.
  return BigInt(joins && 1 + levels.length + 1 + 2 * joins - 1);
}

/** On the text's own board, unless the lesson does not divide that. @param {import("../../state/session.js").Session} session @param {Size} board */
export function showJoin(session, board) {
  const size = joinStage(board) ? board : (session.views.story.usualSize ?? board);
  const request = { size, start: CORNER, holes: undefined, end: undefined };
  return session.go({ view: "story", ...request }, { step: joinStage(size) });
}
