// Divide and conquer, told on the board from the real construction.

import { byId, create, reducedMotion } from "../dom.js";
import { language, t } from "../messages/index.js";
import { Playback } from "../playback.js";
import { solve } from "../solver.js";
import { areaOf } from "../squares.js";
import { tourView } from "./tour.js";
import { walkView } from "./view.js";

/** @import { Scene } from "../draw/board.js" */
/** @import { Mark } from "../draw/marks.js" */
/** @import { Join, Size, Square, Story } from "../solver.js" */

/**
 * @typedef {object} Stage
 * @property {() => string} caption
 * @property {Scene["parts"]} [parts] Absent once the tour is whole.
 * @property {Mark[]} [marks]
 * @property {{ origin: Square, size: Size }} [focus] Absent for the whole board.
 */

const SECONDS_A_STAGE = 3;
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
function stagesOf({ levels, blocks }, size, closed) {
  const isComplete = levels.every(({ joins, shown }) => joins === BigInt(shown.length));
  /** On a large board the camera stays with the one join that stands for a level. @param {number} depth */
  const around = (depth) => (isComplete ? undefined : levels[Math.max(0, depth - 1)].shown[0]);
  const hasOnlyLoops = levels.every(({ shown }) => shown.every((join) => join.loops));
  /** @type {Stage[]} */
  const stages = [{ caption: () => t.storyStart(size), parts: { depth: 0, loops: false } }];
  for (const [depth, { parts }] of levels.entries()) {
    stages.push({
      caption: () => t.storySplit(depth + 1, parts),
      parts: { depth: depth + 1, loops: false },
      focus: around(depth),
    });
  }
  const deepest = levels.length;
  stages.push({
    caption: () => t.storyBlocks(blocks, hasOnlyLoops),
    parts: { depth: deepest, loops: true },
    focus: around(deepest - 1),
  });
  for (const [depth, { joins, shown }] of [...levels.entries()].reverse()) {
    for (const [i, join] of shown.entries()) {
      /** @type {(kind: Mark["kind"], ink: Mark["ink"], edges: Square[][]) => Mark[]} */
      const edges = (kind, ink, edges) => edges.map(([square, to]) => ({ kind, ink, square, to }));
      const apart = { depth, unjoined: isComplete ? join.origin : { row: 0, col: 0 }, loops: true };
      const joined = { depth, unjoined: shown[i + 1]?.origin, loops: true };
      const others = isComplete ? 0n : joins - 1n;
      stages.push(
        {
          caption: () => t.storyJoin(join),
          parts: apart,
          marks: [...edges("dashes", "bad", join.cuts), ...edges("line", "ink", join.links)],
          focus: closeUp(join),
        },
        {
          caption: () => t.storyMerged(join, others),
          parts: joined,
          marks: edges("line", "ink", join.links),
          focus: around(depth),
        },
      );
    }
  }
  return [...stages, { caption: () => t.storyEnd(areaOf(size), closed) }];
}

/** @param {import("../session.js").Session} session @param {AbortSignal} signal @returns {import("./view.js").View} */
export function storyView(session, signal) {
  const { size, start, step } = session.address;
  const { walk, noTour } = solve(size, start);
  signal.addEventListener("abort", () => walk.free());
  /** @type {Story} */
  const story = walk.story();
  const joins = story.levels.reduce((sum, level) => sum + level.joins, 0n);
  let explained = "";
  function render() {
    if (explained !== language)
      byId("cost").replaceChildren(...t.cost.map((text) => create("p", text)));
    explained = language;
  }
  if (noTour) return { ...tourView(session, signal), render };
  if (joins === 0n) {
    const actions = () => [
      {
        label: t.trySize({ rows: 12, cols: 12 }),
        run: () => session.go({ size: { rows: 12, cols: 12 }, start: { row: 0, col: 0 } }),
      },
    ];
    return {
      ...tourView(session, signal),
      render,
      notice: () => ({ title: t.singleBlock(size), text: [t.singleBlockWhy], actions: actions() }),
    };
  }

  const stages = stagesOf(story, size, walk.closed);
  const finished = walkView(session, walk, 1n);
  const player = new Playback(BigInt(stages.length), false);
  player.open(step, reducedMotion.matches);
  Object.assign(player, { slowestSpeed: 0.1, topSpeed: 4 });
  const stage = () => stages[Number(player.step) - 1];
  /** @type {Stage | undefined} */
  let framed;

  return {
    player,
    speed: () => 1 / SECONDS_A_STAGE,
    caption: () => stage().caption(),
    status: () => t.stageOf(player.step, player.last),
    summary: finished.summary,
    whole: finished.whole,
    counters: () => [
      [t.levels, String(story.levels.length)],
      [t.blocks, String(story.blocks)],
      [t.joins, String(joins)],
      [t.shapes, String(story.shapes)],
    ],
    render,
    scene() {
      const { parts, marks = [], focus } = stage();
      if (framed !== stage()) {
        const place = focus && session.camera.framing(focus.origin, focus.size);
        if (framed) session.look(place);
        else session.camera.jump(place);
        framed = stage();
      }
      return (!parts && finished.whole()) || { walk, reached: 0n, parts, marks };
    },
  };
}
