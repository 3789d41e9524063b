// The stage: a board with its status and controls, for one session. It finds nothing by id and
// listens only within itself, so a document may hold many.

import { speak, t } from "../messages/index.js";
import { buttons, counters } from "../ui/controls.js";
import { holding, html, newId, refresh, withCounts } from "../ui/dom.js";
import { focusedField, isTyping } from "../ui/text-field.js";
import { BoardCanvas } from "./canvas.js";
import { createLegend } from "./legend.js";
import { createOverview } from "./overview.js";
import { createPlayBar } from "./play-bar.js";
import { createPointer } from "./pointer.js";
import { shareScrolling } from "./scrolling.js";
import { createSteering } from "./steering.js";

/** A longer gap than this means that the tab was hidden, and the knight should not leap ahead. */
const LONGEST_FRAME_SECONDS = 0.25;
/** At more steps a second than this, nobody can read the numbers of every frame. */
const FASTEST_READ = 60;
/** New words must be laid out, which costs half as much as a new picture. In such play they wait this long. */
const WORDS_EVERY_MS = 100;

/** Whether the focused control has its own use for the key. @param {KeyboardEvent} event */
function isTaken({ target, key, isComposing }) {
  if (!(target instanceof Element) || target.matches(".scrubber")) return false;
  // A presenter's clicker goes on working after a size has been typed.
  if (key.startsWith("Page") && target.matches("input")) return isComposing;
  const takesSpace = target.matches("button, summary, [type=checkbox]");
  if (takesSpace || target.matches("input[type]"))
    return takesSpace ? key === " " : /^( |Arrow|Home|End)/.test(key);
  return target.matches("input, select, textarea");
}

/**
 * @param {HTMLElement} host @param {import("../state/session.js").Session} session
 * @param {object} [options]
 * @param {() => void} [options.afterFrame] For whatever else shows the session.
 * @param {AbortSignal} [options.signal] Ends it.
 * @param {boolean} [options.isGuest] In another's page, it rests while out of sight, leaves scrolling alone until it is used, and keeps its start on a click.
 */
export function mountStage(host, session, { afterFrame, signal, isGuest = false } = {}) {
  const shown = () => session.shown;
  const keys = html("p", { id: newId(), class: "keys" }, () => t.boardKeys);
  /** @type {BoardCanvas} */
  const board = new BoardCanvas(session.camera, {
    shown: () => !shown().cover,
    class: () =>
      `board ${shown().picks === "stroke" ? "drawing" : ""} ${scrolling.takesSwipes() ? "" : "scrolls"}`,
    tabindex: 0,
    // A screen reader must pass the arrow keys through.
    role: "application",
    "aria-label": () => shown().summary || undefined,
    "aria-describedby": keys.id,
  });
  const pointer = createPointer(session, board, isGuest);
  const scrolling = shareScrolling(session, board.canvas, isGuest);
  const playBar = createPlayBar(session);
  // A press on the board is also the way to leave a field, put a phone's keyboard away or shut a menu.
  const isSpent = (/** @type {boolean} */ isTouch) =>
    playBar.isUnfolded() || (isTouch ? Boolean(focusedField(host)) : isTyping(host));
  const steering = createSteering(session, board, { ...pointer, isSpent }, scrolling);
  const status = html(
    "p",
    {
      class: "status",
      role: "status",
      // A screen reader hears the step when the knight stops, not every step on the way.
      "aria-live": () => (session.view.player.playing ? "off" : "polite"),
      "data-tone": () => shown().notice?.tone,
      "data-news": () => (shown().notice?.isNews ? shown().notice?.title : undefined),
    },
    withCounts(() => shown().status),
  );
  const hasExtras = () => Boolean(shown().counters || shown().buttons);
  const picture = html(
    "div",
    { class: "picture" },
    html(
      "p",
      { shown: () => Boolean(shown().caption), class: "caption" },
      withCounts(() => shown().caption),
    ),
    // A screen reader has it in the panel.
    holding(html("div", { class: "excerpt", "aria-hidden": true }), () => session.view.excerpt),
    html(
      "div",
      { class: "frame" },
      board.canvas,
      keys,
      createOverview(session, steering.goTo),
      ...pointer.elements,
      holding(html("div"), () => shown().cover),
    ),
  );
  const root = html(
    "div",
    { class: "stage", onkeydown },
    picture,
    html(
      "div",
      { class: "controls" },
      html(
        "div",
        { class: "status-row" },
        status,
        pointer.cue,
        createLegend(session, board),
        steering.tools,
      ),
      html(
        "div",
        { shown: hasExtras, class: "extras" },
        counters(() => shown().counters ?? []),
        buttons(session, () => shown().buttons ?? []),
      ),
      playBar.element,
    ),
  );

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { defaultPrevented, altKey, ctrlKey, metaKey } = event;
    if (event.key === "Escape") {
      scrolling.release();
      pointer.clear();
      playBar.fold();
    }
    if (defaultPrevented || altKey || isTaken(event)) return;
    const isUsed =
      ctrlKey || metaKey
        ? undoOrRedo(event)
        : session.view.onKey?.(event) || steering.onKey(event) || playBar.onKey(event);
    if (isUsed) event.preventDefault();
  }

  /** Presses the view's button for Ctrl+Z, Ctrl+Shift+Z or Ctrl+Y, if it has one. @param {KeyboardEvent} event */
  function undoOrRedo({ key, shiftKey }) {
    const label = { z: shiftKey ? t.redo : t.undo, y: t.redo }[key.toLowerCase()];
    const action = shown().buttons?.find((action) => action && action.label === label);
    const { run } = action || {};
    if (run) run();
    session.changed();
    return Boolean(action);
  }

  /** Says whether the picture is still settling. @param {number} seconds */
  function draw(seconds) {
    const { scene, cover } = shown();
    if (!scene || cover) return false;
    return board.draw(
      { ...scene, marks: [...scene.marks, ...pointer.marks()] },
      session.style,
      seconds,
      session.view.player.playing,
    );
  }

  let [isRequested, isInSight] = [false, !isGuest];
  /** The time of the last frame, while frames follow one another. @type {number | undefined} */
  let previous;
  /** Until this time, fast play leaves the words round the picture as they are. */
  let wordsDue = 0;

  /** Any number of calls make one frame, and a still board makes none. */
  function requestFrame() {
    if (!isRequested) requestAnimationFrame(frame);
    isRequested = true;
  }

  /** @param {number} now */
  function frame(now) {
    if (signal?.aborted) return;
    if (session.language) speak(session.language);
    const seconds = Math.min((now - (previous ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    isRequested = false;
    const isMoving = isInSight && session.advance(seconds);
    const isSettling = draw(seconds);
    const { playing, speed } = session.view.player;
    if (isMoving && playing && speed > FASTEST_READ && now < wordsDue) {
      refresh(picture);
    } else {
      wordsDue = now + WORDS_EVERY_MS;
      refresh(root);
    }
    afterFrame?.();
    // A search at full speed asks for its own frames, and more would take its time.
    if (isMoving || (isSettling && isInSight && !session.view.player.isFullSpeed)) requestFrame();
    previous = isRequested ? now : undefined;
  }

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const noteMotion = () => Object.assign(session, { isStill: reducedMotion.matches });
  reducedMotion.addEventListener("change", noteMotion, { signal });
  noteMotion();
  session.addEventListener("change", () => {
    wordsDue = 0;
    requestFrame();
  });
  host.append(root);
  refresh(root);
  board.watch(() => {
    // The browser is about to paint, and would stretch the old picture.
    draw(0);
    session.changed();
  }, signal);
  const sight = new IntersectionObserver((entries) => {
    isInSight = entries[entries.length - 1].isIntersecting;
    if (!isInSight) session.view.leave?.();
    session.changed();
  });
  if (isGuest) sight.observe(root);
  signal?.addEventListener("abort", () => sight.disconnect());
  return { onKey: onkeydown, board };
}
