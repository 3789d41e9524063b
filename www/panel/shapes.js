// "Shapes and patterns": named pictures, and the ways to a shape of one's own from a text or a file.

import { checkRequest, MOST_DRAWN, parseSide, Route } from "../../lib/solver.js";
import { COPIES } from "../answer/answer.js";
import { showPattern, showSymmetric } from "../answer/variety.js";
import { t } from "../messages/index.js";
import { Shaper } from "../shapes/shaper.js";
import { KNIGHT_OUTLINE } from "../stage/draw/figure.js";
import { Thumbnail } from "../stage/draw/thumbnail.js";
import { PATTERNS } from "../state/link.js";
import { button, checkbox } from "../ui/controls.js";
import { html, onRefresh, svg } from "../ui/dom.js";
import { openSwitch } from "../ui/open-switch.js";
import { fold, perSession } from "../ui/parts.js";
import { textField } from "../ui/text-field.js";

/** @import { Properties } from "../ui/dom.js" */
/** @import { Action } from "../state/view.js" */
/** @import { Session } from "../state/session.js" */

/** Outlines in a box of 100, centred on the origin. */
const READY = {
  knight: KNIGHT_OUTLINE,
  heart: "M0 42C-20 26-46 8-46-16C-46-44-10-48 0-20C10-48 46-44 46-16C46 8 20 26 0 42Z",
  star: "M0-44L15-16L46-10L24 13L28 44L0 30L-28 44L-24 13L-46-10L-15-16Z",
  ring: "M0-44A44 44 0 0 0 0 44A44 44 0 0 0 0-44ZM0-22A22 22 0 0 1 0 22A22 22 0 0 1 0-22Z",
};

/** Lines in the same box. */
const SIGNS = {
  famous: "M-40-14L0-40L40-14ZM-26-2V26M0-2V26M26-2V26M-40 38H40",
  straight: "M-44-14L44-42M-44 14L44-14M-44 42L44 14M-42-44L-14 44M-14-44L14 44M14-44L42 44",
  untangled: "M-44-20L0-42L44-20M-44 1L0-21L44 1M-44 22L0 0L44 22M-44 43L0 21L44 43",
  whirl: "M0 2L-9-2L-13-12L4-20L20-12L28 4L18 22L0 30L-22 20L-34-4L-24-30L2-43L32-29L46 0",
  weave:
    "M-46-26L-10-44M-46 0L-28-9M-46 26L-28 17M-30 44L-16 37M10 44L46 26M28 9L46 0M28-17L46-26M16-37L30-44M-14-20L6 20M-6 20L14-20M-14 10L0-20M0-20L14 10",
  draw: "M-36 36L-30 12L20-38L38-20L-12 30ZM8-26L26-8",
};
const PICTURE_PIXELS = 40;

/** @param {string} d @param {string} [name] A class. */
const outline = (d, name) =>
  svg("svg", { class: name, viewBox: "-50 -50 100 100", "aria-hidden": true }, svg("path", { d }));

/** The smallest tour with that symmetry. @param {Session} session @param {import("../../lib/solver.js").Symmetry} symmetry */
function sample(session, symmetry) {
  const picture = new Thumbnail();
  /** @type {Route | undefined} */
  let route;
  return onRefresh(picture.canvas, () => {
    route ??= Route.solve({ size: { rows: 6, cols: 6 }, symmetry });
    picture.draw(route, PICTURE_PIXELS, PICTURE_PIXELS, session.dark, COPIES[symmetry]);
  });
}

/** One for each session, so that a field keeps its text and its focus as boards come and go. */
export const shapesPanel = perSession(createPanel);

/** @param {Session} session */
function createPanel(session) {
  const shaper = Shaper.of(session);
  const { choices } = session;
  const request = () => session.link.request;

  /** @type {(picture: Element, action: () => Action, properties?: Properties) => HTMLElement} */
  function tile(picture, action, properties) {
    const name = html("span", {}, () => action().label);
    return button(session, action, properties, html("span", {}, picture, name));
  }
  const shapes = /** @type {(keyof typeof READY)[]} */ (Object.keys(READY)).map((name) => {
    const run = () => shaper.make({ outline: READY[name] });
    return tile(outline(READY[name]), () => ({ label: t.shapes[name], run }));
  });
  const symmetries = /** @type {const} */ (["half", "quarter"]).map((name) => {
    const run = () => shaper.whenMade(() => showSymmetric(session, name));
    const action = () => ({ label: t.symmetric[name], run });
    const isChosen = () => request().symmetry === name;
    return tile(sample(session, name), action, { "aria-pressed": isChosen });
  });
  const patterns = PATTERNS.map((name) => {
    const run = () => shaper.whenMade(() => showPattern(session, name));
    const action = () => ({ label: t.patterns[name], run });
    return tile(outline(SIGNS[name], "sign"), action, {
      "aria-pressed": () => request().pattern === name,
    });
  });
  const weave = () => ({
    label: t.patterns.weave,
    run: () => shaper.chooseWeaving(true, { outline: READY.knight }),
  });
  const isDrawing = () => session.link.view === "draw";
  const gallery = () => ({ label: t.famousTours, run: () => session.go({ view: "gallery" }) });
  const draw = () => ({
    label: t.draw,
    run: () => shaper.whenMade(() => isDrawing() || session.go({ view: "draw" })),
  });
  const tiles = [
    ...shapes,
    ...patterns,
    tile(outline(SIGNS.weave, "sign"), weave, { "aria-pressed": () => Boolean(request().weave) }),
    ...symmetries,
    tile(outline(SIGNS.famous, "sign"), gallery),
    tile(outline(SIGNS.draw, "sign"), draw, { "aria-pressed": isDrawing }),
  ];

  const words = textField(
    session,
    {
      label: () => t.shapeText,
      value: () => choices.shapeText,
      apply(typed) {
        const text = typed.trim();
        choices.shapeText = text;
        if (text) shaper.make({ text });
      },
    },
    { maxlength: 40, placeholder: () => t.shapeTextHint },
  );
  const rows = textField(
    session,
    {
      label: () => t.shapeHeight,
      value: () => String(shaper.height),
      apply(typed) {
        const side = parseSide(typed);
        const size = { rows: side, cols: 1 };
        const holes = new Uint8Array(Math.min(side, MOST_DRAWN));
        checkRequest(shaper.willWeave ? { size, pattern: "whirl" } : { size, holes });
        shaper.height = side;
      },
    },
    { inputmode: "numeric" },
  );

  function onchange() {
    const [chosen] = file.files ?? [];
    file.value = "";
    if (chosen) shaper.make({ file: chosen });
  }
  const file = html("input", { shown: false, type: "file", onchange });

  /** @param {DragEvent} event */
  function onDrag(event) {
    const hasFiles = event.dataTransfer?.types.includes("Files");
    if (!hasFiles || !session.view.panel?.contains(panel)) return;
    event.preventDefault();
    if (event.type === "drop" && event.dataTransfer)
      shaper.make({ file: event.dataTransfer.files[0] });
  }
  addEventListener("dragover", onDrag, { signal: session.signal });
  addEventListener("drop", onDrag, { signal: session.signal });

  const content = html(
    "div",
    { class: "stack" },
    html("div", { class: "tiles" }, ...tiles),
    html(
      "div",
      { class: "own-shape" },
      words.field,
      rows.field,
      button(session, () => ({ label: t.openShape, run: () => file.click() }), {
        title: () => t.openShapeHint,
      }),
      rows.error,
    ),
    checkbox(
      session,
      () => t.weaveSwitch,
      () => shaper.willWeave,
      (weaves) => shaper.chooseWeaving(weaves),
      { shown: () => !isDrawing() },
    ),
  );
  const panel = html(
    "div",
    { class: "parts" },
    // While it is on, it decides what a drawn board shows, so it is not folded away.
    openSwitch(session, () => isDrawing() || Boolean(request().holes && request().open)),
    html(
      "div",
      { class: "folds shapes" },
      fold(() => t.shapesTitle, content),
      file,
    ),
  );
  return panel;
}
