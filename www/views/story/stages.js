// Lays the construction out as stages, each with a caption and something to look at. Links name a
// stage by its number, so their order must stay.

import { bold, closeUp, dashed } from "../../answer/stages.js";
import { t } from "../../messages/index.js";
import { areaOf, CORNER } from "../../state/squares.js";
import { lettered } from "./letters.js";

/** @import { Area, Mark, Scene } from "../../state/view.js" */
/** @import { Join, Size, Square, Story } from "../../../lib/solver.js" */

/**
 * @typedef {object} Stage
 * @property {"start" | "split" | "blocks" | "join" | "merged" | "end"} kind
 * @property {number} depth Of the pieces that it works on.
 * @property {Join} [join]
 * @property {() => string} caption
 * @property {Scene["parts"]} [parts] Absent once the tour is whole.
 * @property {Mark[]} [marks]
 * @property {Area} [focus] Absent for the whole board.
 */

/** @param {Story} story @param {Size} size @param {boolean} closed @returns {Stage[]} */
export function stagesOf({ levels, blocks }, size, closed) {
  const isComplete = levels.every(({ joins, shown }) => joins === BigInt(shown.length));
  /** On a large board the camera stays with the one join that stands for a level. @param {number} depth */
  const around = (depth) => (isComplete ? undefined : levels[Math.max(0, depth - 1)].shown[0]);
  const hasOnlyLoops = levels.every(({ shown }) => shown.every((join) => join.loops));
  /** @type {(depth: number, loops: boolean, unjoined?: Square, faint?: boolean) => Scene["parts"]} */
  const partsAt = (depth, loops, unjoined, faint = false) => ({ depth, loops, unjoined, faint });
  /** @type {Stage[]} */
  const stages = [
    { kind: "start", depth: 0, caption: () => t.storyStart(size), parts: partsAt(0, false) },
  ];
  for (const [depth, { parts }] of levels.entries()) {
    stages.push({
      kind: "split",
      depth,
      caption: () => t.storySplit(depth + 1, parts),
      parts: partsAt(depth + 1, false),
      focus: around(depth),
    });
  }
  const deepest = levels.length;
  stages.push({
    kind: "blocks",
    depth: deepest,
    caption: () => t.storyBlocks(blocks, hasOnlyLoops),
    parts: partsAt(deepest, true),
    focus: around(deepest - 1),
  });
  for (const [depth, { joins, shown }] of [...levels.entries()].reverse()) {
    for (const [i, join] of shown.entries()) {
      const { squares, cuts, links } = lettered(join);
      /** @type {Mark[]} */
      const letters = squares.map(({ letter: text, square }) => ({
        kind: "label",
        ink: "ink",
        square,
        text,
      }));
      const others = isComplete ? 0n : joins - 1n;
      stages.push(
        {
          kind: "join",
          depth,
          join,
          caption: () => t.joinCaption(cuts, links),
          parts: partsAt(depth, true, isComplete ? join.origin : CORNER, true),
          marks: [...dashed(join.cuts), ...bold(join.links), ...letters],
          focus: closeUp([...join.cuts, ...join.links].flat()),
        },
        {
          kind: "merged",
          depth,
          join,
          caption: () => t.storyMerged(join, others),
          parts: partsAt(depth, true, shown[i + 1]?.origin),
          marks: [...bold(join.links), ...letters],
          focus: around(depth),
        },
      );
    }
  }
  return [...stages, { kind: "end", depth: 0, caption: () => t.storyEnd(areaOf(size), closed) }];
}
