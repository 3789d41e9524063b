// Divide and conquer, told on the board from the real construction.

import { byId, changeDetector, create, reducedMotion } from "../../dom.js";
import { language, t } from "../../messages/index.js";
import { Playback } from "../../playback.js";
import { solve } from "../../solver.js";
import { CORNER } from "../../squares.js";
import { tourView } from "../tour.js";
import { walkView } from "../walk.js";
import { stagesOf } from "./stages.js";

const SECONDS_A_STAGE = 3;
const SMALLEST_SPLIT = { rows: 12, cols: 12 };

/** @type {import("../view.js").Opener} */
export function storyView(session, signal) {
  const { size, start, step } = session.address;
  const { walk, noTour } = solve(size, start);
  signal.addEventListener("abort", () => walk.free());
  /** @type {import("../../solver.js").Story} */
  const story = walk.story();
  const joins = story.levels.reduce((sum, level) => sum + level.joins, 0n);
  const hasChanged = changeDetector();
  function render() {
    if (hasChanged(language))
      byId("cost").replaceChildren(...t.cost.map((text) => create("p", text)));
  }
  if (noTour) return { ...tourView(session, signal), render };
  if (joins === 0n) {
    const run = () => session.go({ size: SMALLEST_SPLIT, start: CORNER });
    return {
      ...tourView(session, signal),
      render,
      notice: () => ({
        title: t.singleBlock(size),
        text: [t.singleBlockWhy],
        actions: [{ label: t.trySize(SMALLEST_SPLIT), run }],
      }),
    };
  }

  const stages = stagesOf(story, size, walk.closed);
  const finished = walkView(session, walk, 1n);
  const player = new Playback(BigInt(stages.length), false);
  player.open(step, reducedMotion.matches);
  Object.assign(player, { slowestSpeed: 0.1, topSpeed: 4 });
  const wholeBoard = { size };
  const stage = () => stages[Number(player.step) - 1];

  return {
    player,
    speed: () => 1 / SECONDS_A_STAGE,
    caption: () => stage().caption(),
    focus: () => stage().focus ?? wholeBoard,
    unlinked: ["camera"],
    stepLabel: () => t.stage,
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
      const { parts, marks = [] } = stage();
      return (!parts && finished.whole()) || { walk, reached: 0n, parts, marks };
    },
  };
}
