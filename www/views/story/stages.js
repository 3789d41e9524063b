// Lays the construction out as stages, each with a caption and something to look at.

import { t } from "../../messages/index.js";
import { areaOf, CORNER } from "../../state/squares.js";

/** @import { Mark, Scene } from "../../state/view.js" */
/** @import { Join, Size, Square, Story } from "../../../lib/solver.js" */

/**
 * @typedef {object} Stage
 * @property {() => string} caption
 * @property {Scene["parts"]} [parts] Absent once the tour is whole.
 * @property {Mark[]} [marks]
 * @property {{ origin: Square, size: Size }} [focus] Absent for the whole board.
 */

/** The squares across a close-up of a join. */
const CLOSE_UP = 8;

/** @param {Join} join */
function closeUp({ cuts, links }) {
  const ends = [...cuts, ...links].flat();
  const corner = (/** @type {"row" | "col"} */ axis) =>
    ends.reduce((sum, end) => sum + end[axis] + 0.5, 0) / ends.length - CLOSE_UP / 2;
  return {
    origin: { row: corner("row"), col: corner("col") },
    size: { rows: CLOSE_UP, cols: CLOSE_UP },
  };
}

/** @param {Story} story @param {Size} size @param {boolean} closed @returns {Stage[]} */
export function stagesOf({ levels, blocks }, size, closed) {
  const isComplete = levels.every(({ joins, shown }) => joins === BigInt(shown.length));
  /** On a large board the camera stays with the one join that stands for a level. @param {number} depth */
  const around = (depth) => (isComplete ? undefined : levels[Math.max(0, depth - 1)].shown[0]);
  const hasOnlyLoops = levels.every(({ shown }) => shown.every((join) => join.loops));
  /** @type {(depth: number, loops: boolean, unjoined?: Square, faint?: boolean) => Scene["parts"]} */
  const partsAt = (depth, loops, unjoined, faint = false) => ({ depth, loops, unjoined, faint });
  /** @type {Stage[]} */
  const stages = [{ caption: () => t.storyStart(size), parts: partsAt(0, false) }];
  for (const [depth, { parts }] of levels.entries()) {
    stages.push({
      caption: () => t.storySplit(depth + 1, parts),
      parts: partsAt(depth + 1, false),
      focus: around(depth),
    });
  }
  const deepest = levels.length;
  stages.push({
    caption: () => t.storyBlocks(blocks, hasOnlyLoops),
    parts: partsAt(deepest, true),
    focus: around(deepest - 1),
  });
  for (const [depth, { joins, shown }] of [...levels.entries()].reverse()) {
    for (const [i, join] of shown.entries()) {
      /** @type {(kind: Mark["kind"], ink: Mark["ink"], edges: Square[][]) => Mark[]} */
      const edges = (kind, ink, edges) => edges.map(([square, to]) => ({ kind, ink, square, to }));
      const others = isComplete ? 0n : joins - 1n;
      stages.push(
        {
          caption: () => t.storyJoin(join),
          parts: partsAt(depth, true, isComplete ? join.origin : CORNER, true),
          marks: [...edges("dashes", "bad", join.cuts), ...edges("line", "ink", join.links)],
          focus: closeUp(join),
        },
        {
          caption: () => t.storyMerged(join, others),
          parts: partsAt(depth, true, shown[i + 1]?.origin),
          marks: edges("line", "ink", join.links),
          focus: around(depth),
        },
      );
    }
  }
  return [...stages, { caption: () => t.storyEnd(areaOf(size), closed) }];
}
