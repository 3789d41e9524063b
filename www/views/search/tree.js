// The search tree along the present path: a column for each step, with the branches that have failed
// above it, those that wait below it, and a bar for the placements made since.

import { t } from "../../messages/index.js";
import { powerOfTen } from "../../messages/units.js";
import { squareText } from "../../state/squares.js";
import { html, onRefresh, repeat, svg, withCounts } from "../../ui/dom.js";
import { createTable } from "./table.js";

/** @import { Level } from "../../../lib/lesson.js" */
/** @import { Lesson } from "./panel.js" */

const [LEFT, RIGHT] = [28, 316];
/** The heights of the path, of the foot of the bars, and of the whole. */
const [PATH, FOOT, HEIGHT] = [50, 166, 182];
const [BRANCH, TALLEST_BAR] = [5, 72];

/** @param {Lesson} lesson */
function layOut({ runner: { moment, last }, diagnosis: { outlook } }) {
  const { levels, settled } = moment;
  const width = (RIGHT - LEFT) / Math.min(100, Number(last));
  const x = (/** @type {number} */ column) => LEFT + (column + 0.5) * width;
  const powers = Math.max(9, Math.ceil(Math.log10(Number(levels[0].below) + 1) / 3) * 3);
  const y = (/** @type {number} */ power) => FOOT - (power / powers) * TALLEST_BAR;
  /** @type {(draw: (level: Level, x: number) => string) => string} */
  const each = (draw) => levels.map((level, column) => draw(level, x(column))).join("");
  /** @type {(x: number, count: number, side: number) => string} */
  const dots = (x, count, side) =>
    Array.from({ length: count }, (_, i) => `M${x} ${PATH + side * (i + 1.2) * BRANCH}h0`).join("");
  const lost = levels.findIndex(({ step }) => outlook?.kind === "lost" && step === outlook.step);
  // A long path is shown without its middle.
  const gap = levels.findIndex(({ step }, column) => step !== column + 1);
  const settledColumns = levels.filter(({ step }) => step <= settled).length;
  return {
    width,
    settled: `M${LEFT} 12h${settledColumns * width}V${FOOT}H${LEFT}z`,
    grid: [0, 1, 2, 3].map((i) => `M${LEFT} ${y((i * powers) / 3)}H${RIGHT}`).join(""),
    bars: each(({ below }, x) => `M${x} ${FOOT}V${y(Math.log10(Number(below) + 1))}`),
    path: `M${x(0)} ${PATH}H${x(levels.length - 1)}`,
    failed: each(({ failed }, x) => dots(x, failed, -1)),
    waiting: each(({ branches, failed, index }, x) =>
      dots(x, branches - failed - Number(index !== undefined), 1),
    ),
    lost: lost < 0 ? "" : `M${x(lost)} 12V${FOOT}`,
    gap: gap < 0 ? "" : `M${x(gap - 0.5)} 12V${FOOT}`,
    labels: [
      ...[1, 2, 3].map((i) => ({
        x: 13,
        y: y((i * powers) / 3) + 3,
        text: powerOfTen((i * powers) / 3),
      })),
      ...levels.flatMap(({ step }, column) =>
        column === 0 || (column + 1) % (width < 4 ? 15 : 10) === 0
          ? [{ x: x(column), y: HEIGHT - 3, text: String(step) }]
          : [],
      ),
      ...(lost < 0 ? [] : [{ x: x(lost), y: 9, text: t.lesson.lostMark }]),
    ],
  };
}

/** @param {() => Lesson} lesson */
export function createTree(lesson) {
  const moment = () => lesson().runner.moment;
  /** @type {ReturnType<typeof layOut>} */
  let drawing;
  /** @param {"settled" | "grid" | "bars" | "path" | "failed" | "waiting" | "lost" | "gap"} part @param {number} [share] Its width, in columns. */
  const path = (part, share) =>
    svg("path", {
      class: part,
      d: () => drawing[part],
      "stroke-width": () => share && Math.min(part === "bars" ? 9 : 4, share * drawing.width),
    });
  const summary = () => t.lesson.settled(moment().settled, moment().levels[0].below);
  const chart = svg(
    "svg",
    {
      // Its parts are refreshed after it, so this lays them out once for all.
      viewBox() {
        drawing = layOut(lesson());
        return `0 0 ${RIGHT + 8} ${HEIGHT}`;
      },
      role: "img",
      "aria-label": summary,
    },
    path("settled"),
    path("grid"),
    path("bars", 0.7),
    path("path"),
    path("failed", 0.85),
    path("waiting", 0.7),
    path("lost"),
    path("gap"),
    repeat(
      svg("g"),
      () => drawing.labels,
      (label) => {
        const text = svg("text", { x: () => label().x, y: () => label().y });
        return onRefresh(text, () => text.replaceChildren(label().text));
      },
    ),
  );
  const key = /** @type {const} */ (["failed", "path", "waiting", "bars"]).map((part) =>
    html("li", { class: part }, () => t.lesson.treeKey[part]),
  );
  return html(
    "div",
    { class: "stack search-tree" },
    html("p", {}, withCounts(summary)),
    chart,
    html("ul", { class: "tree-key" }, ...key),
    html(
      "div",
      { class: "scrolling", tabindex: 0, role: "group", "aria-label": () => t.lesson.tree },
      createTable(
        () => t.lesson.treeColumns,
        () => moment().levels,
        [
          ({ step }) => String(step),
          ({ square }) => `(${squareText(square)})`,
          ({ index, failed, branches }) =>
            index === undefined ? "" : t.lesson.branchOf(failed + 1, branches),
          ({ below }) => String(below),
        ],
      ),
    ),
  );
}
