// Divide and conquer, told on the board from the real construction.

import { Route } from "../../../lib/solver.js";
import { t } from "../../messages/index.js";
import { html, repeat } from "../../stage/dom.js";
import { Playback } from "../../state/playback.js";
import { isDrawn } from "../../state/request.js";
import { tryBoard } from "../explain.js";
import { emptyView, showRoute } from "../route.js";
import { open as openTour } from "../tour/view.js";
import { stagesOf } from "./stages.js";

const SECONDS_A_STAGE = 3;
const SMALLEST_SPLIT = { rows: 12, cols: 12 };

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { camera } = session;
  const { size } = link.request;
  if (isDrawn(link.request)) {
    const actions = () => [{ label: t.howItMerges, run: () => session.go({ view: "merge" }) }];
    return emptyView(session, link.request, () => ({
      status: t.needsRectangle,
      notice: {
        tone: "bad",
        title: t.needsRectangle,
        text: [t.needsRectangleWhy],
        actions: actions(),
      },
    }));
  }
  const route = Route.solve({ ...link.request, open: true });
  const story = route.length > 0n ? route.story() : undefined;
  const cost = repeat(
    html("div", { class: "stack" }),
    () => t.cost,
    (text) => html("p", {}, text),
  );
  const panel = html(
    "details",
    { open: true, class: "after" },
    html("summary", {}, () => t.costTitle),
    cost,
  );

  if (!story?.levels.length) {
    const tour = openTour(session, link, signal);
    const notice = () => ({
      isNews: true,
      title: t.singleBlock(size),
      text: [t.singleBlockWhy],
      actions: [tryBoard(session, SMALLEST_SPLIT)],
    });
    return {
      ...tour,
      panel,
      show: () => ({ ...tour.show(), picks: undefined, ...(story && { notice: notice() }) }),
    };
  }

  const stages = stagesOf(story, size, route.closed);
  const player = new Playback(BigInt(stages.length), false).open(link, session.isStill);
  Object.assign(player, { hasStages: true, usualSpeed: 1 / SECONDS_A_STAGE, topSpeed: 4 });
  const stage = () => stages[Number(player.step) - 1];
  const framing = ({ focus } = stage()) => focus && camera.framing(focus.origin, focus.size);
  let framed = stage().focus;
  camera.jump(link.camera ?? framing());
  const joins = story.levels.reduce((sum, level) => sum + level.joins, 0n);

  return {
    player,
    panel,
    place: (isExact) => ({
      ...player.place(isExact),
      ...(player.playing && { camera: undefined }),
    }),
    update() {
      if (framed !== stage().focus) session.look(framing());
      framed = stage().focus;
    },
    show() {
      const { whole, summary } = showRoute(
        session,
        route,
        new Playback(route.length, route.closed),
      );
      const { parts, marks = [], caption } = stage();
      return {
        scene: parts ? { route, reached: 0n, parts, marks } : whole,
        whole,
        summary,
        caption: caption(),
        status: t.stageOf(player.step, player.last),
        counters: [
          [t.levels, String(story.levels.length)],
          [t.blocks, String(story.blocks)],
          [t.joins, String(joins)],
          [t.pieces, String(story.pieces)],
        ],
      };
    },
  };
}
