// The puzzle's panel: the missing numbers, the way to other puzzles, and worksheets.

import { MOST_IN_PUZZLE } from "../../../lib/puzzle.js";
import { theory } from "../../../lib/solver.js";
import { printView } from "../../export/print.js";
import { t } from "../../messages/index.js";
import { sizeText } from "../../state/squares.js";
import { button, buttons, radios, select } from "../../ui/controls.js";
import { html, repeat } from "../../ui/dom.js";
import { fold, perSession } from "../../ui/parts.js";
import { LEVELS, newPuzzle, todaysPuzzle } from "./choose.js";
import { moveDiagram } from "./diagram.js";

/** @import { Level } from "../../../lib/puzzle.js" */
/** @import { Session } from "../../state/session.js" */

const SIDES = [3, 4, 5, 6, 7, 8, 9, 10];
const DRAWN = "drawn";

/** One for each session, so that its folds and its focus stay as puzzles come and go. */
export const panelOf = perSession((session) => new Panel(session));

class Panel {
  /** The puzzle that is shown. @type {import("./sheet.js").Sheet | undefined} */
  #sheet;
  /** For the next puzzle: its size or `DRAWN`, and its level. @type {{ board: string, level: Level }} */
  #wish = { board: "6×6", level: "medium" };
  #hasNoTour = false;
  /** @type {{ count: number, paper: "a4" | "letter" }} */
  worksheet = { count: 1, paper: "a4" };
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const sizes = SIDES.flatMap((rows) => SIDES.map((cols) => ({ rows, cols }))).filter(
      (size) => size.rows <= size.cols && !theory({ size, open: true }).noTour,
    );
    const makeNew = () => {
      const size = sizes.find((size) => sizeText(size) === this.#board);
      const params = newPuzzle(size ? { size } : session.link.request, this.#wish.level);
      this.#hasNoTour = !params;
      if (params) this.open(params);
    };
    const boards = () => [
      ...sizes.map((size) => sizeText(size)),
      ...(this.#hasDrawing ? [DRAWN] : []),
    ];
    const another = html(
      "div",
      { class: "stack" },
      html(
        "div",
        { class: "new-puzzle" },
        select(
          session,
          () => t.puzzleSize,
          (menu) =>
            repeat(menu, boards, (name) =>
              html("option", { value: name }, () => (name() === DRAWN ? t.myDrawing : name())),
            ),
          () => this.#board,
          (board) => this.#change({ board }),
        ),
        radios(
          () => t.level,
          LEVELS.map((value) => ({ value, label: () => t.puzzleLevels[value] })),
          () => this.#wish.level,
          (level) => this.#change({ level: /** @type {Level} */ (level) }),
        ),
      ),
      buttons(session, () => [
        { label: t.newPuzzle, run: makeNew },
        { label: t.todaysPuzzle, run: () => this.open(todaysPuzzle()) },
      ]),
      html("p", { class: "error", role: "alert" }, () =>
        this.#hasNoTour ? t.drawingHasNoTour : "",
      ),
    );
    const help = html(
      "div",
      { class: "how" },
      moveDiagram({ "aria-hidden": true }),
      html("div", {}, ...[0, 1, 2].map((nth) => html("p", {}, () => t.howToPlay[nth]))),
    );
    this.element = html(
      "div",
      { class: "parts" },
      html("div", { class: "after" }, another),
      this.#createNumbers(),
      html(
        "div",
        { class: "folds" },
        fold(() => t.howToPlayTitle, help),
        fold(() => t.worksheet, this.#createWorksheet()),
      ),
    );
  }

  /** On a phone the panel is below the board, and there is nothing more to do in it. @param {import("./choose.js").Params & { answer?: string }} params */
  open(params) {
    this.#session.go({}, { params });
    if (this.element.isConnected) scrollTo({ top: 0 });
  }

  /** @param {import("./sheet.js").Sheet} sheet @param {Level} [level] */
  follow(sheet, level) {
    if (sheet === this.#sheet) return;
    this.#sheet = sheet;
    const { rows, cols } = sheet.puzzle.size;
    const isListed = level && !sheet.puzzle.holes && rows >= 3 && rows <= cols && cols <= 10;
    if (isListed) this.#change({ board: sizeText(sheet.puzzle.size), level });
  }

  /** @param {Partial<{ board: string, level: Level }>} changes */
  #change(changes) {
    Object.assign(this.#wish, changes);
    this.#hasNoTour = false;
    this.#session.changed();
  }

  /** Whether the Tour tab has a drawn board that is small enough. */
  get #hasDrawing() {
    const { holes } = this.#session.link.request;
    return Boolean(
      holes && holes.length < 2000 && holes.filter((hole) => !hole).length <= MOST_IN_PUZZLE,
    );
  }

  get #board() {
    return this.#wish.board === DRAWN && !this.#hasDrawing ? "6×6" : this.#wish.board;
  }

  /** Any missing number can be written, whether or not it is next to a written one. */
  #createNumbers() {
    /** @type {number[]} */
    let missing = [];
    const isShown = () => {
      missing = this.#session.shown.picks ? (this.#sheet?.missing ?? []) : [];
      return missing.length > 0;
    };
    return repeat(
      html("div", {
        shown: isShown,
        class: "missing first after",
        role: "group",
        "aria-label": () => t.missingNumbers,
      }),
      () => missing,
      (step) =>
        button(
          this.#session,
          () => ({ label: String(step()), run: () => this.#sheet?.choose(step()) }),
          {
            "aria-pressed": () => step() === this.#sheet?.next,
            // The keyboard types a number, and need not pass through all of these.
            tabindex: () => (step() === (this.#sheet?.next ?? missing[0]) ? 0 : -1),
          },
        ),
    );
  }

  #createWorksheet() {
    const session = this.#session;
    const papers = /** @type {const} */ (["a4", "letter"]);
    return html(
      "div",
      { class: "stack" },
      html(
        "div",
        { class: "pair" },
        select(
          session,
          () => t.puzzlesAPage,
          [1, 4, 6].map((value) => html("option", { value }, String(value))),
          () => String(this.worksheet.count),
          (count) => Object.assign(this.worksheet, { count: Number(count) }),
        ),
        select(
          session,
          () => t.paper,
          papers.map((value) => html("option", { value }, () => t.papers[value])),
          () => this.worksheet.paper,
          (paper) => Object.assign(this.worksheet, { paper }),
        ),
      ),
      html("p", { class: "aside" }, () => t.worksheetWhat),
      button(session, () => ({
        label: t.printWorksheet,
        run: () => printView("printout"),
      })),
    );
  }
}
