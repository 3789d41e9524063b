// Backtracking or Warnsdorff's rule, live. Once it finds a tour, that plays like any other.

import { inputById, reducedMotion } from "../../dom.js";
import { t, wordFault } from "../../messages/index.js";
import { attempt, searcher } from "../../solver.js";
import { areaOf } from "../../squares.js";
import { tooLargeView } from "../too-large.js";
import { walkView } from "../walk.js";
import { hopelessView } from "./hopeless.js";
import { Runner } from "./runner.js";

/** @import { Strategy } from "../../solver.js" */
/** @import { Notice } from "../view.js" */

/** @type {import("../view.js").Opener} */
export function searchView(session, signal) {
  const { size, start, open, step } = session.address;
  const strategy = /** @type {Strategy} */ (session.address.view);
  const made = attempt(() => searcher(strategy, size, start, open));
  if (made.fault) {
    const { fault } = made;
    const [rows, cols] = [size.rows, size.cols].map((side) => Math.min(side, fault.limit));
    return tooLargeView(session, signal, () => wordFault(fault), { rows, cols });
  }
  const hopeless = hopelessView(session, signal);
  if (hopeless) {
    made.value.free();
    return hopeless;
  }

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
    const { status, placements } = runner.counts;
    const hasBegun = placements > 0n || status !== "searching";
    const flatOut = {
      label: status === "gaveUp" ? t.keepGoing : t.flatOut,
      run: () => runner.flatOut(),
      isDone: runner.isFlatOut,
    };
    const again = { label: t.searchAgain, run: () => session.restart() };
    const stop = { label: t.stop, run: () => runner.stop() };
    return {
      tone: found ? "good" : status === "searching" ? undefined : "bad",
      title: runner.outcome(open),
      text: [
        {
          searching: t.strategies[strategy],
          gaveUp: t.gaveUpWhy,
          exhausted: t.exhaustedWhy,
          found: t.foundWhy,
        }[status],
      ],
      actions: [runner.canGoOn && flatOut, runner.playing ? stop : hasBegun && again],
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
      found?.status() ?? `${runner.outcome(open)} · ${t.depthOf(runner.step, runner.last)}`,
    summary: () => found?.summary() ?? t.summary(size, runner.outcome(open), session.name(start)),
    whole: () => found?.whole(),
    counters: () => runner.counters(),
    needsStep: true,
    notice,
  };
}
