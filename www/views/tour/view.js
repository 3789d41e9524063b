// The first screen: the tour that divide and conquer gives, or why there is none.

import { Route, theory } from "../../../lib/solver.js";
import { t } from "../../messages/index.js";
import { CLOSE_CELL } from "../../state/camera.js";
import { Playback } from "../../state/playback.js";
import { CORNER } from "../../state/squares.js";
import { explanation, SMALLEST_ARGUED, withArgument } from "../explain.js";
import { showRoute } from "../route.js";

/** @import { Session } from "../../state/session.js" */

/** The two questions that a tour raises, each on this board if it shows the answer well. @param {Session} session @param {Route} route */
function leads(session, { size, closed }) {
  /** @type {(view: string, suits: boolean, side: number) => () => void} */
  const opener = (view, suits, side) => () =>
    session.go({ view, ...(!suits && { size: { rows: side, cols: side }, start: CORNER }) });
  const [shorter, longer] = [Math.min(size.rows, size.cols), Math.max(size.rows, size.cols)];
  return [
    { label: t.whyItHangs, run: opener("backtrack", closed && shorter >= 8 && longer <= 30, 8) },
    { label: t.howItDivides, run: opener("story", longer >= (shorter < 5 ? 14 : 12), 12) },
  ];
}

/** @type {import("../../state/view.js").Opener} */
export function open(session, link) {
  const { camera } = session;
  const request = { ...link.request, open: true };
  const [known, route] = [theory(request), Route.solve(request)];
  const player = new Playback(route.length, route.closed).open(link, session.isStill);
  if (known.noTour && camera.cell < SMALLEST_ARGUED)
    camera.jump(camera.over(request.start, CLOSE_CELL));
  return {
    player,
    place: (isExact) => player.place(isExact),
    show() {
      const shown = showRoute(session, route, player);
      const notice = explanation(session, known) ?? {
        title: t.closedResult(route.length),
        text: [],
      };
      const scene = withArgument(session, known, shown.scene);
      return known.noTour
        ? {
            scene,
            notice,
            picks: "start",
            status: t.noTourStatus,
            summary: t.summary(request.size, notice.title),
          }
        : {
            ...shown,
            scene,
            picks: "start",
            notice: { ...notice, actions: leads(session, route) },
          };
    },
  };
}
