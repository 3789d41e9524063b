// The three methods side by side, at full speed, on the same board and start.

import { attempt, Route } from "../../../lib/solver.js";
import { t } from "../../messages/index.js";
import { html } from "../../stage/dom.js";
import { Playback } from "../../state/playback.js";
import { isDrawn } from "../../state/request.js";
import { inSlices } from "../../state/slices.js";
import { openSwitch } from "../open-switch.js";
import { showRoute } from "../route.js";
import { noTourView } from "../search/no-tour.js";
import { Runner } from "../search/runner.js";
import { Solving } from "../solving.js";
import { createChart } from "./chart.js";
import { createLane } from "./lane.js";
import { measure } from "./timings.js";
import "./race.css";

/** Divide and conquer, or loop merging on a drawn board. Neither searches, and both need no driving. @param {Solving} solving */
function builder(solving) {
  const { theory, request } = solving;
  const story = theory && solving.route.length > 0n ? solving.route.story() : undefined;
  return {
    get route() {
      return solving.route;
    },
    get outcome() {
      if (!solving.isDecided) return solving.notice.title;
      if (solving.route.length > 0n) return t.found;
      return request.open || request.end ? t.noTourExists : t.noClosedTourExists;
    },
    get counters() {
      const built = story
        ? [
            [t.pieces, String(story.pieces)],
            [t.backtracks, "0"],
            [t.levels, String(story.levels.length)],
          ]
        : [];
      return [...built, [t.time, t.duration(solving.milliseconds)]];
    },
  };
}

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { request } = link;
  const panel = openSwitch(session);
  const standIn = noTourView(session, link);
  if (standIn) return { ...standIn, panel };

  const changed = () => session.changed();
  const first = builder(Solving.begin(request, signal, changed));
  const tooLarge = {
    route: Route.listed(request),
    counters: [],
    get outcome() {
      return t.tooLarge;
    },
  };
  const searches = /** @type {const} */ (["backtrack", "warnsdorff"]).map((method) => {
    const runner = attempt(() => new Runner({ ...request, method }, signal, changed)).value;
    return { runner, lane: createLane(session, method, runner ?? tooLarge) };
  });
  const runners = searches.flatMap(({ runner }) => runner ?? []);
  // It scrolls on a small screen, which a keyboard must be able to do.
  const cover = html(
    "section",
    { class: "race", tabindex: 0, "aria-label": () => t.views.race.name },
    createLane(session, isDrawn(request) ? "merge" : "divide", first),
    ...searches.map(({ lane }) => lane),
    createChart(),
  );

  let hasBegun = false;
  /** Ends the chart's measurements, while they are being made. @type {AbortController | undefined} */
  let measuring;
  const isRunning = () => runners.some(({ playing }) => playing);
  const canGoOn = () => !hasBegun || runners.some(({ counts }) => counts.status === "searching");

  function run() {
    hasBegun = true;
    for (const runner of runners) if (runner.counts.status === "searching") runner.runAtFullSpeed();
  }

  function stop() {
    for (const runner of runners) runner.stop();
  }

  function leave() {
    for (const runner of runners) runner.rest();
    measuring?.abort();
    measuring = undefined;
  }

  signal.addEventListener("abort", leave);
  if (link.playing ?? (!session.isStill || link.placement !== undefined)) run();

  return {
    panel,
    leave,
    place: () => ({}),
    player: {
      step: 1n,
      last: 1n,
      seekable: false,
      speed: 1,
      topSpeed: 1,
      get playing() {
        return isRunning();
      },
      get canGoOn() {
        return canGoOn();
      },
      toggle: () => (isRunning() ? stop() : run()),
      seek: run,
      nudge() {},
      advance(seconds) {
        for (const runner of runners) runner.showsHeat = runner.counts.status !== "found";
        return runners.filter((runner) => runner.advance(seconds, true)).length > 0;
      },
    },

    update() {
      if (!hasBegun || measuring) return;
      measuring = new AbortController();
      inSlices(measure(), measuring.signal, changed).then(changed);
    },

    show() {
      const { route } = first;
      const { whole, summary } = showRoute(
        session,
        route,
        new Playback(route.length, route.closed),
      );
      const paused = canGoOn() ? t.stopped : t.raceOver;
      return {
        cover,
        whole,
        summary,
        status: isRunning() ? t.racing : hasBegun ? paused : t.readyToRace,
        buttons: [
          canGoOn() && !isRunning() && { label: hasBegun ? t.keepGoing : t.startRace, run },
          isRunning() && { label: t.stop, run: stop },
          { label: t.raceAgain, run: hasBegun && (() => session.go({}, { placement: 0n })) },
        ],
      };
    },
  };
}
