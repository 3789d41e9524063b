// The first screen: the tour that divide and conquer gives, or why there is none.

import { CLOSE_CELL } from "../camera.js";
import { t } from "../messages/index.js";
import { solve } from "../solver.js";
import { explanation, SMALLEST_ARGUED, withArgument } from "./explain.js";
import { walkView } from "./walk.js";

/** @type {import("./view.js").Opener} */
export function tourView(session, signal) {
  const { camera, address } = session;
  const solved = solve(address.size, address.start);
  signal.addEventListener("abort", () => solved.walk.free());
  const view = walkView(session, solved.walk, address.step);
  if (solved.noTour && camera.cell < SMALLEST_ARGUED)
    camera.jump(camera.over(address.start, CLOSE_CELL));
  return {
    ...view,
    scene: () => withArgument(session, solved, view.scene()),
    notice: () => explanation(session, solved),
    summary: () =>
      solved.noTour ? t.summary(address.size, explanation(session, solved)?.title) : view.summary(),
    status: () => view.status() || t.noTourStatus,
  };
}
