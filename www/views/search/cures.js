// The cures as experiments: another order of the moves, and pruning, with their counts side by side.

import { checkRequest, search } from "../../../lib/solver.js";
import { t, wordView } from "../../messages/index.js";
import { boardParams, queryOf } from "../../state/link.js";
import { inSlices, SLICE_MS, takeTurns } from "../../state/slices.js";
import { button, checkbox } from "../../ui/controls.js";
import { changeDetector, html } from "../../ui/dom.js";
import { withError } from "../../ui/parts.js";
import { textField } from "../../ui/text-field.js";
import { createTable } from "./table.js";

/** @import { Counts } from "../../../lib/lesson.js" */
/** @import { Request } from "../../state/request.js" */
/** @import { Session } from "../../state/session.js" */
/** @typedef {{ method: "backtrack" | "warnsdorff", order?: string, prune?: boolean, counts?: Counts }} Trial */

const CLASSIC_ORDER = "12345678";
/** Round the compass, as many textbooks have it. It is compared until the user chooses an order. */
const OTHER_ORDER = "78651234";
/** Each trial stops here, which is a second or two. */
const BUDGET = 30_000_000n;

/** The trials take turns, so that no quick one waits for a slow one. @param {Request} request @param {Trial[]} trials @param {AbortSignal} signal */
export function runTrials(request, trials, signal) {
  const searches = trials.map((trial) => {
    const { method, order, prune } = trial;
    return { trial, running: search({ ...request, method, order, prune, budget: BUDGET }, signal) };
  });
  return takeTurns(searches, ({ trial, running }) => {
    running.run(SLICE_MS);
    trial.counts = running.counts();
    return trial.counts.status === "searching";
  });
}

/** @param {Session} session @param {() => Request} request */
export function createCures(session, request) {
  const hasChanged = changeDetector();
  let compared = OTHER_ORDER;
  let work = new AbortController();
  /** @type {Trial[]} */
  let trials = [];

  /** They begin when they are first shown, and again when the question changes. */
  function currentTrials() {
    compared = request().order ?? compared;
    const isNew = hasChanged(queryOf(boardParams(request())), request().open, compared);
    if (!isNew && !work.signal.aborted) return trials;
    trials = [false, true].flatMap((prune) =>
      [undefined, compared].map((order) => ({ method: "backtrack", order, prune })),
    );
    trials.push({ method: "warnsdorff" });
    work.abort();
    work = new AbortController();
    const hasNews = changeDetector();
    /** @param {number} left */
    function show(left) {
      // They would slow another view down, and the race is timed.
      if (session.link.view !== "backtrack") work.abort();
      else if (hasNews(left)) session.changed();
    }
    inSlices(runTrials(request(), trials, work.signal), work.signal, show).then(() =>
      session.changed(),
    );
    return trials;
  }

  /** @param {Trial} trial */
  const isShown = ({ method, order, prune }) =>
    method === "backtrack" &&
    (order ?? CLASSIC_ORDER) === (request().order ?? CLASSIC_ORDER) &&
    prune === Boolean(request().prune);

  /** @param {Trial} trial */
  function watch(trial) {
    const { method, order, prune } = trial;
    if (method === "warnsdorff")
      return { label: wordView(method).name, run: () => session.go({ view: method }) };
    const label = t.lesson.trial(order ?? CLASSIC_ORDER, Boolean(prune));
    return { label, run: () => isShown(trial) || session.go({ order, prune }) };
  }

  /** @param {Trial} trial */
  function result({ counts }) {
    if (!counts || counts.status === "searching") return "…";
    if (counts.status === "exhausted") return t.lesson.noneIn(counts.placements);
    return `${counts.status === "gaveUp" ? "> " : ""}${counts.placements}`;
  }

  const field = textField(
    session,
    {
      label: () => t.lesson.order,
      value: () => request().order ?? CLASSIC_ORDER,
      apply(text) {
        const typed = text.normalize("NFKC").trim() || CLASSIC_ORDER;
        checkRequest({ ...request(), order: typed });
        const order = typed.replace(/\D/g, "");
        if (order !== (request().order ?? CLASSIC_ORDER))
          session.go({ order: order === CLASSIC_ORDER ? undefined : order });
      },
    },
    { inputmode: "numeric" },
  );

  return html(
    "div",
    { class: "stack" },
    html("p", {}, () => t.lesson.orderWhy),
    withError(field),
    html("p", {}, () => t.lesson.pruneWhy),
    checkbox(
      session,
      () => t.lesson.prune,
      () => Boolean(request().prune),
      (prune) => session.go({ prune }),
    ),
    createTable(
      () => t.lesson.trialColumns,
      currentTrials,
      [result],
      (trial) => button(session, () => watch(trial()), { "aria-pressed": () => isShown(trial()) }),
    ),
  );
}
