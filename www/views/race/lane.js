// One method's place in the race: its board, how it stands, and its counters.

import { wordView } from "../../messages/index.js";
import { counters } from "../../stage/controls.js";
import { html, onRefresh } from "../../stage/dom.js";
import { Thumbnail } from "../../stage/draw/thumbnail.js";

/**
 * @param {import("../../state/session.js").Session} session @param {import("../../../lib/solver.js").Method} method
 * @param {{ route: import("../../../lib/solver.js").Route, outcome: string, counters: string[][] }} entrant
 */
export function createLane(session, method, entrant) {
  const thumbnail = new Thumbnail();
  const { canvas } = thumbnail;
  onRefresh(canvas, () =>
    thumbnail.draw(entrant.route, canvas.clientWidth, canvas.clientHeight, session.dark),
  );
  return html(
    "div",
    { class: "lane" },
    html("h2", { class: `series-${method}` }, () => methodName(method)),
    html("p", {}, () => entrant.outcome),
    canvas,
    counters(() => entrant.counters),
  );
}

/** @param {import("../../../lib/solver.js").Method} method */
export const methodName = (method) => wordView(method === "divide" ? "story" : method).name;
