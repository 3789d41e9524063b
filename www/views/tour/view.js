// The first screen: a tour of the board, or why there is none.

import { attempt, checkRequest } from "../../../lib/solver.js";
import { Answer } from "../../answer/answer.js";
import { SMALLEST_ARGUED } from "../../answer/explain.js";
import {
  dropPattern,
  dropSymmetry,
  goToEnd,
  symmetryRefused,
  tooLargeForPattern,
} from "../../answer/variety.js";
import { t } from "../../messages/index.js";
import { shapesPanel } from "../../panel/shapes.js";
import { CLOSE_CELL } from "../../state/camera.js";
import { isDrawn, patternOf } from "../../state/request.js";
import { CORNER } from "../../state/squares.js";
import { AnotherTour } from "./another.js";

/** The questions that a tour raises, each on this board if it shows the answer well. @param {import("../../state/session.js").Session} session @param {import("../../../lib/solver.js").Route} route */
function leadsOf(session, { size, closed }) {
  /** @type {(view: string, suits: boolean, side: number) => () => void} */
  const opener = (view, suits, side) => () =>
    session.go({ view, ...(!suits && { size: { rows: side, cols: side }, start: CORNER }) });
  const [shorter, longer] = [Math.min(size.rows, size.cols), Math.max(size.rows, size.cols)];
  if (isDrawn(session.link.request))
    return [{ label: t.howItMerges, run: opener("merge", true, 0) }];
  return [
    { label: t.whyItHangs, run: opener("backtrack", closed && shorter >= 8 && longer <= 30, 8) },
    { label: t.howItDivides, run: opener("story", longer >= (shorter < 5 ? 14 : 12), 12) },
  ];
}

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { camera } = session;
  const { symmetry } = link.request;
  const panel = shapesPanel(session);
  const { refusal } = attempt(() => checkRequest(link.request));
  if (refusal?.kind === "tooLargeForPattern")
    return { ...tooLargeForPattern(session, link.request, refusal), panel };
  if (symmetry && refusal)
    return { ...symmetryRefused(session, link.request, symmetry, refusal), panel };
  const answer = new Answer(session, link, signal);
  const another = new AnotherTour(session, answer, signal);
  if (answer.solving.theory?.noTour && camera.cell < SMALLEST_ARGUED)
    camera.jump(camera.over(link.request.start, CLOSE_CELL));
  return {
    get player() {
      return answer.player;
    },
    get isPending() {
      const { solving, combing } = answer;
      return combing?.isGoing ?? (!solving.isDecided && solving.job.isRunning);
    },
    panel,
    leave() {
      another.job.cancel();
      answer.combing?.rest();
    },
    update: () => answer.combing?.resume(),
    get combing() {
      const { combing } = answer;
      return combing?.isFinished ? () => combing.stills : undefined;
    },
    place: (isExact) =>
      answer.solving.isDecided && !answer.isCombing
        ? answer.player.place(isExact)
        : { step: link.step, isHome: link.isHome },
    show() {
      const { notice, ...shown } = answer.show();
      const { route, job, isDecided } = answer.solving;
      const hasPattern = Boolean(patternOf(link.request));
      const combOn = { label: t.combOn, run: () => goToEnd(session, { rounds: undefined }) };
      const actions = [
        // It keeps its place while the next tour is looked for.
        (route.length > 1n || (!isDecided && job.isRunning && link.request.seed !== undefined)) &&
          another.action,
        ...(notice.actions ?? []),
        hasPattern && link.request.rounds !== undefined && combOn,
        hasPattern && dropPattern(session),
        symmetry
          ? dropSymmetry(session)
          : !hasPattern &&
            route.length > 0n && { label: t.howMany, run: () => session.go({ view: "count" }) },
      ];
      return {
        ...shown,
        picks: "start",
        notice: { ...notice, text: [...notice.text, another.remark], actions },
        leads: leadsOf(session, route),
      };
    },
  };
}
