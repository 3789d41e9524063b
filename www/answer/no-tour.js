// Stands in for a search that is known to be in vain, unless the user has begun it all the same.

import { t } from "../messages/index.js";
import { openSwitch } from "../ui/open-switch.js";
import { Job } from "../worker/job.js";
import { emptyView } from "./route.js";
import { Solving } from "./solving.js";

/** Undefined if the search should go ahead. @param {import("../state/session.js").Session} session @param {import("../state/link.js").Link} link @param {AbortSignal} signal */
export function noTourView(session, { request, placement }, signal) {
  if (placement !== undefined) return undefined;
  // Only what is known at once is worth waiting for.
  const question = { ...request, order: undefined, prune: undefined };
  const solving = new Solving(question, new Job(signal, () => session.changed()));
  if (!solving.isDecided || solving.route.length > 0n) return undefined;
  solving.finish();
  const view = emptyView(session, request, () => {
    const { notice, ...shown } = solving.whyNoTour(session);
    const anyway = { label: t.searchAnyway, run: () => session.go({}, { placement: 0n }) };
    return { ...shown, notice: { ...notice, actions: [...(notice.actions ?? []), anyway] } };
  });
  return { ...view, panel: openSwitch(session) };
}
