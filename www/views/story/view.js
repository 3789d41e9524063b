// Divide and conquer, told on the board from the real construction.

import { Route } from "../../../lib/solver.js";
import { tryBoard } from "../../answer/explain.js";
import { emptyView, showWhole } from "../../answer/route.js";
import { followFocus, wordStage } from "../../answer/stages.js";
import { t } from "../../messages/index.js";
import { isDrawn } from "../../state/request.js";
import { squareText } from "../../state/squares.js";
import { html } from "../../ui/dom.js";
import { open as openTour } from "../tour/view.js";
import { Lesson } from "./lesson.js";
import { createExcerpt, createLesson } from "./panel.js";
import { createReference } from "./reference.js";
import "./story.css";

const SMALLEST_SPLIT = { rows: 12, cols: 12 };

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { size } = link.request;
  if (isDrawn(link.request)) {
    return emptyView(session, link.request, () => ({
      status: t.needsRectangle,
      notice: {
        tone: "bad",
        title: t.needsRectangle,
        text: [t.needsRectangleWhy],
        actions: [
          { label: t.howItMerges, run: () => session.go({ view: "merge" }) },
          tryBoard(session, SMALLEST_SPLIT),
        ],
      },
    }));
  }
  const route = Route.solve({ ...link.request, open: true });
  const story = route.length > 0n ? route.story() : undefined;
  const reference = createReference(session);
  const panelOf = (/** @type {HTMLElement[]} */ ...parts) =>
    html("div", { class: "parts story" }, ...parts);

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
      panel: panelOf(reference),
      show: () => ({
        ...tour.show(),
        picks: undefined,
        leads: undefined,
        ...(story && { notice: notice() }),
      }),
    };
  }

  const lesson = new Lesson(link, route, story);
  const player = lesson.player.open(link, session.isStill);
  const finished = () => showWhole(session, route);

  /** @param {bigint} step @returns {import("../../state/view.js").Still} */
  function stageAt(step) {
    const { parts, marks = [], caption, focus } = lesson.marked(lesson.stages[Number(step) - 1]);
    const { scene, whole = scene } = finished();
    return {
      scene: parts ? { route, reached: 0n, parts, marks } : whole,
      caption: caption(),
      focus,
    };
  }

  return {
    player,
    panel: panelOf(createLesson(session, lesson), reference),
    excerpt: createExcerpt(lesson),
    // Files named a to h would be mistaken for the letters of a join.
    labels: { algebraic: false, firstLine: 0 },
    place: (isExact) => ({
      ...player.place(isExact),
      ...(player.playing && { camera: undefined }),
      params: { block: lesson.chosen && squareText(lesson.chosen) },
    }),
    update: followFocus(session, link, () => lesson.marked().focus),
    pick(square) {
      if (lesson.stage.kind !== "blocks") return false;
      session.act(() => lesson.chooseBlock(square));
      return true;
    },
    stageAt,
    show: () => ({
      ...stageAt(player.step),
      ...wordStage("story", size, player),
      whole: finished().whole,
      name: "",
    }),
  };
}
