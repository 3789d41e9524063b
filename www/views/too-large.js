// What stands in for a view that cannot take so large a board.

import { t } from "../messages/index.js";
import { emptyView } from "./walk.js";

/**
 * @param {import("../session.js").Session} session @param {AbortSignal} signal
 * @param {() => string} why @param {import("../solver.js").Size} smaller The board to offer.
 * @returns {import("./view.js").View}
 */
export function tooLargeView(session, signal, why, smaller) {
  return {
    ...emptyView(session, signal),
    notice: () => ({
      tone: "bad",
      title: t.tooLarge,
      text: [why()],
      actions: [{ label: t.trySize(smaller), run: () => session.resize(smaller) }],
    }),
  };
}
