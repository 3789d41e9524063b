// The time that each method takes to produce a whole closed tour, against the size of the board,
// measured in this browser.

import { create, setAttribute, setText } from "../dom.js";
import { language, t } from "../messages/index.js";
import { inSlices } from "../slices.js";
import { attempt, searcher, solve } from "../solver.js";

const METHODS = /** @type {const} */ (["divide", "backtrack", "warnsdorff"]);
const SYMBOLS = { divide: "●", backtrack: "■", warnsdorff: "□" };
const SIDES = [6, 8, 12, 20, 30, 50, 100, 200, 500, 1000];
const CORNER = { row: 0, col: 0 };
/** A search is given up after this long. */
const ALLOWANCE_MS = 600;
/** A browser's clock is coarse, so quick work is repeated for at least this long. */
const SHORTEST_TIMING_MS = 12;
/** The chart's range of milliseconds, as powers of ten. */
const [LOWEST, HIGHEST] = [-2.5, 3];

/** @typedef {(typeof METHODS)[number]} Method */
/** @typedef {{ method: Method, side: number, milliseconds: number, gaveUp: boolean }} Point */

/** Kept for the visit, since they depend on the machine and not on the board. @type {Point[]} */
const points = [];

/** Produces one tour, and returns the time that took. @param {Method} method @param {number} side */
function* produce(method, side) {
  const size = { rows: side, cols: side };
  if (method === "divide") {
    const began = performance.now();
    const { walk } = solve(size, CORNER);
    walk.squares(1, side * side);
    walk.free();
    return { milliseconds: performance.now() - began, gaveUp: false };
  }
  const search = attempt(() => searcher(method, size, CORNER, false)).value;
  if (!search) return undefined;
  try {
    for (;;) {
      search.run(4);
      const { status, milliseconds } = search.counts();
      if (status !== "searching" || milliseconds > ALLOWANCE_MS)
        return { milliseconds, gaveUp: status !== "found" };
      yield;
    }
  } finally {
    search.free();
  }
}

function* measure() {
  for (const side of SIDES) {
    for (const method of METHODS) {
      if (points.some((point) => point.side === side && point.method === method)) continue;
      let [total, runs, gaveUp] = [0, 0, false];
      while (total < SHORTEST_TIMING_MS) {
        const run = yield* produce(method, side);
        if (!run) break;
        [total, runs, gaveUp] = [total + run.milliseconds, runs + 1, run.gaveUp];
        yield;
      }
      if (runs > 0) points.push({ method, side, milliseconds: total / runs, gaveUp });
    }
  }
}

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
    60 + ((width - 80) * Math.log(side / 6)) / Math.log(1000 / 6);
  const y = (/** @type {number} */ ms) =>
    10 + (height - 32) * Math.min(1, (HIGHEST - Math.log10(ms)) / (HIGHEST - LOWEST));
  svg.replaceChildren();
  for (const ms of height < 150 ? [0.01, 1, 100] : [0.01, 0.1, 1, 10, 100, 1000]) {
    add(svg, "path", { class: "grid", d: `M54 ${y(ms)}H${width - 14}` });
    add(svg, "text", { x: 50, y: y(ms) + 4, "text-anchor": "end" }, t.milliseconds(ms));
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
    const dashes = { divide: "none", backtrack: "2 4", warnsdorff: "7 4" }[method];
    add(series, "polyline", {
      points: own
        .filter((point) => !point.gaveUp)
        .map(place)
        .join(" "),
      "stroke-dasharray": dashes,
    });
    for (const point of own) {
      const shape = point.gaveUp
        ? "m-4-4l8 8m0-8l-8 8"
        : method === "divide"
          ? "m-3 0a3 3 0 1 0 0-.1"
          : "m-3-3h6v6h-6z";
      const mark = add(series, "path", {
        d: `M${place(point)}${shape}`,
        fill: method === "warnsdorff" ? "none" : "currentColor",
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
  let drawn = "";
  return function render() {
    setText(title, `${t.chart} `);
    for (const [i, method] of METHODS.entries())
      setText(keys[i], `${SYMBOLS[method]}\u00a0${t[method]} `);
    const state = [points.length, language, svg.clientWidth, svg.clientHeight].join();
    if (state !== drawn) draw(svg);
    drawn = state;
  };
}
