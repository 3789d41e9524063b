// Backtracking or Warnsdorff's rule, live. Once it finds a tour, that plays like any other.

import { attempt } from "../../../lib/solver.js";
import { t, wordRefusal } from "../../messages/index.js";
import { checkbox } from "../../stage/controls.js";
import { html } from "../../stage/dom.js";
import { Playback } from "../../state/playback.js";
import { tooLargeView } from "../explain.js";
import { openSwitch } from "../open-switch.js";
import { showRoute } from "../route.js";
import { noTourView } from "./no-tour.js";
import { Runner } from "./runner.js";

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const request = { ...link.request, method: session.views[link.view].method };
  const { value: runner, refusal } = attempt(
    () => new Runner(request, signal, () => session.changed()),
  );
  if (!runner)
    return tooLargeView(session, link, "limit" in refusal ? Number(refusal.limit) : 8, () =>
      wordRefusal(refusal),
    );
  const standIn = noTourView(session, link);
  if (standIn) return { ...standIn, panel: openSwitch(session) };

  // A link with a step is to the tour, not to the search for it.
  if (link.step) runner.runAtFullSpeed();
  else if (link.placement) runner.runTo(link);
  else runner.playing = link.playing ?? !session.isStill;
  /** The playback of the tour, once it is found. @type {Playback | undefined} */
  let found;
  const heat = checkbox(
    session,
    () => t.heatMap,
    () => runner.showsHeat,
    (showsHeat) => Object.assign(runner, { showsHeat }),
  );

  return {
    get player() {
      return found ?? runner;
    },
    panel: html("div", { class: "stack" }, openSwitch(session), heat),
    leave: () => runner.rest(),

    update() {
      if (runner.counts.status !== "found") return;
      runner.advance(0, true);
      if (found) return;
      const { length, closed } = runner.route;
      found = new Playback(length, closed).open(
        { step: link.step ?? length, playing: Boolean(link.step && link.playing) },
        true,
      );
      if (!link.step) found.nudge(1);
      session.changed();
    },

    place(isExact) {
      if (found) return { step: found.place(isExact).step ?? found.last };
      if (link.step && runner.isFullSpeed) return { step: link.step };
      return isExact || !runner.playing ? runner.place : {};
    },

    show() {
      const { outcome, counts, canGoOn } = runner;
      const again = {
        label: t.searchAgain,
        run: counts.placements > 0n && (() => session.go({}, { placement: 0n })),
      };
      const fullSpeed = {
        label: counts.status === "gaveUp" ? t.keepGoing : t.fullSpeed,
        run: !runner.isFullSpeed && (() => runner.runAtFullSpeed()),
      };
      const stop = { label: t.stop, run: runner.playing && (() => runner.stop()) };
      const why = counts.status !== "searching" && t.searchEnds[counts.status];
      const searching = () => ({
        scene: runner.scene,
        status: `${outcome} · ${t.depthOf(runner.step, runner.last)}`,
        summary: t.summary(request.size, outcome, session.name(request.start)),
      });
      return {
        ...(found ? showRoute(session, runner.route, found) : searching()),
        counters: runner.counters,
        buttons: [canGoOn && fullSpeed, canGoOn && stop, again],
        notice: why
          ? { tone: counts.status === "found" ? "good" : "bad", title: outcome, text: [why] }
          : undefined,
      };
    },
  };
}
