// Backtracking or Warnsdorff's rule, live. Once it finds a tour, that plays like any other.

import { inputById, reducedMotion } from "../dom.js";
import { t, wordFault } from "../messages/index.js";
import { attempt, emptyWalk, searcher, solve } from "../solver.js";
import { areaOf, ontoBoard } from "../squares.js";
import { explanation, withArgument } from "./explain.js";
import { countersOf, Runner } from "./runner.js";
import { walkView } from "./view.js";

/** @import { Session } from "../session.js" */
/** @import { Fault, Solved, Strategy } from "../solver.js" */
/** @import { Notice, View } from "./view.js" */

/** The address on which the user chose to search although there is nothing to find. @type {unknown} */
let insisted;

/** @param {Session} session @returns {Solved | undefined} What theory says, if it rules the search out. */
export function objection({ address }) {
  const solved = solve(address.size, address.start);
  solved.walk.free();
  const isHopeless = solved.noTour || (solved.noClosedTour && !address.open);
  return isHopeless && insisted !== address ? solved : undefined;
}

/** Says so before searching. @param {Session} session @param {Solved} solved @returns {View} */
export function hopelessView(session, solved) {
  const view = walkView(session, emptyWalk(session.address.size), 1n);
  function insist() {
    insisted = session.address;
    session.restart();
  }
  return {
    ...view,
    scene: () => withArgument(session, solved, view.scene()),
    status: () => (solved.noTour ? t.noTourStatus : t.noClosedTourExists),
    notice() {
      const { text = [], actions = [], ...rest } = explanation(session, solved) ?? {};
      const open = !solved.noTour && { label: t.searchOpen, run: () => session.go({ open: true }) };
      const title = "title" in rest && solved.noTour ? rest.title : t.noClosedTourExists;
      return {
        tone: "bad",
        title,
        text,
        actions: [...actions, open, { label: t.searchAnyway, run: insist }],
      };
    },
  };
}

/** @param {Session} session @param {Fault} fault @returns {View} */
function tooLargeView(session, fault) {
  const { size, start } = session.address;
  const smaller = {
    rows: Math.min(size.rows, fault.limit),
    cols: Math.min(size.cols, fault.limit),
  };
  const run = () => session.go({ size: smaller, start: ontoBoard(smaller, start) });
  return {
    ...walkView(session, emptyWalk(size), 1n),
    notice: () => ({
      tone: "bad",
      title: t.tooLarge,
      text: [wordFault(fault)],
      actions: [{ label: t.trySize(smaller), run }],
    }),
  };
}

/** @param {Runner} runner @param {boolean} open */
export function outcomeOf({ counts: { status, placements }, playing }, open) {
  if (status === "searching") return playing ? t.searching : placements > 0n ? t.stopped : t.ready;
  if (status === "gaveUp") return t.gaveUp(placements);
  if (status === "exhausted") return open ? t.noTourExists : t.noClosedTourExists;
  return t.found;
}

/** @param {Session} session @param {AbortSignal} signal @returns {View} */
export function searchView(session, signal) {
  const { size, start, open, step } = session.address;
  const strategy = /** @type {Strategy} */ (session.address.view);
  const solved = objection(session);
  if (solved) return hopelessView(session, solved);
  const made = attempt(() => searcher(strategy, size, start, open));
  if (made.fault) return tooLargeView(session, made.fault);

  /** @type {ReturnType<typeof walkView> | undefined} */
  let found;
  const runner = new Runner(made.value, areaOf(size), {
    signal,
    changed,
    restart: () => session.restart(),
  });
  function changed() {
    if (runner.counts.status === "found" && !found) {
      const walk = runner.searcher.walk(false);
      signal.addEventListener("abort", () => walk.free());
      found = walkView(session, walk, step ?? walk.length);
      if (!step) found.player.nudge(1);
    }
    session.redraw();
  }
  // A link with a step is to the tour, not to the search for it.
  if (step) runner.flatOut();
  else runner.playing = !reducedMotion.matches;
  const heat = inputById("heat");
  heat.addEventListener("change", session.redraw, { signal });

  /** @returns {Notice} */
  function notice() {
    const { status } = runner.counts;
    const flatOut = {
      label: status === "gaveUp" ? t.keepGoing : t.flatOut,
      run: () => runner.flatOut(),
      isDone: runner.isFlatOut,
    };
    const again = { label: t.searchAgain, run: () => session.restart() };
    const stop = { label: t.stop, run: () => runner.stop() };
    return {
      tone: found ? "good" : status === "searching" ? undefined : "bad",
      title: outcomeOf(runner, open),
      text: [
        {
          searching: t.strategies[strategy],
          gaveUp: t.gaveUpWhy,
          exhausted: t.exhaustedWhy,
          found: t.foundWhy,
        }[status],
      ],
      actions: [runner.canGoOn && flatOut, runner.playing ? stop : again],
    };
  }

  return {
    get player() {
      return found?.player ?? runner;
    },
    scene() {
      if (!found) return runner.scene(heat.checked, reducedMotion.matches);
      return { ...found.scene(), walk: runner.walk(heat.checked) };
    },
    speed: () => (found ? undefined : Math.max(4, Number(areaOf(size)) / 30)),
    status: () =>
      found?.status() ?? `${outcomeOf(runner, open)} · ${t.depthOf(runner.step, runner.last)}`,
    summary: () =>
      found?.summary() ?? t.summary(size, outcomeOf(runner, open), session.name(start)),
    whole: () => found?.whole(),
    counters: () => countersOf(runner.counts),
    notice,
  };
}
