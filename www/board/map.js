// The board as a map: panning, zooming and following, and the order in which a frame is drawn.

import { CLOSE_CELL } from "../camera.js";
import { byId, enable, onPress, setAttribute, setText, show } from "../dom.js";
import { whereabouts } from "../draw/knight.js";
import { isDark } from "../theme.js";
import { listen } from "./gestures.js";
import { createLegend } from "./legend.js";
import { createOverview } from "./overview.js";
import { createPointer } from "./pointer.js";

const KEY_PAN = 80;
/** How quickly a following camera closes on the knight, per second. */
const FOLLOW_RATE = 3;

/** @param {import("../session.js").Session} session @param {import("./stage.js").Stage} stage */
export function createMap(session, stage) {
  const { camera, canvas } = stage;
  // A screen reader must pass the arrow keys through.
  canvas.role = "application";
  const caption = byId("caption");
  const pointer = createPointer(session, stage);
  const renderLegend = createLegend(session);
  const drawOverview = createOverview(camera, (row, col) => steer(() => camera.track(row, col)));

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
      session.look({ ...knight.to, span: camera.spanAt(CLOSE_CELL) });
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
    const tool = { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "fit", f: "follow" }[
      event.key
    ];
    const arrow = event.shiftKey && pointer.ARROWS[event.key];
    if (tool) tools[tool]();
    else if (arrow) steer(() => camera.pan(-arrow.col * KEY_PAN, -arrow.row * KEY_PAN));
    else return;
    event.preventDefault();
  });

  const measure = () =>
    stage.measure(caption.hidden ? 0 : caption.offsetHeight + caption.offsetTop);
  const observer = new ResizeObserver(() => {
    measure();
    session.redraw();
  });
  observer.observe(canvas);
  observer.observe(caption);
  (function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        measure();
        session.redraw();
        watchDensity();
      },
      { once: true },
    );
  })();

  /** Moves the camera after the knight, and says whether it has further to go. @param {import("../draw/board.js").Knight} knight @param {number} seconds */
  function pursue(knight, seconds) {
    const target = whereabouts(knight);
    const [down, right] = [target.row + 0.5 - camera.row, target.col + 0.5 - camera.col];
    const before = camera.place;
    // The camera trails the knight, so that each hop does not shake it, but never by far.
    const lag =
      Math.hypot(down * camera.cellHeight, right * camera.cellWidth) /
      Math.min(camera.width, camera.height);
    const share = camera.isFlying
      ? 1
      : Math.max(1 - Math.exp(-FOLLOW_RATE * (seconds || 0.016)), 1 - 0.35 / lag);
    camera.track(camera.row + down * share, camera.col + right * share);
    return Math.hypot(camera.row - before.row, camera.col - before.col) * camera.cell > 0.05;
  }

  /** Draws a frame, and says whether it needs another. @param {number} seconds */
  return function draw(seconds) {
    const { view, address } = session;
    if (!view) return false;
    const words = view.caption?.() ?? "";
    const needsMeasuring = caption.hidden !== !words;
    setText(caption, words);
    show(caption, words);
    if (needsMeasuring) measure();

    const isCovered = view.hidesBoard;
    for (const id of ["board", "map-tools"]) byId(id).style.visibility = isCovered ? "hidden" : "";
    const scene = view.scene();
    const isPursuing = address.follow && scene.knight ? pursue(scene.knight, seconds) : false;
    const isFlying = camera.advance(seconds);
    const marks = [...scene.marks, ...pointer.render(isCovered ? undefined : scene)];
    const options = {
      dark: isDark(),
      path: address.path,
      numbers: address.numbers,
      algebraic: session.isAlgebraic,
    };
    const isSettling = !isCovered && stage.draw({ ...scene, marks }, options, seconds);
    drawOverview(isCovered ? undefined : scene, options.dark);
    renderLegend(isCovered || scene.parts ? undefined : scene, stage.key);

    setAttribute(canvas, "aria-label", view.summary());
    enable(byId("zoom-in"), !camera.isClosest);
    enable(byId("zoom-out"), !camera.isFitted);
    setAttribute(byId("follow"), "aria-pressed", address.follow);
    return isPursuing || isFlying || isSettling;
  };
}
