// What the counting view says: the count and what it means, or why there is none.

import { t, wordError } from "../../messages/index.js";
import { CORNER } from "../../state/squares.js";

/** @import { Session } from "../../state/session.js" */
/** @import { Notice } from "../../state/view.js" */
/** @import { CountState } from "./state.js" */

/** The smallest square board with a closed tour. */
const SMALL = { size: { rows: 6, cols: 6 }, start: CORNER, holes: undefined, end: undefined };

/** @param {Session} session @param {CountState} state @returns {Notice} */
export function noticeOf(session, state) {
  const { counting, pager, request, running, fromStart } = state;
  const { count, refusal, job } = counting;
  const trySmall = { label: t.countSmall, run: () => session.go(SMALL) };
  const back = { label: t.backToTour, run: () => session.go({ view: "tour" }) };
  const noneCloses = !state.mayClose && !request.end && t.noneCloses;
  if (job.isRunning) return { ...job.notice(t.counting), text: [noneCloses] };
  if (refusal) {
    const text = [noneCloses, wordError(t.countRefusals, refusal), t.countLimits];
    return { tone: "bad", title: t.cannotCount, text, actions: [trySmall, back] };
  }
  if (!count) {
    const stopped = job.stoppedNotice(() => counting.run());
    return { ...stopped, actions: [...(stopped.actions ?? []), back] };
  }

  const end = request.end && session.name(request.end);
  const hasTours = count.tours > 0n;
  const cannotPage = hasTours && Boolean(!pager || pager.refusal);
  const isStopped = pager?.isBehind && !pager.job.isRunning;
  const title = request.open ? t.openCount(count.tours, end) : t.closedCount(count.tours);
  return {
    title: count.quotedFrom ? t.quotedTitle(title) : title,
    text: [
      count.quotedFrom && t.quoted(count.quotedFrom),
      hasTours && noneCloses,
      hasTours && (request.open ? t.eachNumbering : t.eachLoop),
      hasTours && fromStart !== undefined && t.fromStart(fromStart, session.name(request.start)),
      hasTours && count.starts && !pager?.shown && t.squaresShowStarts,
      cannotPage && t.cannotPage,
      running && t.findingTour,
      pager?.job.failure,
    ],
    actions: [
      running && { label: t.cancel, run: () => running.cancel() },
      isStopped && { label: t.tryAgain, run: () => pager?.fetch() },
      request.open && pager?.shown && { label: t.showStarts, run: () => pager?.goTo(undefined) },
      cannotPage && trySmall,
      back,
    ],
  };
}
