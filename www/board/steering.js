// Moves the camera by hand: gestures, buttons and keys.

import { CLOSE_CELL } from "../camera.js";
import { byId, enable, onPress, setAttribute } from "../dom.js";
import { listen } from "./gestures.js";
import { ARROWS } from "./pointer.js";

const KEY_PAN = 80;

/** @type {Record<string, string | undefined>} */
const KEYS = { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "fit", f: "follow" };

/**
 * @param {import("../session.js").Session} session @param {import("./stage.js").Stage} stage
 * @param {Pick<import("./gestures.js").Handlers, "tap" | "hover">} pointer Gets what is no move.
 */
export function createSteering(session, stage, pointer) {
  const { camera, canvas } = stage;

  /** A move of the camera by hand, which ends following. @param {() => void} move */
  function steer(move) {
    move();
    session.adjust({ follow: false });
  }

  /** @param {number} factor */
  function zoom(factor) {
    const place = camera.destination ?? { ...camera.place, span: camera.spanAt(camera.fitCell) };
    session.look({ ...place, span: place.span / factor });
  }

  function follow() {
    const knight = session.view?.scene().knight;
    session.adjust({ follow: !session.address.follow });
    if (knight && session.address.follow && camera.isFitted && camera.cell < CLOSE_CELL / 2) {
      session.look(camera.over(knight.to, CLOSE_CELL));
    }
  }

  /** @type {Record<string, () => void>} */
  const tools = {
    "zoom-in": () => zoom(2),
    "zoom-out": () => zoom(0.5),
    fit: () => steer(() => session.look()),
    follow,
  };
  for (const [id, tool] of Object.entries(tools)) onPress(byId(id), tool);

  listen(canvas, (event) => stage.pointOf(event), {
    pan: (right, down) => steer(() => camera.pan(right, down)),
    zoom(factor, point) {
      camera.zoom(factor, point);
      session.redraw();
    },
    tap: pointer.tap,
    hover: pointer.hover,
    drag(isDragging) {
      byId("stage").classList.toggle("dragging", isDragging);
      stage.isHeld = isDragging;
      if (isDragging) pointer.hover();
      session.redraw();
    },
  });

  addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.matches("input:not([type]), textarea, select");
    if (isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const tool = KEYS[event.key];
    const arrow = event.shiftKey && ARROWS[event.key];
    if (tool) tools[tool]();
    else if (arrow) steer(() => camera.pan(-arrow.col * KEY_PAN, -arrow.row * KEY_PAN));
    else return;
    event.preventDefault();
  });

  return {
    /** @param {number} row @param {number} col */
    goTo: (row, col) => steer(() => camera.track(row, col)),
    render() {
      enable(byId("zoom-in"), !camera.isClosest);
      enable(byId("zoom-out"), !camera.isFitted);
      setAttribute(byId("follow"), "aria-pressed", session.address.follow);
    },
  };
}
