// One method's place in the race: its board, how it stands, and its counters.

import { t, wordView } from "../../messages/index.js";
import { Thumbnail } from "../../stage/draw/thumbnail.js";
import { counters } from "../../ui/controls.js";
import { html, onRefresh, withCounts } from "../../ui/dom.js";
import { MOST_WRITTEN } from "./job.js";

/** @import { Entrant } from "./entrants.js" */

/** @param {import("../../../lib/solver.js").Method} method */
export const methodName = (method) => wordView(method === "divide" ? "story" : method).name;

/** @param {Entrant} entrant */
function countersOf({ placements, backtracks, milliseconds, route }) {
  const label = route.length > MOST_WRITTEN ? t.timeToBuild : t.time;
  const time = [label, milliseconds > 0 ? t.duration(milliseconds) : "–"];
  if (placements === undefined) return [time];
  return [time, [t.placements, String(placements)], [t.backtracks, String(backtracks)]];
}

/** @param {import("../../state/session.js").Session} session @param {Entrant} entrant @param {() => string} outcome */
export function createLane(session, entrant, outcome) {
  const thumbnail = new Thumbnail();
  const { canvas } = thumbnail;
  onRefresh(canvas, () =>
    thumbnail.draw(entrant.route, canvas.clientWidth, canvas.clientHeight, session.dark),
  );
  return html(
    "div",
    { class: "lane" },
    html("h2", { class: `series-${entrant.method}` }, () => methodName(entrant.method)),
    html("p", {}, withCounts(outcome)),
    canvas,
    counters(() => countersOf(entrant)),
  );
}
