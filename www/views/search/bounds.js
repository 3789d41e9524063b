// Why the test for a move from the start needs a bounds check: the program without it, simulated.

import { t } from "../../messages/index.js";
import { buttons, checkbox } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { paragraphs, refusal, withError } from "../../ui/parts.js";
import { textField } from "../../ui/text-field.js";
import { placeOf, wholeNumber } from "./place.js";
import { createTable } from "./table.js";

/** @import { Session } from "../../state/session.js" */
/** @import { Runner } from "./runner.js" */

const USUAL_WIDTH = 100;
/** A search in which narrow rows do harm. It ends long before its last placement. */
const EXAMPLE = {
  size: { rows: 6, cols: 6 },
  start: { row: 1, col: 5 },
  open: false,
  prune: false,
};
const EXAMPLE_PLACEMENTS = 1_000_000n;

/** Runs the example to its end, with rows that wide or with the check. @param {Session} session @param {string} [array] */
const runExample = (session, array) =>
  session.go(
    { ...EXAMPLE, order: undefined, holes: undefined, end: undefined },
    { placement: EXAMPLE_PLACEMENTS, params: { array } },
  );

/** The same place in the program with rows that wide, or with the check. @param {Session} session @param {Runner} runner @param {number} [width] */
export function useWidth(session, runner, width) {
  const place = placeOf(runner);
  session.go(
    {},
    { placement: 0n, ...place, params: { ...place.params, array: width?.toString() } },
  );
}

/** @param {Session} session @param {() => Runner} runner */
export function createBounds(session, runner) {
  const width = () => runner().program?.unchecked;
  const offBoard = () => runner().moment.moves.filter(({ state }) => state === "off");
  const field = textField(
    session,
    {
      label: () => t.lesson.width,
      value: () => String(width()),
      apply(text) {
        const typed = Number(wholeNumber(text, BigInt(USUAL_WIDTH)) ?? 0);
        const { cols } = runner().request.size;
        if (typed < cols) throw refusal(() => t.lesson.badWidth(cols, USUAL_WIDTH));
        if (typed !== width()) useWidth(session, runner(), typed);
      },
    },
    { inputmode: "numeric" },
  );
  const reads = createTable(() => t.lesson.readColumns, offBoard, [
    ({ row, col }) => `board[${row}][${col}]`,
    ({ cell, step }) => (cell ? t.lesson.read(cell, step) : ""),
  ]);
  const hasTest = ({ open, end, prune } = runner().request) => !open && !end && !prune;

  return html(
    "div",
    { class: "stack" },
    // The experiment comes before its explanation, so that its result is in sight with its buttons.
    html("p", {}, () => t.lesson.boundsTry),
    buttons(session, () =>
      ["100", "7"].map((array) => ({
        label: t.lesson.tryWidth(array),
        run: () => runExample(session, array),
      })),
    ),
    html(
      "div",
      { shown: () => width() !== undefined, class: "reads" },
      html("p", {}, () => (offBoard().length > 0 ? t.lesson.reads : t.lesson.noReads)),
      html("div", { shown: () => offBoard().length > 0 }, reads),
    ),
    checkbox(
      session,
      () => t.lesson.leaveOut,
      () => width() !== undefined,
      (isLeftOut) => useWidth(session, runner(), isLeftOut ? USUAL_WIDTH : undefined),
      { shown: () => hasTest() },
    ),
    withError(field, () => width() !== undefined),
    paragraphs(() => t.lesson.boundsWhy, "stack"),
  );
}
