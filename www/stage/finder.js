// The field that finds a square on a large board.

import { parseSquare } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { CLOSE_CELL } from "../state/camera.js";
import { squareText } from "../state/squares.js";
import { withError } from "../ui/parts.js";
import { textField } from "../ui/text-field.js";
import { isMap } from "./draw/numbers.js";

/** @param {import("../state/session.js").Session} session */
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
  const field = textField(
    session,
    { label: () => t.find, value, apply },
    { placeholder: () => t.findHint },
  );
  // Squares are typed from 0, which would confuse where the board counts from 1.
  return withError(field, () => isMap(camera) && !session.style.firstLine);
}
