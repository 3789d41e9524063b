// Points at one square, by mouse, finger or keyboard: says its step, and chooses it.

import { t } from "../messages/index.js";
import { isHole } from "../state/holes.js";
import { save, saved } from "../state/saves.js";
import { areaOf, clamp, ontoBoard, sameSquare } from "../state/squares.js";
import { button } from "../ui/controls.js";
import { html, onRefresh, refresh, withCounts } from "../ui/dom.js";
import { isTouchScreen } from "../ui/text-field.js";
import { hasRoom, isMap } from "./draw/numbers.js";
import { DOUBLE_TAP_MS } from "./gestures.js";

/** @import { Square } from "../../lib/solver.js" */
/** @import { Point } from "./gestures.js" */

/** @type {Record<string, Square | undefined>} */
export const ARROWS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** @param {import("../state/session.js").Session} session @param {import("./canvas.js").BoardCanvas} board
 * @param {boolean} isGuest In another's page a click only points, since the tour is the author's choice. */
export function createPointer(session, board, isGuest) {
  const { camera } = session;
  /** Where the mouse is. @type {Point | undefined} */
  let hovered;
  let isKeyboard = false;
  /** A start that waits to see whether its click is half of a double one. @type {{ square: Square, timer: ReturnType<typeof setTimeout> } | undefined} */
  let waiting;
  /** It says that a click sets the start, until the user has done that once. */
  let needsCue = !isGuest && !saved().hasPickedStart;

  const pointed = () => session.pinned ?? (hovered && camera.squareAt(hovered));

  /** @param {Square} [square] */
  function pin(square, byKeyboard = false) {
    isKeyboard = byKeyboard;
    session.pin(square);
  }

  /** @param {Square | undefined} square */
  function describe(square) {
    const { scene } = session.shown;
    if (!square || !scene) return "";
    const step = scene.parts ? undefined : scene.route.stepOf(square);
    const number = step && t.stepNumber(step + (scene.firstNumber ?? 1n) - 1n);
    const isOwn = session.views[session.link.view].hasOwnBoard;
    const fact =
      session.view.describe?.(square) ||
      number ||
      (!isOwn && isHole(session.link.request, square) && t.hole);
    return session.name(square) + (fact ? ` · ${fact}` : "");
  }

  /** @param {Square} square */
  function canStartAt(square) {
    const { request, view } = session.link;
    return (
      !session.views[view].hasOwnBoard &&
      !isHole(request, square) &&
      ![request.start, request.end].some((end) => sameSquare(square, end))
    );
  }

  /** @param {Square} start */
  function startAt(start) {
    if (!canStartAt(start)) return;
    if (needsCue) save({ hasPickedStart: true });
    needsCue = false;
    session.go({ start }, {});
  }

  /** Whether each click is a move or a stroke of the view's own. */
  const isViewsOwn = () => session.shown.picks === "move" || session.shown.picks === "stroke";

  /** A finger cannot hover, so where it may be out to read a step, it only points. @param {boolean} isTouch */
  const clickSetsStart = (isTouch) =>
    !isGuest &&
    session.shown.picks === "start" &&
    hasRoom(camera.cell, areaOf(camera.size)) &&
    (!isTouch || (camera.isFitted && !session.pinned));

  function stopWaiting() {
    clearTimeout(waiting?.timer);
    waiting = undefined;
  }

  /** @param {Square} square */
  function startSoon(square) {
    const { view } = session;
    const timer = setTimeout(() => {
      waiting = undefined;
      if (view === session.view) startAt(square);
      session.changed();
    }, DOUBLE_TAP_MS);
    waiting = { square, timer };
  }

  /** @param {Point} point @param {{ isDouble: boolean, isTouch: boolean }} how */
  function tap(point, { isDouble, isTouch }) {
    const square = camera.squareAt(point);
    stopWaiting();
    if (isDouble) {
      if (!square || isViewsOwn()) return;
      if (!isMap(camera)) return pin(square);
      pin();
      return session.look(camera.zoomedAt(4, point));
    }
    const [setsStart, wasPinned] = [clickSetsStart(isTouch), sameSquare(square, session.pinned)];
    pin();
    if (!square || session.view.pick?.(square)) return;
    if (setsStart && canStartAt(square)) startSoon(square);
    else if (!wasPinned) pin(square);
  }

  /** @param {Point} point */
  function hold(point) {
    if (isViewsOwn()) return false;
    stopWaiting();
    pin(camera.squareAt(point));
    return true;
  }

  /** Where the keyboard begins: on the knight of a game, on the start, or amid what is in view. */
  function firstPointed() {
    const { picks, scene, cursor } = session.shown;
    const centre =
      !camera.isFitted && camera.squareAt({ x: camera.width / 2, y: camera.height / 2 });
    const knight = picks === "move" && scene?.knight?.to;
    return ontoBoard(camera.size, knight || cursor || centre || session.link.request.start);
  }

  board.canvas.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const arrow = shiftKey ? undefined : ARROWS[key];
    const at = isKeyboard && session.pinned;
    // From afar a key moves by what can be seen, not by one invisible square.
    const stride = (/** @type {number} */ cell) => (cell > 4 ? 1 : Math.round(12 / cell));
    if (at && (key === "Enter" || key === " ")) {
      if (!session.view.pick?.(at) && session.shown.picks === "start") startAt(at);
      pin(at, true);
    } else if (at && arrow) {
      const [down, right] = [
        arrow.row * stride(camera.cellHeight),
        arrow.col * stride(camera.cellWidth),
      ];
      pin(ontoBoard(camera.size, { row: at.row + down, col: at.col + right }), true);
    } else if (key === "Enter" || arrow?.row) {
      pin(session.pinned ?? firstPointed(), true);
    } else {
      return;
    }
    event.preventDefault();
    if (session.pinned) session.reveal(session.pinned);
  });
  board.canvas.addEventListener("blur", ({ relatedTarget }) => {
    if (isKeyboard && !tip.contains(/** @type {Node} */ (relatedTarget))) pin();
  });

  function startHere() {
    const { pinned, shown } = session;
    const isOffered = pinned && shown.picks !== "stroke" && canStartAt(pinned);
    return isOffered && { label: t.startHere, run: () => startAt(pinned) };
  }

  function shown() {
    const square = pointed();
    return Boolean(square && !session.shown.cover && camera.shows(camera.centreOf(square)));
  }

  const tip = html(
    "div",
    { shown, class: "pointer" },
    html(
      "span",
      {},
      withCounts(() => describe(pointed())),
    ),
    button(session, startHere),
  );
  onRefresh(tip, () => {
    const centre = camera.centreOf(/** @type {Square} */ (pointed()));
    // Its place depends on its size, so its words come first.
    for (const child of tip.children) refresh(child);
    const reach = Math.max(camera.cellHeight / 2, 10) + 4;
    const [x, y] = [centre.x + board.corner.x, centre.y + board.corner.y];
    const left = clamp(x - tip.offsetWidth / 2, 4, board.size.width - tip.offsetWidth - 4);
    const top = y - reach > tip.offsetHeight ? y - reach - tip.offsetHeight : y + reach;
    tip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  });

  /** It shares a row with the status and the map's tools, and gives way to the news that the tour has closed. */
  const showsCue = () =>
    needsCue &&
    camera.isFitted &&
    clickSetsStart(isTouchScreen()) &&
    session.shown.status !== t.home;
  const cue = html("p", { shown: showsCue, class: "cue" }, () =>
    isTouchScreen() ? t.tapCue : t.clickCue,
  );

  return {
    elements: [
      tip,
      html("p", { class: "unseen announcer", "aria-live": "polite" }, () =>
        describe(session.pinned),
      ),
    ],
    cue,
    tap,
    hold,
    clear: () => pin(),

    /** @param {Point} [point] */
    hover(point) {
      if (point || hovered) session.changed();
      hovered = point;
    },

    /** @returns {import("../state/view.js").Mark[]} */
    marks() {
      if (waiting) return [{ kind: "ring", square: waiting.square, ink: "accent" }];
      const square = pointed();
      return square ? [{ kind: "box", square, ink: session.pinned ? "ink" : "muted" }] : [];
    },
  };
}
