// Says so before searching, where theory knows that there is nothing to find.

import { t } from "../../messages/index.js";
import { solve } from "../../solver.js";
import { explanation, withArgument } from "../explain.js";
import { emptyView } from "../walk.js";

/** The address on which the user chose to search all the same. @type {unknown} */
let insisted;

/**
 * @param {import("../../session.js").Session} session @param {AbortSignal} signal
 * @returns {import("../view.js").View | undefined} Undefined if the search should go ahead.
 */
export function hopelessView(session, signal) {
  const { address } = session;
  const solved = solve(address.size, address.start);
  solved.walk.free();
  const lacksOnlyClosed = !solved.noTour && solved.noClosedTour && !address.open;
  if (!(solved.noTour || lacksOnlyClosed) || insisted === address) return undefined;

  const view = emptyView(session, signal);
  function insist() {
    insisted = address;
    session.restart();
  }
  return {
    ...view,
    scene: () => withArgument(session, solved, view.scene()),
    status: () => (lacksOnlyClosed ? t.noClosedTourExists : t.noTourStatus),
    notice() {
      const why = explanation(session, solved);
      if (!why) return undefined;
      const actions = [
        ...(why.actions ?? []),
        lacksOnlyClosed && { label: t.searchOpen, run: () => session.go({ open: true }) },
        { label: t.searchAnyway, run: insist },
      ];
      const title = lacksOnlyClosed ? t.noClosedTourExists : why.title;
      return { ...why, tone: "bad", title, actions };
    },
  };
}
