// Says so before searching, where theory knows that there is nothing to find.

import { t } from "../../messages/index.js";
import { theoryOf } from "../../solver.js";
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
  const theory = theoryOf(address.size, address.start);
  const lacksOnlyClosed = !theory.noTour && theory.noClosedTour && !address.open;
  if (!(theory.noTour || lacksOnlyClosed) || insisted === address) return undefined;

  const view = emptyView(session, signal);
  function insist() {
    insisted = address;
    session.restart();
  }
  return {
    ...view,
    scene: () => withArgument(session, theory, view.scene()),
    status: () => (lacksOnlyClosed ? t.noClosedTourExists : t.noTourStatus),
    notice() {
      const why = explanation(session, theory);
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
