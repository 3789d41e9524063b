// The lesson beside the board: pseudo-code with the stage's lines lit, the tree, and the notes.

import { t } from "../../messages/index.js";
import { html, repeat } from "../../ui/dom.js";
import { partOf } from "./lesson.js";
import { lettered } from "./letters.js";
import { blockTable, createNotes } from "./notes.js";
import { createTree } from "./tree.js";

/** @import { Lesson } from "./lesson.js" */

/** @typedef {[isLit: boolean, text: string]} Line */

/** The lines that split a board and join its parts, as in the example program. @param {Lesson} lesson @returns {Line[]} */
function wideLines(lesson) {
  const { kind, depth, join } = lesson.stage;
  const { code } = t;
  const branch = lesson.branchAt();
  /** @param {"rows" | "cols"} side */
  const splits = (side) =>
    kind === "split" && partOf(branch, depth + 1).size[side] < partOf(branch, depth).size[side];
  /** @type {(parts: number, cuts: string, links: string) => Line[]} */
  const joinOf = (parts, cuts, links) =>
    [code.ifParts(parts), `  ${code.remove(cuts)}`, `  ${code.add(links)}`].map((text) => [
      kind === "join" && join?.children === parts,
      text,
    ]);
  return [
    [splits("rows"), code.splitRows],
    [splits("cols"), code.splitCols],
    [kind === "split", lesson.rule === "odd" ? code.oddParts : code.evenParts],
    [kind === "split", code.recurse],
    ...joinOf(4, "AB, CD, EF, GH", "BC, DE, FG, HA"),
    ...joinOf(2, "AB, CD", "BC, DA"),
  ];
}

/** The same for a strip, whose joins differ from one to the next. @param {Lesson} lesson @returns {Line[]} */
function stripLines({ stage: { kind }, join }) {
  const { cuts, links } = lettered(join);
  return [
    [kind === "split", t.code.splitStrip],
    [kind === "split", t.code.recurse],
    [kind === "join", t.code.remove(cuts)],
    [kind === "join", t.code.add(links)],
  ];
}

/** @param {Lesson} lesson @returns {Line[]} */
function linesOf(lesson) {
  const { kind } = lesson.stage;
  const { code } = t;
  const isStrip = lesson.rule === "strip";
  /** @type {Line[]} */
  const body = [
    [kind === "blocks", code.ifSmall[isStrip ? "strip" : "wide"]],
    [kind === "blocks", `  ${code.returnTable}`],
    ...(isStrip ? stripLines(lesson) : wideLines(lesson)),
    [kind === "merged", code.returnJoined],
  ];
  return [
    [kind === "start", code.head],
    ...body.map(([isLit, text]) => /** @type {Line} */ ([isLit, `  ${text}`])),
    [kind === "end", code.walk],
  ];
}

/** @param {import("../../state/session.js").Session} session @param {Lesson} lesson */
export function createLesson(session, lesson) {
  const code = repeat(
    html("ol", { class: "listing pseudo", "aria-label": () => t.pseudoCode }),
    () => linesOf(lesson),
    (line) =>
      html("li", { class: "line", "aria-current": () => line()[0] && "step" }, () => line()[1]),
  );
  return html(
    "div",
    { class: "recursion first" },
    code,
    createTree(session, lesson),
    createNotes(session, lesson),
  );
}

/** The lit lines or, once a block is chosen, its table. @param {Lesson} lesson */
export function createExcerpt(lesson) {
  const hasTable = () => lesson.stage.kind === "blocks" && Boolean(lesson.chosen);
  const lit = () =>
    linesOf(lesson)
      .flatMap(([isLit, text]) => (isLit && !text.includes("//") ? text.trim() : []))
      .reduce((all, text) => `${all}${/[:：]$/.test(all) ? "" : ";"} ${text}`);
  return html(
    "div",
    { class: () => (hasTable() ? "chosen-block" : "lit-lines") },
    html("code", { shown: () => !hasTable() }, lit),
    html("div", { shown: hasTable }, blockTable(lesson)),
  );
}
