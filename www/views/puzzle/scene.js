// A puzzle that is being played, as marks on the board and a sentence above it.

import { legalMoves, pack } from "../../../lib/solver.js";
import { numberMarks } from "../../answer/puzzle.js";
import { t, wordKind } from "../../messages/index.js";
import { isHole } from "../../state/holes.js";
import { ontoBoard, sameSquare } from "../../state/squares.js";

/** @import { Advice } from "../../../lib/puzzle.js" */
/** @import { Square } from "../../../lib/solver.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Mark } from "../../state/view.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Sheet } from "./sheet.js" */

/** @type {(kind: Mark["kind"], ink: Mark["ink"]) => (square: Square) => Mark} */
const marked = (kind, ink) => (square) => ({ kind, ink, square });

const CENTRE = { row: 2, col: 2 };

/** The empty squares that are a move from the selected number. @param {Sheet} sheet */
function offers(sheet) {
  const from = sheet.next && sheet.squareOf(sheet.pen.from);
  if (!from) return [];
  // A puzzle may be longer than the board of a game, so the moves are those from the centre of 5×5.
  return legalMoves({ size: { rows: 5, cols: 5 }, start: CENTRE }, pack([CENTRE]))
    .map(({ square }) => ({
      row: from.row + square.row - CENTRE.row,
      col: from.col + square.col - CENTRE.col,
    }))
    .filter(
      (to) =>
        sameSquare(to, ontoBoard(sheet.puzzle.size, to)) &&
        !isHole(sheet.puzzle, to) &&
        !sheet.stepOn(to),
    );
}

/** A move as two squares one way and one across. @param {Square} from @param {Square} to @returns {Mark[]} */
function elbow(from, to) {
  const bend =
    Math.abs(to.row - from.row) === 2 ? { ...from, row: to.row } : { ...from, col: to.col };
  return [from, to].map((square) => ({ kind: "thread", ink: "good", square, to: bend }));
}

/** @param {Sheet} sheet @param {Coach} coach @param {boolean} teaches Whether to show how a knight moves. @returns {Mark[]} */
export function marksOf(sheet, coach, teaches) {
  const { remark, wrong } = coach;
  const [selected, moves] = [sheet.squareOf(sheet.pen.from), offers(sheet)];
  const numbers = numberMarks(sheet.puzzle.given, sheet.own).map((mark) =>
    mark.kind === "number" && wrong.some(({ square }) => square === mark.square)
      ? { ...mark, ink: "bad" }
      : mark,
  );
  const lead = moves.find((to) => sameSquare(to, coach.lead));
  const under = teaches && selected && lead && !remark ? elbow(selected, lead) : [];
  const over = wrong.map(({ square }) => marked("box", "bad")(square));
  const hint = remark && (remark.kind === "look" || remark.kind === "reason") && remark.advice;
  if (remark?.kind === "clash") {
    under.push({ kind: "thread", ink: "bad", square: remark.other.square, to: remark.square });
    over.push(marked("cross", "bad")(remark.square));
  } else if (hint && hint.kind === "step") {
    over.push(...hint.look.map(marked("box", "good")));
    if (remark.kind === "reason") {
      for (const [square, to] of hint.moves)
        under.push({ kind: "thread", ink: "good", square, to });
      over.push({ kind: "number", ink: "good", square: hint.square, text: String(hint.step) });
    }
  }
  const showsReason = remark?.kind === "reason";
  const dots = showsReason ? [] : moves.map(marked("offer", "accent"));
  const box = selected && !showsReason ? [marked("box", "accent")(selected)] : [];
  return /** @type {Mark[]} */ ([...under, ...numbers, ...box, ...dots, ...over]);
}

/** @param {Session} session @param {Extract<Advice, { kind: "step" }>} hint @param {boolean} givesReason */
function wordHint(session, { step, square, reason }, givesReason) {
  const name = session.name(square);
  if (reason.kind === "between") return t.hints.between(step, name)[Number(givesReason)];
  if (reason.kind === "searched") return t.hints.searched(step, name)[Number(givesReason)];
  const to = "to" in reason ? reason.to : step;
  return t.hints[reason.kind](step, name, reason.from, to)[Number(givesReason)];
}

/** @param {Session} session @param {Sheet} sheet @param {Coach} coach @param {boolean} teaches */
export function captionOf(session, sheet, coach, teaches) {
  const { remark, thinking, solved } = coach;
  const { next, pen } = sheet;
  if (thinking.isRunning) return t.thinking;
  if (thinking.failure) return thinking.failure;
  if (remark?.kind === "clash")
    return t.clash(remark.step, session.name(remark.square), remark.other.step);
  if (remark) {
    const { advice, kind } = remark;
    if (advice.kind === "wrong")
      return t.wrongNumbers(coach.wrong.map(({ step }) => step).sort((a, b) => a - b));
    if (advice.kind === "step")
      return kind === "check" ? t.allRight : wordHint(session, advice, kind === "reason");
    if (advice.kind === "undecided") return t.undecidedWhy;
  }
  if (solved?.kind === "none") return wordConflict(session, solved.reason);
  if (next === undefined) return t.nothingNext(pen.from);
  if (!sheet.squareOf(pen.from)) return t.writeAnywhere(next);
  return teaches ? t.howAKnightMoves(next, pen.from) : t.writeNext(next, pen.from);
}

/** @param {Session} session @param {import("../../../lib/puzzle.js").Conflict} conflict */
export function wordConflict(session, conflict) {
  if (conflict.kind === "stranded")
    return t.noAnswer + t.strandedSquare(session.name(conflict.square));
  return t.noAnswer + wordKind(t.conflicts, conflict);
}
