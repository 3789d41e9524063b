// Points at one square, by mouse, finger, keyboard or name, and says its step.

import { CLOSE_CELL } from "../camera.js";
import { byId, inputById, onPress, setAttribute, setError, setText, show } from "../dom.js";
import { isMap } from "../draw/scene.js";
import { t, wordFault } from "../messages/index.js";
import { attempt, parseSquare } from "../solver.js";
import { clamp, ontoBoard, sameSize, sameSquare } from "../squares.js";

/** @import { Mark, Scene } from "../draw/scene.js" */
/** @import { Fault, Square } from "../solver.js" */
/** @import { Point } from "./gestures.js" */

/** @type {Record<string, Square | undefined>} */
export const ARROWS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** @param {import("../session.js").Session} session @param {import("./stage.js").Stage} stage */
export function createPointer(session, stage) {
  const { camera, canvas } = stage;
  const [tip, finder] = [byId("pointer"), inputById("find")];
  /** Where the mouse is. @type {Point | undefined} */
  let hovered;
  /** A square that stays pointed at. @type {Square | undefined} */
  let pinned;
  let isKeyboard = false;
  /** @type {Fault | undefined} */
  let fault;
  let board = camera.size;

  /** @param {Square | undefined} square */
  function pin(square, byKeyboard = false) {
    pinned = square;
    isKeyboard = byKeyboard;
    if (square) hovered = undefined;
    session.redraw();
  }

  /** @param {Square} square @param {Scene} scene */
  function describe(square, { walk, parts, firstNumber = 1n }) {
    const step = parts ? undefined : walk.stepOf(square);
    return session.name(square) + (step ? ` · ${t.stepNumber(step + firstNumber - 1n)}` : "");
  }

  /** @param {Square} square */
  function announce(square) {
    if (session.view) setText(byId("announcer"), describe(square, session.view.scene()));
  }

  canvas.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const arrow = shiftKey ? undefined : ARROWS[key];
    if (isKeyboard && pinned && (key === "Enter" || key === " ")) {
      session.pick(pinned);
    } else if (isKeyboard && pinned && arrow) {
      // From afar a key moves by what can be seen, not by one invisible square.
      const stride = (/** @type {number} */ cell) => (cell > 4 ? 1 : Math.round(12 / cell));
      const to = {
        row: pinned.row + arrow.row * stride(camera.cellHeight),
        col: pinned.col + arrow.col * stride(camera.cellWidth),
      };
      pin(ontoBoard(camera.size, to), true);
    } else if (key === "Enter" || arrow?.row) {
      const knight = session.view?.picksMoves ? session.view.scene().knight?.to : undefined;
      const centre = camera.isFitted
        ? session.address.start
        : camera.squareAt({ x: camera.width / 2, y: camera.height / 2 });
      pin(pinned ?? knight ?? ontoBoard(camera.size, centre ?? session.address.start), true);
    } else {
      return;
    }
    event.preventDefault();
    if (!pinned) return;
    session.reveal(pinned);
    announce(pinned);
  });
  canvas.addEventListener("blur", () => isKeyboard && pin(undefined));
  addEventListener("keydown", ({ key }) => key === "Escape" && pin(undefined));

  onPress(byId("start-here"), () => {
    if (pinned) session.pick(pinned);
    pin(undefined);
  });

  function find() {
    const parsed = finder.value.trim()
      ? attempt(() => parseSquare(camera.size, finder.value))
      : undefined;
    fault = parsed?.fault;
    pin(parsed?.value);
    if (!pinned) return;
    session.adjust({ follow: false });
    session.look(camera.over(pinned, Math.max(camera.cell, CLOSE_CELL)));
    announce(pinned);
  }
  finder.addEventListener("change", find);
  finder.addEventListener("keydown", ({ key }) => key === "Enter" && find());

  return {
    /** @param {Point} [point] */
    hover(point) {
      if (point || hovered) session.redraw();
      hovered = point;
    },

    /** A finger cannot hover, so where the squares show no numbers its first tap only asks. @param {Point} point @param {boolean} isTouch */
    tap(point, isTouch) {
      const square = camera.squareAt(point);
      const isAsking =
        isTouch && !session.view?.picksMoves && !sameSquare(square, pinned) && isMap(camera);
      pin(isAsking ? square : undefined);
      if (square && !isAsking) session.pick(square);
    },

    /** Updates the tip, and gives the marks for the board. @param {Scene | undefined} scene @returns {Mark[]} */
    render(scene) {
      if (!sameSize(board, camera.size)) pinned = fault = undefined;
      board = camera.size;
      setAttribute(finder, "placeholder", t.findHint);
      setError("find", wordFault(fault));
      const square = (hovered && camera.squareAt(hovered)) ?? pinned;
      const centre = square && camera.centreOf(square);
      show(tip, scene && centre && camera.shows(centre));
      if (!scene || !square || !centre) return [];
      setText(byId("pointer-text"), describe(square, scene));
      show(byId("start-here"), square === pinned && !isKeyboard && !session.view?.pick);
      const reach = Math.max(camera.cellHeight / 2, 10) + 4;
      const [x, y] = [centre.x + stage.corner.x, centre.y + stage.corner.y];
      const left = clamp(x - tip.offsetWidth / 2, 4, stage.size.width - tip.offsetWidth - 4);
      const top = y - reach > tip.offsetHeight ? y - reach - tip.offsetHeight : y + reach;
      tip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
      return [{ kind: "box", square, ink: square === pinned ? "ink" : "muted" }];
    },
  };
}
