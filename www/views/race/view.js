// The three methods side by side, flat out, on the same board and start.

import { byId, show } from "../../dom.js";
import { wholeScene } from "../../draw/scene.js";
import { t } from "../../messages/index.js";
import { attempt, emptyWalk, searcher, solve } from "../../solver.js";
import { areaOf } from "../../squares.js";
import { hopelessView } from "../search/hopeless.js";
import { Runner } from "../search/runner.js";
import { walkView } from "../walk.js";
import { createChart } from "./chart.js";
import { createLane } from "./lane.js";

/** @type {import("../view.js").Opener} */
export function raceView(session, signal) {
  const { size, start, open } = session.address;
  const hopeless = hopelessView(session, signal);
  if (hopeless) return hopeless;

  const began = performance.now();
  const { walk } = solve(size, start);
  const milliseconds = performance.now() - began;
  const empty = emptyWalk(size);
  const tour = walkView(session, walk, 1n);
  const track = byId("race");
  const renderDivide = createLane(track, "divide");
  const host = { signal, changed: session.redraw, restart: () => session.restart() };
  const searches = /** @type {const} */ (["backtrack", "warnsdorff"]).map((strategy) => {
    const { value } = attempt(() => searcher(strategy, size, start, open));
    return {
      runner: value && new Runner(value, areaOf(size), host),
      render: createLane(track, strategy),
    };
  });
  const runners = searches.flatMap(({ runner }) => runner ?? []);
  const renderChart = createChart(track, signal, session.redraw);
  // It scrolls on a small screen, which a keyboard must be able to do.
  track.tabIndex = 0;
  signal.addEventListener("abort", () => {
    walk.free();
    empty.free();
    track.replaceChildren();
    show(track, false);
  });

  const isRunning = () => runners.some((runner) => runner.playing);
  function runAll() {
    for (const runner of runners) runner.flatOut();
  }
  function toggle() {
    if (!isRunning()) return runAll();
    for (const runner of runners) runner.stop();
  }
  runAll();

  const { shapes, levels } = walk.story();
  function status() {
    if (isRunning()) return t.racing;
    return runners.some(({ counts }) => counts.status === "searching") ? t.stopped : t.raceOver;
  }
  return {
    player: {
      step: 1n,
      last: areaOf(size),
      seekable: false,
      speed: 1,
      topSpeed: 1,
      get playing() {
        return isRunning();
      },
      get canGoOn() {
        return runners.some((runner) => runner.canGoOn);
      },
      toggle,
      seek: (step) => (step === 1n ? session.restart() : runAll()),
      nudge(direction) {
        for (const runner of runners) runner.nudge(direction);
      },
      advance: () => false,
    },
    scene: () => wholeScene(walk),
    hidesBoard: true,
    whole: tour.whole,
    summary: tour.summary,
    status,
    notice: () => ({
      title: status(),
      text: [t.raceWhy],
      actions: [
        isRunning()
          ? { label: t.stop, run: toggle }
          : { label: t.raceAgain, run: () => session.restart() },
      ],
    }),
    render() {
      show(track, true);
      const counters = [
        [t.shapes, String(shapes)],
        [t.backtracks, "0"],
        [t.levels, String(levels.length)],
        [t.time, t.duration(milliseconds)],
      ];
      renderDivide(walk, walk.length > 0n ? t.found : t.noTourExists, counters);
      for (const { runner, render } of searches) {
        if (runner)
          render(
            runner.walk(runner.counts.status !== "found"),
            runner.outcome(open),
            runner.counters(),
          );
        else render(empty, t.tooLarge, []);
      }
      renderChart();
    },
  };
}
