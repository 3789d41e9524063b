// Why a drawn board has no tour: in a sentence, and on the board.

import { Route } from "../../lib/solver.js";
import { t, wordKind } from "../messages/index.js";
import { isHole } from "../state/holes.js";

/** @import { Proof } from "../../lib/solver.js" */
/** @import { Request } from "../state/request.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Mark, Notice, Scene } from "../state/view.js" */

export const [GREEN, RED, AMBER] = [1, 2, 3];

/** A few squares are boxed too, so that they can be found from afar. */
const MOST_BOXED = 12;

/** The given end, which is marked before the knight gets there. @param {Request} request @returns {Mark[]} */
export const endMarks = ({ end }) =>
  end ? [{ kind: "ring", square: end, ink: "good", text: t.endMark, below: true }] : [];

/** The board with no tour on it, but its start and its end. @param {Request} request @param {Route} route @returns {Scene} */
export function bareScene(request, route) {
  const { start } = request;
  return {
    route,
    reached: 0n,
    marks: endMarks(request),
    knight: { from: start, to: start, hop: 1 },
  };
}

/** The board with the squares that a proof speaks of washed in colour. @param {Request} request @param {Proof} proof */
export function tintedRoute(request, proof) {
  const { rows, cols } = request.size;
  const tints = new Uint8Array(rows * cols);
  /** @param {Uint32Array} squares @param {number} tint */
  function wash(squares, tint) {
    for (let i = 0; i < squares.length; i += 2) tints[squares[i] * cols + squares[i + 1]] = tint;
  }
  if ("squares" in proof) wash(proof.squares, RED);
  if ("neighbours" in proof) wash(proof.neighbours, AMBER);
  for (let row = 0; proof.kind === "colours" && row < rows; row++) {
    for (let col = row % 2; col < cols; col += 2)
      tints[row * cols + col] = isHole(request, { row, col }) ? 0 : GREEN;
  }
  return Route.listed(request, undefined, { tints });
}

/** @param {Request} request @param {Proof} proof @param {Route} tinted @returns {Scene} */
export function proofScene(request, proof, tinted) {
  const scene = bareScene(request, tinted);
  const squares = "squares" in proof && proof.squares.length <= 2 * MOST_BOXED ? proof.squares : [];
  for (let i = 0; i < squares.length; i += 2)
    scene.marks.push({ kind: "box", square: { row: squares[i], col: squares[i + 1] }, ink: "bad" });
  return scene;
}

/** @param {Session} session @param {Proof} proof @returns {Notice} */
export function proofNotice(session, proof) {
  const { end, open } = session.link.request;
  const title = end ? t.noTourTo(session.name(end)) : open ? t.noTourExists : t.noClosedTourExists;
  return {
    tone: "bad",
    isNews: true,
    title,
    text: [wordKind(t.proofs, proof)],
    actions: [
      end && { label: t.dropEnd, run: () => session.go({ end: undefined }) },
      !end &&
        !open &&
        proof.kind !== "parts" && { label: t.searchOpen, run: () => session.go({ open: true }) },
    ],
  };
}
