// The chart of time against the size of the board.

import { language, t } from "../../messages/index.js";
import { changeDetector, html, onRefresh, svg } from "../../stage/dom.js";
import { methodName } from "./lane.js";
import { METHODS, points, SIDES } from "./timings.js";

/** @import { Point } from "./timings.js" */

/** Each method's sign in the key, the outline of its points and the dashes of its line. */
const SERIES = {
  divide: { sign: "●", shape: "m-3 0a3 3 0 1 0 0-.1", fill: "currentColor", dashes: "none" },
  backtrack: { sign: "■", shape: "m-3-3h6v6h-6z", fill: "currentColor", dashes: "2 4" },
  warnsdorff: { sign: "□", shape: "m-3-3h6v6h-6z", fill: "none", dashes: "7 4" },
};
const CROSS = "m-4-4l8 8m0-8l-8 8";
/** The chart's range of milliseconds, as powers of ten. */
const [LOWEST, HIGHEST] = [-2.5, 3];

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
const add = (parent, tag, attributes, text = "") => parent.appendChild(svg(tag, attributes, text));

/** @param {Element} chart */
function draw(chart) {
  const { clientWidth: width, clientHeight: height } = chart;
  const x = (/** @type {number} */ side) =>
    74 + ((width - 94) * Math.log(side / SIDES[0])) / Math.log(Math.max(...SIDES) / SIDES[0]);
  const y = (/** @type {number} */ ms) =>
    10 + (height - 32) * Math.min(1, (HIGHEST - Math.log10(ms)) / (HIGHEST - LOWEST));
  chart.replaceChildren();
  for (const ms of height < 150 ? [0.01, 1, 100] : [0.01, 0.1, 1, 10, 100, 1000]) {
    add(chart, "path", { class: "grid", d: `M68 ${y(ms)}H${width - 14}` });
    add(chart, "text", { x: 64, y: y(ms) + 4, "text-anchor": "end" }, t.duration(ms));
  }
  for (const side of SIDES)
    add(chart, "text", { x: x(side), y: height - 4, "text-anchor": "middle" }, String(side));
  for (const method of METHODS) {
    const series = add(chart, "g", {
      class: `series-${method}`,
      stroke: "currentColor",
      "stroke-width": 2,
      fill: "none",
    });
    const own = points.filter((point) => point.method === method);
    const place = (/** @type {Point} */ point) => `${x(point.side)} ${y(point.milliseconds)}`;
    const { shape, fill, dashes } = SERIES[method];
    add(series, "polyline", {
      points: own
        .filter((point) => !point.gaveUp)
        .map(place)
        .join(" "),
      "stroke-dasharray": dashes,
    });
    for (const point of own) {
      const mark = add(series, "path", {
        d: `M${place(point)}${point.gaveUp ? CROSS : shape}`,
        fill,
      });
      add(mark, "title", {}, describe(point));
    }
  }
  chart.setAttribute("aria-label", points.map(describe).join("; ") || t.chart);
}

/** @param {Point} point */
const describe = ({ method, side, milliseconds, gaveUp }) =>
  `${methodName(method)} ${side}×${side}: ${gaveUp ? t.gaveUpAfter(t.duration(milliseconds)) : t.duration(milliseconds)}`;

export function createChart() {
  const chart = svg("svg", { role: "img" });
  const hasChanged = changeDetector();
  onRefresh(
    chart,
    () => hasChanged(points.length, language, chart.clientWidth, chart.clientHeight) && draw(chart),
  );
  const keys = METHODS.map((method) =>
    html(
      "span",
      { class: `series-${method}` },
      () => `${SERIES[method].sign}\u00a0${methodName(method)}`,
    ),
  );
  return html(
    "figure",
    {},
    html(
      "figcaption",
      {},
      html("span", {}, () => t.chart),
      ...keys,
    ),
    chart,
  );
}
