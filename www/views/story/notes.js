// What a programmer needs to know of the present stage: a split's sides, a block's table and edges,
// or a join's squares.

import { t } from "../../messages/index.js";
import { sizeText } from "../../state/squares.js";
import { counters } from "../../ui/controls.js";
import { html, repeat } from "../../ui/dom.js";
import { paragraphs } from "../../ui/parts.js";
import { partOf } from "./lesson.js";
import { formula, kindOf, lettered } from "./letters.js";

/** @import { Square } from "../../../lib/solver.js" */
/** @import { Branch } from "../../../lib/story.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Lesson } from "./lesson.js" */

/** Each side that is split at a depth, such as "14 = 8 + 6". @param {Branch} branch @param {number} depth */
function sums(branch, depth) {
  const [whole, first] = [partOf(branch, depth).size, branch.levels[depth + 1][0].size];
  const split = /** @type {const} */ (["rows", "cols"]).filter((side) => first[side] < whole[side]);
  return split.map(
    (side) => `${t[side]} ${whole[side]} = ${first[side]} + ${whole[side] - first[side]}`,
  );
}

/** The square's place in the block's table. @param {Branch} branch @param {Square} square */
function placeIn(branch, { row, col }) {
  const { origin, size } = partOf(branch);
  return (row - origin.row) * size.cols + col - origin.col;
}

/** @param {Session} session @param {Lesson} lesson */
function textsOf(session, lesson) {
  const { kind, depth, join } = lesson.stage;
  const branch = lesson.branchAt();
  const { rule } = lesson;
  if (join) {
    const part = rule === "strip" ? t.lastPart : t.joinKinds[kindOf(join)].lastPart;
    return [t.joinAt(session.name(join.meeting), part), t.joinWhy[rule]];
  }
  if (kind === "start") return t.startNotes;
  if (kind === "split") return [t.sums(sums(branch, depth)), t.splitWhy[rule], t.levelAtOnce];
  if (kind === "end") return [t.walkNote, ...t.cost];
  const { origin, size } = partOf(branch);
  const needs = branch.needs.map((edge) =>
    t.edgeWithSteps(
      edge.map((end) => session.name(end)).join("–"),
      edge.map((end) => branch.table[placeIn(branch, end)]),
    ),
  );
  return [
    t.blockIs(sizeText(size), session.name(origin), branch.paths),
    needs.length > 0 && t.blockNeeds(needs),
    t.chooseBlock,
  ];
}

/** @param {Lesson} lesson */
export function blockTable(lesson) {
  /** The places in the table, row by row. */
  function rows() {
    const { rows, cols } = partOf(lesson.branchAt()).size;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => row * cols + col),
    );
  }
  /** @param {number} place */
  function isNeeded(place) {
    const branch = lesson.branchAt();
    return branch.needs.flat().some((end) => placeIn(branch, end) === place);
  }
  const body = repeat(html("tbody"), rows, (row) =>
    repeat(html("tr"), row, (place) =>
      html("td", { class: () => (isNeeded(place()) ? "needed" : undefined) }, () =>
        String(lesson.branchAt().table[place()]),
      ),
    ),
  );
  const shown = () => lesson.stage.kind === "blocks";
  return html("table", { shown, class: "block", "aria-label": () => t.blockTable }, body);
}

/** @param {Session} session @param {Lesson} lesson */
function joinTable(session, lesson) {
  const body = repeat(
    html("tbody"),
    () => lettered(lesson.join).squares,
    (entry) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, () => entry().letter),
        html("td", {}, () => formula(lesson.join, entry().square)),
        html("td", {}, () => session.name(entry().square)),
      ),
  );
  const shown = () => Boolean(lesson.stage.join);
  return html("table", { shown, class: "letters", "aria-label": () => t.joinTable }, body);
}

/** The size of the whole recursion, at the first and the last stage. @param {Lesson} lesson */
function totals({ story: { levels, blocks, pieces }, stage }) {
  if (stage.kind !== "start" && stage.kind !== "end") return [];
  return [
    [t.levels, String(levels.length)],
    [t.blocks, String(blocks)],
    [t.joins, String(levels.reduce((sum, level) => sum + level.joins, 0n))],
    [t.pieces, String(pieces)],
  ];
}

/** @param {Session} session @param {Lesson} lesson */
export const createNotes = (session, lesson) =>
  html(
    "div",
    { class: "notes" },
    counters(() => totals(lesson)),
    blockTable(lesson),
    joinTable(session, lesson),
    paragraphs(() => textsOf(session, lesson), "stack"),
  );
