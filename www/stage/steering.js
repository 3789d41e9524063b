// Moves the camera by hand: gestures, buttons and keys.

import { t } from "../messages/index.js";
import { CLOSE_CELL } from "../state/camera.js";
import { areaOf } from "../state/squares.js";
import { button, iconButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { hasRoom, isMap } from "./draw/numbers.js";
import { listen } from "./gestures.js";
import { ARROWS } from "./pointer.js";

const KEY_PAN = 80;
/** On smaller squares than this, in CSS pixels, the knight's moves cannot be made out. */
const SMALLEST_SEEN = 6;

/** @type {Record<string, "zoomIn" | "zoomOut" | "fit" | "follow" | undefined>} */
const KEYS = { "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", 0: "fit", f: "follow" };

/**
 * @param {import("../state/session.js").Session} session @param {import("./canvas.js").BoardCanvas} board
 * @param {Pick<import("./gestures.js").Handlers, "isSpent" | "tap" | "hold" | "hover">} pointer Gets what is no move.
 * @param {ReturnType<typeof import("./scrolling.js").shareScrolling>} scrolling
 */
export function createSteering(session, board, pointer, { takesWheel, takesSwipes, noteZoom }) {
  const { camera } = session;
  const knight = () => session.shown.scene?.knight;
  const isFar = () => !hasRoom(camera.cell, areaOf(camera.size));

  /** A move of the camera by hand, which ends following. @param {() => void} move */
  function steer(move) {
    move();
    session.adjust({ follow: false });
  }

  /** @param {number} factor */
  function zoom(factor) {
    const from = camera.destination ?? { ...camera.position, span: camera.spanAt(camera.fitCell) };
    noteZoom();
    session.look({ ...from, span: from.span / factor });
  }

  function zoomToKnight() {
    const to = knight()?.to;
    noteZoom();
    if (to) session.look(camera.over(to, Math.max(camera.cell, CLOSE_CELL)));
    session.adjust({ follow: true });
  }

  /** From afar, following the knight begins with a zoom. */
  const wouldZoom = () => isFar() && (camera.isFitted || camera.cell < SMALLEST_SEEN);

  function follow() {
    if (wouldZoom()) zoomToKnight();
    else session.adjust({ follow: !session.link.follow });
  }

  const tools = {
    zoomIn: () => !camera.isClosest && (() => zoom(2)),
    zoomOut: () => !camera.isFitted && (() => zoom(0.5)),
    fit: () => !camera.isFitted && (() => steer(() => session.look())),
    follow: () => Boolean(knight()) && follow,
  };

  listen(board.canvas, (event) => board.pointOf(event), {
    ...pointer,
    takesWheel,
    takesSwipes,
    tap(point, how) {
      if (how.isDouble && isMap(camera)) noteZoom();
      pointer.tap(point, how);
    },
    pan: (right, down) => steer(() => camera.pan(right, down)),
    zoom(factor, point) {
      noteZoom();
      camera.zoom(factor, point);
      session.changed();
    },
    stroke(from, to) {
      const onBoard = (/** @type {typeof from} */ { x, y }) => ({
        row: camera.rowAt(y),
        col: camera.colAt(x),
      });
      const isDrawing = session.shown.picks === "stroke";
      if (isDrawing) session.view.stroke?.(onBoard(from), onBoard(to));
      return isDrawing;
    },
    drag(isDragging) {
      if (!isDragging) session.view.stroke?.();
      board.isHeld = isDragging;
      board.canvas.style.cursor = isDragging && session.shown.picks !== "stroke" ? "grabbing" : "";
      if (isDragging) pointer.hover();
      session.changed();
    },
  });

  /** @param {"zoomIn" | "zoomOut"} name @param {() => boolean} applies */
  const zoomButton = (name, applies) =>
    iconButton(
      session,
      () => name,
      () => applies() && { label: t[name], run: tools[name](), repeats: true },
    );
  const hasBoard = () => Boolean(session.shown.scene && !session.shown.cover);

  return {
    // Those that come and go are on the far side, so that none slides under the pointer.
    tools: html(
      "div",
      { shown: () => hasBoard() && (isMap(camera) || !camera.isFitted), class: "tools" },
      button(session, () => !camera.isFitted && { label: t.fit, run: tools.fit() }),
      zoomButton("zoomOut", () => !camera.isFitted),
      zoomButton("zoomIn", () => true),
      button(
        session,
        () => Boolean(knight()) && { label: wouldZoom() ? t.zoomToKnight : t.follow, run: follow },
        {
          class: "to-knight",
          "aria-pressed": () => (wouldZoom() ? undefined : session.link.follow),
        },
      ),
    ),

    /** @param {number} row @param {number} col */
    goTo: (row, col) => steer(() => camera.track(row, col)),

    /** Says whether the key is one of its own. @param {KeyboardEvent} event */
    onKey({ key, shiftKey }) {
      const [name, arrow] = [KEYS[key], shiftKey && ARROWS[key]];
      if (name) (tools[name]() || undefined)?.();
      else if (arrow) steer(() => camera.pan(-arrow.col * KEY_PAN, -arrow.row * KEY_PAN));
      return Boolean(name || arrow);
    },
  };
}
