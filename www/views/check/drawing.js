// What the board shows of a text beside its legal route: the first flaw, and the steps beyond it.

import { Route } from "../../../lib/solver.js";
import { sameSquare } from "../../state/squares.js";

/** @import { Flaw, Reading, Size, Square } from "../../../lib/solver.js" */
/** @import { Mark } from "../../state/view.js" */

/** Marks are drawn one by one in every frame, so only this many steps get them. */
const MOST_MARKED = 2500;

/** @param {Flaw} flaw @param {Route} route The tour up to it. */
export function flawMarks({ kind, marks: squares }, route) {
  /** @type {Mark[]} */
  const marks = squares.map((square) => ({ kind: "box", square, ink: "bad" }));
  const last = route.squareAt(route.length);
  if (last && kind === "notAKnightsMove")
    marks.push({ kind: "dashes", square: last, to: squares[0], ink: "bad" });
  else if (last && squares.length === 0) marks.push({ kind: "box", square: last, ink: "bad" });
  for (const square of squares.filter((square) => !route.stepOf(square)))
    marks.push({ kind: "cross", square, ink: "bad" });
  return marks;
}

/** Each step that was read, with the square before it in its run. @param {Reading} reading */
function* stepsOf({ runs, squaresOfRuns }) {
  /** @type {(index: number) => Square} */
  const at = (index) => ({ row: squaresOfRuns[2 * index], col: squaresOfRuns[2 * index + 1] });
  let index = 0;
  for (const { first, length } of runs)
    for (let i = 0; i < length; i++, index++)
      yield { number: first + i, square: at(index), before: i > 0 ? at(index - 1) : undefined };
}

/**
 * The numbers and the moves of the steps that were read and are not on a route.
 * @param {Reading} reading @param {Route} route
 */
export function stepMarks(reading, route) {
  /** @type {{ numbers: Mark[], moves: Mark[] }} */
  const { numbers, moves } = { numbers: [], moves: [] };
  const legal = (reading.report?.firstStep ?? 1) + Number(route.length);
  for (const { number, square, before } of stepsOf(reading)) {
    if (numbers.length === MOST_MARKED) break;
    if (number < legal && (reading.runs.length === 1 || route.stepOf(square))) continue;
    // A square at fault is crossed out, so its number moves to the corner.
    const isAtFault = reading.report?.flaw?.marks.some((mark) => sameSquare(mark, square));
    const text = String(number);
    numbers.push({
      kind: isAtFault ? "badge" : "label",
      ink: isAtFault ? "bad" : "ink",
      square,
      text,
    });
    if (before) moves.push({ kind: "line", ink: "muted", square: before, to: square });
  }
  return { numbers, moves };
}

/** A route that paints each run of steps in a colour of its own. @param {Size} size @param {Reading} reading */
export const runsInColour = (size, { runs, squaresOfRuns, holes }) =>
  Route.loops(
    { size, holes },
    {
      squares: squaresOfRuns,
      lengths: Uint32Array.from(runs, (run) => run.length),
      colours: Uint32Array.from(runs.keys()),
      firstIsPath: false,
    },
  );
