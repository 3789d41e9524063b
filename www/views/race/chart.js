// The chart of time against the size of the board.

import { changeDetector, create, setAttribute, setText } from "../../dom.js";
import { language, t } from "../../messages/index.js";
import { inSlices } from "../../slices.js";
import { METHODS, measure, points, SIDES } from "./timings.js";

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
function add(parent, tag, attributes, text = "") {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.textContent = text;
  return element;
}

/** @param {Element} svg */
function draw(svg) {
  const { clientWidth: width, clientHeight: height } = svg;
  const x = (/** @type {number} */ side) =>
    74 + ((width - 94) * Math.log(side / SIDES[0])) / Math.log(Math.max(...SIDES) / SIDES[0]);
  const y = (/** @type {number} */ ms) =>
    10 + (height - 32) * Math.min(1, (HIGHEST - Math.log10(ms)) / (HIGHEST - LOWEST));
  svg.replaceChildren();
  for (const ms of height < 150 ? [0.01, 1, 100] : [0.01, 0.1, 1, 10, 100, 1000]) {
    add(svg, "path", { class: "grid", d: `M68 ${y(ms)}H${width - 14}` });
    add(svg, "text", { x: 64, y: y(ms) + 4, "text-anchor": "end" }, t.duration(ms));
  }
  for (const side of SIDES)
    add(svg, "text", { x: x(side), y: height - 4, "text-anchor": "middle" }, String(side));
  for (const method of METHODS) {
    const series = add(svg, "g", {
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
  setAttribute(svg, "aria-label", points.map(describe).join("; ") || t.chart);
}

/** @param {Point} point */
const describe = ({ method, side, milliseconds, gaveUp }) =>
  `${t[method]} ${side}×${side}: ${gaveUp ? t.gaveUpAfter(t.duration(milliseconds)) : t.duration(milliseconds)}`;

/** @param {HTMLElement} parent @param {AbortSignal} signal @param {() => void} redraw */
export function createChart(parent, signal, redraw) {
  const figure = parent.appendChild(create("figure"));
  const caption = figure.appendChild(create("figcaption"));
  const title = create("span");
  const keys = METHODS.map((method) =>
    Object.assign(create("span"), { className: `series-${method}` }),
  );
  caption.append(title, ...keys);
  const svg = add(figure, "svg", { role: "img" });
  inSlices(measure(), signal, redraw).then(redraw);
  const hasChanged = changeDetector();
  return function render() {
    setText(title, t.chart);
    for (const [i, method] of METHODS.entries())
      setText(keys[i], `${SERIES[method].sign}\u00a0${t[method]}`);
    if (hasChanged(points.length, language, svg.clientWidth, svg.clientHeight)) draw(svg);
  };
}
