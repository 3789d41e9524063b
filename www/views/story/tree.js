// The recursion as a tree. Only the branch that the stage works on is opened, so it fits any board.

import { partColours } from "../../../lib/story.js";
import { t } from "../../messages/index.js";
import { cssColour } from "../../stage/draw/inks.js";
import { clamp, sizeText } from "../../state/squares.js";
import { html, onRefresh, repeat, svg } from "../../ui/dom.js";

/** @import { Part } from "../../../lib/story.js" */
/** @typedef {{ depth: number, parts: Part[], above?: Part[], isCurrent: boolean, isReached: boolean }} Row */

const MOST_ROWS = 4;

/** The levels round the one that the stage works on. @param {import("./lesson.js").Lesson} lesson @returns {Row[]} */
function rowsOf(lesson) {
  const { stage } = lesson;
  const { levels } = lesson.branchAt();
  const reached = stage.kind === "start" ? 0 : stage.kind === "split" ? stage.depth + 1 : Infinity;
  const current = Math.min(stage.depth, levels.length - 1);
  const rows = levels.map((parts, depth) => ({
    depth,
    parts,
    above: levels[depth - 1],
    isCurrent: depth === current,
    isReached: depth <= reached,
  }));
  const first = clamp(current - 2, 0, Math.max(0, rows.length - MOST_ROWS));
  return rows.slice(first, first + MOST_ROWS);
}

/** The lines from a row's parent to its parts, in a box 100 wide and 10 high. @param {Row} row */
function connectors({ parts, above }) {
  const centre = (/** @type {number} */ i, /** @type {Part[]} */ row) =>
    50 + 25 * (i - (row.length - 1) / 2);
  const parent = above?.findIndex((part) => part.isOnBranch) ?? 0;
  return above
    ? parts.map((_, i) => `M${centre(parent, above)} 0V5H${centre(i, parts)}V10`).join("")
    : "";
}

/** @param {import("../../state/session.js").Session} session @param {import("./lesson.js").Lesson} lesson */
export function createTree(session, lesson) {
  /** @param {() => Row} row @param {() => Part} part */
  function node(row, part) {
    const isSolved = () => lesson.isSolved(part(), row().depth);
    const size = () => sizeText(part().size);
    const element = html(
      "button",
      {
        type: "button",
        class: () =>
          [isSolved() && "solved", size().length > 11 && "tiny"].filter(Boolean).join(" "),
        "aria-current": () => row().isCurrent && part().isOnBranch,
        "aria-label": () => t.treeNode(size(), session.name(part().origin), isSolved()),
        onclick: () => session.act(() => lesson.choosePart(part(), row().depth)),
      },
      // A long size may break after its first side.
      () => size().replace(/(\d{3})×/, "$1 ×"),
    );
    const colour = () => cssColour(partColours(session.dark)[part().colour]);
    return onRefresh(element, () => element.style.setProperty("--part", colour()));
  }

  return repeat(
    html("div", { class: "tree", role: "group", "aria-label": () => t.tree }),
    () => rowsOf(lesson),
    (row) =>
      html(
        "div",
        { class: () => (row().isReached ? undefined : "unreached") },
        svg(
          "svg",
          { viewBox: "0 0 100 10", preserveAspectRatio: "none", "aria-hidden": true },
          svg("path", { d: () => connectors(row()) }),
        ),
        repeat(
          html("div"),
          () => row().parts,
          (part) => node(row, part),
        ),
      ),
  );
}
