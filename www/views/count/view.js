// How many tours there are, and any one of them by its number.

import { Route } from "../../../lib/solver.js";
import { endMarks } from "../../answer/proof.js";
import { showRoute } from "../../answer/route.js";
import { t } from "../../messages/index.js";
import { Playback } from "../../state/playback.js";
import { noticeOf } from "./notice.js";
import { createPanel } from "./panel.js";
import { randomNumber } from "./random.js";
import { CountState } from "./state.js";

/** @import { Action, Mark } from "../../state/view.js" */

/** Longer counts would crowd the board, so only the panel has them. */
const LONG = 10n ** 18n;

/** @param {import("../../state/session.js").Session} session @param {import("./pager.js").Pager} pager @returns {Action[]} */
function pagingButtons(session, pager) {
  const { number, total } = pager;
  const goTo = (/** @type {bigint} */ other) => session.move(() => pager.goTo(other));
  const random = () => goTo(randomNumber(total));
  // The first tour brings the play bar, which moves these buttons, so they take no double click.
  if (!number) {
    return [
      { label: t.firstTour, run: () => goTo(1n) },
      { label: t.randomTour, run: random },
    ];
  }
  /** @type {(label: string, run: Action["run"]) => Action} */
  const action = (label, run) => ({ label, run, repeats: true });
  return [
    action(t.previousTour, number > 1n && (() => goTo(number - 1n))),
    action(t.nextTour, number < total && (() => goTo(number + 1n))),
    action(t.randomTour, random),
  ];
}

/** The count of the tours that start on each square, and the ends. @param {CountState} state @returns {Mark[]} */
function startMarks({ counting, request, isFromAny }) {
  /** @type {Mark[]} */
  const marks = (counting.count?.starts ?? []).map(({ square, tours }) => ({
    kind: "label",
    square,
    ink: tours ? "ink" : "muted",
    text: String(tours),
  }));
  if (request.open && !isFromAny) marks.push({ kind: "box", square: request.start, ink: "accent" });
  return [...marks, ...endMarks(request)];
}

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const state = new CountState(session, link, signal);
  const { request } = state;
  const [empty, still] = [Route.listed(request), new Playback(0n, false)];
  return {
    get player() {
      return state.pager?.player ?? still;
    },
    panel: createPanel(session, state),
    update: () => state.update(),
    leave: () => state.leave(),
    place: (isExact) => state.place(isExact),
    show() {
      const { pager, running } = state;
      const notice = noticeOf(session, state);
      const buttons = pager?.total && !pager.refusal ? pagingButtons(session, pager) : undefined;
      const isLong = (state.counting.count?.tours ?? 0n) >= LONG;
      if (!pager?.shown) {
        const scene = { route: empty, reached: 0n, marks: startMarks(state) };
        const summary = t.summary(request.size, notice.title);
        const result = isLong ? t.summary(request.size) : notice.title;
        const status = running ? `${Math.floor(100 * running.progress)}%` : result;
        return { scene, status, summary, notice, buttons, picks: "start" };
      }
      const shown = showRoute(session, pager.shown.route, pager.player);
      const caption = isLong ? undefined : t.tourOf(pager.shown.number, pager.total);
      const name = isLong ? undefined : `number-${pager.shown.number}`;
      return { ...shown, caption, name, notice, buttons, picks: "start" };
    },
  };
}
