// The two charts as SVG that needs no style sheet, so that the page and a file show the same.

import { t } from "../../messages/index.js";
import { clamp, sameSize, sizeText } from "../../state/squares.js";
import { svg } from "../../ui/dom.js";
import { METHODS } from "./job.js";
import { methodName } from "./lane.js";
import { BUDGET, FAMILIES, points, SEARCHES, SIDES } from "./measurements.js";

/** @import { Inks } from "../../stage/draw/inks.js" */
/** @import { Point } from "./measurements.js" */

/** Each method's ink, its sign in the key, the outline of its points and the dashes of its line. */
export const SERIES = /** @type {const} */ ({
  divide: { ink: "accent", sign: "●", shape: "m-3 0a3 3 0 1 0 0-.1", dashes: "none" },
  backtrack: { ink: "bad", sign: "■", shape: "m-2.5-2.5h5v5h-5z", dashes: "2 4" },
  warnsdorff: { ink: "good", sign: "▲", shape: "m0-3.5l3.5 6h-7z", dashes: "7 4" },
});
const CROSS = "m-3-3l6 6m0-6l-6 6";
/** The room round a plot. Above it is a row for each search's crosses. */
const [LEFT, RIGHT, TOP, BOTTOM] = [58, 16, 34, 20];
const rowOfCrosses = (/** @type {string} */ method) => (method === "backtrack" ? 8 : 21);

const hasFinished = (/** @type {Point} */ { status }) => status !== "gaveUp";

/**
 * A logarithmic axis with its grid.
 * @param {number} width @param {number} height @param {Inks} inks
 * @param {number[]} range Powers of ten. @param {(value: number) => string} name
 */
function axis(width, height, inks, [lowest, highest], name) {
  const room = height - TOP - BOTTOM;
  const y = (/** @type {number} */ value) =>
    TOP + room * clamp((highest - Math.log10(value)) / (highest - lowest), 0, 1);
  const stride = room / (highest - lowest) < 14 ? 2 : 1;
  const grid = svg("g", { fill: inks.muted, "text-anchor": "end" });
  for (let power = Math.floor(highest); power >= lowest; power -= stride) {
    const at = y(10 ** power);
    grid.append(
      svg("path", { stroke: inks.line, d: `M${LEFT - 2} ${at}H${width - 4}` }),
      svg("text", { x: LEFT - 6, y: at + 4 }, name(10 ** power)),
    );
  }
  grid.append(svg("text", { x: LEFT - 6, y: 18 }, t.gaveUpRow));
  /** @type {(x: number, text: string) => void} */
  const tick = (x, text) =>
    grid.append(svg("text", { x, y: height - 4, "text-anchor": "middle" }, text));
  return { y, grid, tick };
}

/** @param {Point["method"]} method @param {Inks} inks @param {string[][]} lines @param {string[]} dots @param {string[]} crosses Each is "x y". */
function series(method, inks, lines, dots, crosses) {
  const { ink, shape, dashes } = SERIES[method];
  const stroke = { stroke: inks[ink], "stroke-width": 1.6, fill: "none" };
  const marks = (/** @type {string[]} */ places, /** @type {string} */ outline) =>
    places.map((place) => `M${place}${outline}`).join("");
  return svg(
    "g",
    { fill: inks[ink] },
    ...lines.map((line) =>
      svg("polyline", { ...stroke, points: line.join(" "), "stroke-dasharray": dashes }),
    ),
    svg("path", { d: marks(dots, shape), "fill-opacity": dots.length > SIDES.length ? 0.6 : 1 }),
    svg("path", { ...stroke, d: marks(crosses, CROSS) }),
  );
}

/** @param {number} width @param {number} height @param {Inks} inks */
function drawTimes(width, height, inks) {
  const { y, grid, tick } = axis(width, height, inks, [-2.5, 3], t.duration);
  const share = (/** @type {number} */ side) =>
    Math.log(side / SIDES[0]) / Math.log(Math.max(...SIDES) / SIDES[0]);
  const x = (/** @type {number} */ side) => LEFT + 8 + (width - LEFT - RIGHT - 8) * share(side);
  for (const side of SIDES) tick(x(side), String(side));
  const drawn = METHODS.map((method) => {
    const own = points.times.filter((point) => point.method === method);
    const dots = own
      .filter(hasFinished)
      .map(({ size, milliseconds = 0 }) => `${x(size.rows)} ${y(milliseconds)}`);
    const crosses = own
      .filter((point) => !hasFinished(point))
      .map(({ size }) => `${x(size.rows)} ${rowOfCrosses(method)}`);
    return series(method, inks, [dots], dots, crosses);
  });
  return [grid, ...drawn];
}

/** How a search did from the starts of one board. @param {Point["method"]} method @param {Point["size"]} size */
function tally(method, size) {
  const all = points.placements.filter(
    (point) => point.method === method && sameSize(point.size, size),
  );
  const counts = all.filter(hasFinished).map(({ placements }) => Number(placements));
  return { counts, starts: all.length, failures: all.length - counts.length };
}

/** @param {number} width @param {number} height @param {Inks} inks */
function drawPlacements(width, height, inks) {
  const { y, grid, tick } = axis(width, height, inks, [1, Math.log10(BUDGET)], String);
  const boards = FAMILIES.flat();
  const column = (width - LEFT - 4) / boards.length;
  const x = (/** @type {Point["size"]} */ size) => LEFT + column * (boards.indexOf(size) + 0.5);
  for (const size of boards) tick(x(size), sizeText(size));
  const drawn = SEARCHES.map((method) => {
    // The starts are spread across their column, so that they do not hide one another.
    const dots = boards.flatMap((size) =>
      tally(method, size).counts.map(
        (count, i, { length }) =>
          `${x(size) + ((i + 0.5) / length - 0.5) * column * 0.6} ${y(count)}`,
      ),
    );
    const easiest = FAMILIES.map((family) =>
      family.flatMap((size) => {
        const { counts } = tally(method, size);
        return counts.length > 0 ? `${x(size)} ${y(Math.min(...counts))}` : [];
      }),
    );
    const failed = boards.filter((size) => tally(method, size).failures > 0);
    const row = rowOfCrosses(method);
    const crosses = failed.map((size) => `${x(size) - 9} ${row}`);
    const group = series(method, inks, easiest, dots, crosses);
    for (const size of failed)
      group.append(
        svg("text", { x: x(size) - 3, y: row + 4 }, String(tally(method, size).failures)),
      );
    return group;
  });
  return [grid, ...drawn];
}

/** Each has a title, what it draws, and the same in words. */
export const PLOTS = [
  {
    title: () => t.timeChart,
    draw: drawTimes,
    describe: () =>
      points.times.map((point) => {
        const time = hasFinished(point) ? t.duration(point.milliseconds ?? 0) : t.gaveUpRow;
        return `${methodName(point.method)} ${sizeText(point.size)}: ${time}`;
      }),
  },
  {
    title: () => t.placementChart,
    draw: drawPlacements,
    describe: () =>
      FAMILIES.flat().flatMap((size) =>
        SEARCHES.flatMap((method) => {
          const { counts, starts } = tally(method, size);
          return starts > 0
            ? `${methodName(method)} ${sizeText(size)}: ${t.fromStarts(counts, starts)}`
            : [];
        }),
      ),
  },
];
