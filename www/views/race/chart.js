// The charts on the page, and as one picture for a file.

import { drawing } from "../../export/svg-files.js";
import { language, t } from "../../messages/index.js";
import { inksOf } from "../../stage/draw/inks.js";
import { changeDetector, html, onRefresh, svg } from "../../ui/dom.js";
import { METHODS } from "./job.js";
import { methodName } from "./lane.js";
import { BUDGET, shareMeasured } from "./measurements.js";
import { PLOTS, SERIES } from "./plots.js";

/** @param {(typeof METHODS)[number]} method */
const keyOf = (method) => `${SERIES[method].sign}\u00a0${methodName(method)}`;

/** @param {import("../../state/session.js").Session} session @param {(typeof PLOTS)[number]} plot */
function createFigure(session, { title, draw, describe }) {
  const chart = svg("svg", { role: "img" });
  const figure = html("figure", {}, html("figcaption", {}, title), chart);
  const hasChanged = changeDetector();
  onRefresh(chart, () => {
    const { clientWidth: width, clientHeight: height } = chart;
    if (!hasChanged(shareMeasured(), language, session.dark, width, height)) return;
    // Its type is 11 units high, and grows with the page's.
    const scale = Number.parseFloat(getComputedStyle(figure).fontSize) / 12;
    chart.setAttribute("viewBox", `0 0 ${width / scale} ${height / scale}`);
    chart.replaceChildren(...draw(width / scale, height / scale, inksOf(session.dark)));
    chart.setAttribute("aria-label", describe().join("; ") || title());
  });
  return figure;
}

/** @param {import("../../state/session.js").Session} session */
export const createCharts = (session) =>
  html(
    "div",
    { class: "charts" },
    ...PLOTS.map((plot) => createFigure(session, plot)),
    html(
      "div",
      { class: "key" },
      ...METHODS.map((method) => html("span", { class: `series-${method}` }, () => keyOf(method))),
      html("span", {}, () => t.crossKey(BUDGET)),
    ),
  );

/** Both charts side by side, with their titles and the key. @param {boolean} dark */
export function drawCharts(dark) {
  const inks = inksOf(dark);
  const [width, height, margin] = [480, 320, 16];
  const plots = PLOTS.map(({ title, draw }, i) =>
    svg(
      "g",
      { transform: `translate(${margin + i * (width + margin)} 40)` },
      svg("text", { y: -16, "font-size": 13, "font-weight": 600 }, title()),
      ...draw(width, height, inks),
    ),
  );
  const key = svg(
    "text",
    { x: margin, y: height + 66, "font-size": 13 },
    ...METHODS.map((method) =>
      svg("tspan", { fill: inks[SERIES[method].ink] }, `${keyOf(method)}\u2003`),
    ),
    t.crossKey(BUDGET),
  );
  const all = svg("g", { fill: inks.ink, "font-size": 11 }, ...plots, key);
  return drawing(2 * width + 3 * margin, height + 80, inks.field, all);
}
