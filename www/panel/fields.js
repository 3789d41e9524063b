// The size, the start and the ready sizes.

import {
  attempt,
  checkRequest,
  chessName,
  MOST_DRAWN,
  parseSide,
  parseSize,
  parseSquare,
  theory,
} from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { fitted, resized } from "../state/holes.js";
import { sameBoard } from "../state/link.js";
import { boardOf, isDrawn, requestFor } from "../state/request.js";
import {
  CORNER,
  longerSide,
  ontoBoard,
  sameSize,
  sameSquare,
  sizeText,
  squareText,
} from "../state/squares.js";
import { button } from "../ui/controls.js";
import { html, onRefresh, repeat } from "../ui/dom.js";
import { textField } from "../ui/text-field.js";

/** @import { Size, Square } from "../../lib/solver.js" */
/** @import { Request } from "../state/request.js" */
/** @import { Session } from "../state/session.js" */

const PRESETS = [
  [6, 6],
  [8, 8],
  [10, 12],
  [30, 30],
  [100, 100],
  [1e9, 1e9],
];

/** A square as the board's edges are labelled. @param {Session} session @param {Square} square */
export const spelling = (session, square) =>
  (session.style.algebraic && chessName(session.link.request.size, square)) || squareText(square);

/** Their errors are given apart, as they lie over the board. @param {Session} session */
export function createFields(session) {
  const request = () => session.link.request;
  /** The start as it was chosen, with its text if it was typed, and where it is on the present board. @type {{ square: Square, text?: string, now: Square } | undefined} */
  let chosen;
  /** A drawing or a woven figure as it was before the sides were typed, so that what they cut off or shrank can come back. @type {{ original: Request, result: Request } | undefined} */
  let cropped;

  /**
   * Goes to another size. A start means there what was typed for it, even if that was off the board
   * before; any other keeps its row and column as nearly as it can.
   * @param {Partial<Request> & { size: Size }} board @param {import("../state/link.js").Place} [place]
   */
  function resize(board, place) {
    const { size } = board;
    const refused = start.refusal()?.kind === "offBoard" ? start.input.value : undefined;
    const { square, text } =
      chosen && sameSquare(chosen.now, request().start) ? chosen : { square: request().start };
    const parsed = (/** @type {string | undefined} */ text) =>
      text && attempt(() => parseSquare(size, text)).value;
    chosen = { square, text, now: parsed(refused) || parsed(text) || ontoBoard(size, square) };
    session.go({ ...board, start: chosen.now }, place);
    if (refused) start.enter(refused);
  }

  /** A whole size may be typed into either side. @param {"rows" | "cols"} side @param {string} text */
  function applySide(side, text) {
    const whole = /\d\s*[x×*]\s*\d/i.test(text) && attempt(() => parseSize(text)).value;
    const size = whole || { ...request().size, [side]: parseSide(text) };
    if (sameSize(size, request().size)) return;
    const isUnchanged = (/** @type {Request} */ result) =>
      sameBoard(result, request()) && result.weave === request().weave;
    const original = cropped && isUnchanged(cropped.result) ? cropped.original : request();
    const { holes, end, weave } = original;
    // A drawing or a figure is kept, so the board must stay small enough for one.
    if (requestFor(original, session.views[session.link.view]).weave)
      checkRequest({ size, pattern: "whirl" });
    if (isDrawn(original) && longerSide(size) > MOST_DRAWN)
      checkRequest({ size, end: request().start });
    const drawing = { holes: holes && resized(holes, original.size, size), end };
    checkRequest({ size, holes: drawing.holes });
    resize({ size, ...drawing, weave: weave && fitted(weave, original.size, size) });
    cropped = { original, result: request() };
  }

  const [rows, cols] = /** @type {const} */ (["rows", "cols"]).map((side) =>
    textField(
      session,
      {
        label: () => t[side],
        value: () => String(request().size[side]),
        apply: (text) => applySide(side, text),
      },
      { inputmode: "numeric" },
    ),
  );

  const start = textField(session, {
    label: () => t.start,
    value: () => spelling(session, request().start),
    apply(text) {
      const square = checkRequest({
        ...boardOf(request()),
        start: parseSquare(request().size, text),
      });
      chosen = { square, text, now: square };
      if (!sameSquare(square, request().start)) session.go({ start: square });
    },
  });

  const fields = [rows, cols, start];
  for (const { field, input, value } of fields) {
    // A short value is replaced, not edited, and on a phone it is hard to select.
    input.addEventListener("focus", () => input.select());
    // Ten digits need more of the row than one.
    onRefresh(field, () => field.style.setProperty("--length", String(value().length)));
  }

  const ownSizes = () => session.views[session.link.view].readySizes;

  /** @param {() => number[]} sides */
  function preset(sides) {
    const size = () => ({ rows: sides()[0], cols: sides()[1] });
    const isChosen = () => sameSize(size(), request().size) && !isDrawn(request());
    function run() {
      if (isChosen()) return;
      const board = { size: size(), holes: undefined, end: undefined, weave: undefined };
      // A view's own sizes are there to be played, which not every start can be.
      const start = ontoBoard(size(), request().start);
      if (ownSizes() && theory({ size: size(), start, open: true }).noTour)
        session.go({ ...board, start: CORNER }, {});
      else resize(board, {});
    }
    const label = () => (size().rows < 1e9 ? sizeText(size()) : "10⁹");
    return button(
      session,
      () => ({ label: label(), run }),
      { "aria-pressed": isChosen },
      html("span", {}, label),
    );
  }

  const word = (/** @type {() => string} */ text) => html("span", { "aria-hidden": true }, text);
  return {
    element: html(
      "div",
      { shown: () => !session.views[session.link.view].hasOwnBoard, class: "chooser" },
      html(
        "div",
        { class: "sentence" },
        rows.field,
        word(() => "×"),
        cols.field,
        word(() => t.from),
        start.field,
      ),
      repeat(html("div", { class: "presets" }), () => ownSizes() ?? PRESETS, preset),
    ),
    errors: fields.map(({ error }) => error),
  };
}
