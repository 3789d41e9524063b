// Why a drawn board has no tour: in a sentence, and on the board.

import { Route, unpack } from "../../lib/solver.js";
import { t, wordKind } from "../messages/index.js";
import { isHole } from "../state/holes.js";
import { sameSquare } from "../state/squares.js";

/** @import { Proof, Square } from "../../lib/solver.js" */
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

/** The board with the squares that a proof speaks of tinted. @param {Request} request @param {Proof} proof */
export const tintedRoute = (request, proof) =>
  Route.listed(request, undefined, { tints: tintsOf(request, proof) });

/** @param {Request} request @param {Proof} proof */
export function tintsOf(request, proof) {
  const { rows, cols } = request.size;
  const tints = new Uint8Array(rows * cols);
  /** @param {Uint32Array} squares @param {number} colour */
  function tint(squares, colour) {
    for (let i = 0; i < squares.length; i += 2) tints[squares[i] * cols + squares[i + 1]] = colour;
  }
  if ("squares" in proof) tint(proof.squares, RED);
  if ("neighbours" in proof) tint(proof.neighbours, AMBER);
  for (let row = 0; proof.kind === "colours" && row < rows; row++) {
    for (let col = row % 2; col < cols; col += 2)
      tints[row * cols + col] = isHole(request, { row, col }) ? 0 : GREEN;
  }
  return tints;
}

/** @param {Request} request @param {Proof} proof @param {Route} tinted @returns {Scene} */
export function proofScene(request, proof, tinted) {
  const scene = bareScene(request, tinted);
  const squares = "squares" in proof && proof.squares.length <= 2 * MOST_BOXED ? proof.squares : [];
  for (let i = 0; i < squares.length; i += 2)
    scene.marks.push({ kind: "box", square: { row: squares[i], col: squares[i + 1] }, ink: "bad" });
  return scene;
}

/** @param {Pick<Request, "start" | "end" | "open">} ends @param {Proof} proof */
export function wordProof({ start, end, open }, proof) {
  if (proof.kind !== "tooFewMoves") return wordKind(t.proofs, proof);
  const red = unpack(proof.squares);
  // Each square needs two moves, less one for each end of the tour that is or may be among them.
  const hasStart = Boolean(open || end) && red.some((square) => sameSquare(square, start));
  const hasEnd = 2 * red.length - proof.needed > Number(hasStart);
  return t.tooFewMoves(proof, { hasStart, hasEnd, isEndGiven: Boolean(end) });
}

/** @param {Session} session @param {Proof} proof @param {Square | "none" | undefined} start One that has an open tour, as far as is known. @returns {Notice} */
export function proofNotice(session, proof, start) {
  const { request } = session.link;
  const { end, open } = request;
  const openTitle = start === "none" ? t.noTourExists : t.noTourFrom(session.name(request.start));
  const isOffered = !end && start !== "none" && (start || !open);
  return {
    tone: "bad",
    isReason: true,
    title: end ? t.noTourTo(session.name(end)) : open ? openTitle : t.noClosedTourExists,
    text: [wordProof(request, proof)],
    actions: [
      end && { label: t.dropEnd, run: () => session.go({ end: undefined }) },
      isOffered && {
        label: open && start ? t.startAt(session.name(start)) : t.searchOpen,
        run: () => session.go({ start: start ?? request.start, open: true }),
      },
    ],
  };
}
