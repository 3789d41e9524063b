// The size and the start, and the field that finds a square on a large board.

import { attempt, chessName, parseSide, parseSize, parseSquare } from "../../lib/solver.js";
import { t, wordProblem } from "../messages/index.js";
import { button, textField } from "../stage/controls.js";
import { html } from "../stage/dom.js";
import { isMap } from "../stage/draw/numbers.js";
import { CLOSE_CELL } from "../state/camera.js";
import { ontoBoard, sameSize, sameSquare, sizeText, squareText } from "../state/squares.js";

/** @import { Size, Square } from "../../lib/solver.js" */
/** @import { Session } from "../state/session.js" */

const PRESETS = [
  [6, 6],
  [8, 8],
  [10, 12],
  [30, 30],
  [100, 100],
  [1e9, 1e9],
];

/** @param {Session} session */
export function createFields(session) {
  const request = () => session.link.request;
  /** The start that was wanted, and where a smaller board has put it for now. @type {{ wanted: Square, start: Square } | undefined} */
  let displaced;

  /** A whole size may be typed into either side. @param {"rows" | "cols"} side @param {string} text */
  function applySide(side, text) {
    const whole = /\d\s*[x×*]\s*\d/i.test(text) && attempt(() => parseSize(text)).value;
    const size = whole || { ...request().size, [side]: parseSide(text) };
    if (sameSize(size, request().size)) return;
    const wanted =
      displaced && sameSquare(displaced.start, request().start)
        ? displaced.wanted
        : request().start;
    // A start that was refused as off the board may fit now.
    const typed = start.isRefused() && attempt(() => parseSquare(size, start.input.value)).value;
    displaced = { wanted: typed || wanted, start: typed || ontoBoard(size, wanted) };
    if (typed) start.reset();
    session.go({ size, start: displaced.start });
  }

  const [rows, cols] = /** @type {const} */ (["rows", "cols"]).map((side) =>
    textField(
      session,
      {
        label: () => t[side],
        value: () => String(request().size[side]),
        apply: (text) => applySide(side, text),
        problem: () => (side === "rows" ? wordProblem(session.problems, "size") : ""),
      },
      { inputmode: "numeric" },
    ),
  );

  const start = textField(session, {
    label: () => t.start,
    value: () =>
      (session.style.algebraic && chessName(request().size, request().start)) ||
      squareText(request().start),
    apply(text) {
      const start = parseSquare(request().size, text);
      displaced = undefined;
      if (!sameSquare(start, request().start)) session.go({ start });
    },
    problem: () => wordProblem(session.problems, "start"),
  });

  const presets = PRESETS.map(([rows, cols]) => {
    const size = { rows, cols };
    const isChosen = () => sameSize(size, request().size);
    function run() {
      if (!isChosen()) session.resize(size);
      // On a phone the board may have been scrolled away.
      scrollTo(0, 0);
    }
    const label = rows < 1e9 ? sizeText(size) : "10⁹";
    return button(session, () => ({ label, run }), {
      title: sizeText(size),
      "aria-pressed": isChosen,
    });
  });

  // Ten digits need half of the panel.
  const isWide = () => Math.max(request().size.rows, request().size.cols) >= 1e5;
  return html(
    "div",
    {
      shown: () => !session.views[session.link.view].hasOwnBoard,
      class: () => (isWide() ? "fields wide" : "fields"),
    },
    ...[rows, cols, start].map(({ field }) => field),
    ...[rows, cols, start].map(({ error }) => error),
    html("div", { class: "presets" }, ...presets),
  );
}

/** @param {Session} session */
export function createFinder(session) {
  const { camera } = session;

  /** @param {string} text */
  function apply(text) {
    const square = text.trim() ? parseSquare(camera.size, text) : undefined;
    session.pin(square);
    if (!square) return;
    session.adjust({ follow: false });
    session.look(camera.over(square, Math.max(camera.cell, CLOSE_CELL)));
  }

  const value = () => (session.pinned ? squareText(session.pinned) : "");
  const { field, error } = textField(
    session,
    { label: () => t.find, value, apply },
    { placeholder: () => t.findHint },
  );
  // Squares are typed from 0, which would confuse where the board counts from 1.
  const shown = () =>
    Boolean(
      session.shown.scene && !session.shown.cover && isMap(camera) && !session.style.firstLine,
    );
  return html("div", { shown }, field, error);
}
