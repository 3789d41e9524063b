// Drawing a board: its holes, its start and its end. The whole tour, or the proof that there is
// none, follows the brush.

import { MOST_DRAWN } from "../../../lib/solver.js";
import { Answer } from "../../answer/answer.js";
import { tooLargeView } from "../../answer/explain.js";
import { endMarks } from "../../answer/proof.js";
import { t } from "../../messages/index.js";
import { shapesPanel } from "../../panel/shapes.js";
import { isHole } from "../../state/holes.js";
import { Playback } from "../../state/playback.js";
import { isDrawn, revised } from "../../state/request.js";
import { longerSide, ontoBoard, sameSquare } from "../../state/squares.js";
import { radios } from "../../ui/controls.js";
import { holding, html } from "../../ui/dom.js";
import { perSession } from "../../ui/parts.js";
import { Edits } from "./edits.js";
import { Stroke } from "./stroke.js";

/** @import { Square } from "../../../lib/solver.js" */

/** From afar the brush keeps about this radius, in CSS pixels. */
const BRUSH_PIXELS = 4;

const TOOLS = /** @type {const} */ (["holes", "start", "end"]);

/** Each edit opens a new view, so what lasts from one to the next is kept here. */
const editorOf = perSession((session) => {
  const tools = radios(
    () => t.toolsLabel,
    TOOLS.map((value) => ({ value, label: () => t.tools[value] })),
    () => editor.tool,
    (tool) => {
      editor.tool = tool;
      session.changed();
    },
  );
  // Several edits may come within one frame, and each can be undone.
  session.addEventListener("change", () => {
    if (session.view.panel === panel) editor.edits.note(session.link.request);
  });
  const shapes = holding(html("div", { class: "parts" }), () => shapesPanel(session));
  const panel = html("div", { class: "parts" }, tools, shapes);
  /** @type {{ edits: Edits, tool: string, panel: HTMLElement }} */
  const editor = { edits: new Edits(), tool: "holes", panel };
  return editor;
});

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { request } = link;
  const { size } = request;
  if (longerSide(size) > MOST_DRAWN)
    return tooLargeView(session, link, MOST_DRAWN, () => t.drawLimit(MOST_DRAWN));

  const editor = editorOf(session);
  const { edits, panel } = editor;
  let answer = new Answer(session, link, signal);
  /** @type {Stroke | undefined} */
  let stroke;
  let draft = new AbortController();
  /** Whether the stroke has changed the board since the last frame. */
  let isStale = false;
  signal.addEventListener("abort", () => draft.abort());
  const reach = () => Math.floor(BRUSH_PIXELS / session.camera.cell);

  /** @param {Square} [from] @param {Square} [to] */
  function extendStroke(from, to) {
    if (from && to) {
      stroke ??= new Stroke(
        request,
        ontoBoard(size, { row: Math.floor(from.row), col: Math.floor(from.col) }),
      );
      if (stroke.extend(from, to, reach())) isStale = true;
    } else if (stroke) {
      session.go({ holes: stroke.holes }, {});
    }
  }

  /** @param {-1 | 1} direction */
  const travel = (direction) =>
    edits.has(direction) && (() => session.go(edits.travel(direction), {}));

  return {
    player: new Playback(0n, false),
    panel,
    place: () => ({}),
    stroke: extendStroke,

    update() {
      if (!stroke || !isStale) return;
      isStale = false;
      draft.abort();
      draft = new AbortController();
      answer = new Answer(
        session,
        { ...link, request: revised(request, { holes: stroke.holes }), untrimmed: undefined },
        draft.signal,
      );
      // The slow part waits for the end of the stroke.
      answer.solving.job.cancel();
    },

    pick(square) {
      if (editor.tool === "holes") {
        const click = new Stroke(request, square);
        if (click.extend(square, square, reach())) session.go({ holes: click.holes }, {});
      } else if (!isHole(request, square)) {
        const end = sameSquare(square, request.end) ? undefined : square;
        session.go(editor.tool === "start" ? { start: square } : { end }, {});
      }
      return true;
    },

    show() {
      const { scene, whole, notice, summary, status, name } = answer.show();
      const { route, isDecided } = answer.solving;
      const said =
        route.length > 0n
          ? `${route.closed ? t.closedTour : t.openTour} · ${t.squares(route.length)}`
          : status;
      const isWaiting = stroke && !isDecided;
      return {
        scene: whole
          ? { ...scene, reached: whole.reached, marks: whole.marks, knight: undefined }
          : { ...scene, marks: [...scene.marks, ...endMarks(request)] },
        whole,
        summary,
        name,
        status: isWaiting ? t.views.draw.name : said[0].toUpperCase() + said.slice(1),
        notice: isWaiting ? undefined : notice,
        picks: editor.tool === "holes" ? "stroke" : "move",
        buttons: [
          { label: t.undo, run: travel(-1), repeats: true },
          { label: t.redo, run: travel(1), repeats: true },
          {
            label: t.fillHoles,
            run: isDrawn(request) && (() => session.go({ holes: undefined, end: undefined }, {})),
          },
          { label: t.done, run: () => session.go({ view: "tour" }) },
        ],
      };
    },
  };
}
