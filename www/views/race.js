// The three methods side by side, flat out, on the same board and start.

import { Camera } from "../camera.js";
import { byId, create, setPairs, setText, show } from "../dom.js";
import { drawBoard } from "../draw/board.js";
import { prepare } from "../draw/inks.js";
import { t } from "../messages/index.js";
import { attempt, emptyWalk, searcher, solve } from "../solver.js";
import { areaOf } from "../squares.js";
import { isDark } from "../theme.js";
import { createChart } from "./chart.js";
import { countersOf, Runner } from "./runner.js";
import { hopelessView, objection, outcomeOf } from "./search.js";
import { walkView } from "./view.js";

/** @import { Size, Walk } from "../solver.js" */

/** @param {"divide" | "backtrack" | "warnsdorff"} method @param {Size} size */
function createLane(method, size) {
  const [lane, title, canvas, outcome, counters] = [
    create("div"),
    create("h2"),
    create("canvas"),
    create("p"),
    create("dl"),
  ];
  title.className = `series-${method}`;
  canvas.className = "lane-board";
  counters.className = "counters";
  lane.append(title, outcome, canvas, counters);
  byId("race").append(lane);
  const camera = Object.assign(new Camera(), { size });
  /** @type {unknown[]} */
  let drawn = [];

  /** @param {Walk} walk @param {string} words @param {string[][]} pairs */
  return function render(walk, words, pairs) {
    setText(title, t[method]);
    setText(outcome, words);
    setPairs(counters, pairs);
    const look = { dark: isDark(), path: true, numbers: 0, density: devicePixelRatio };
    const state = [walk, look.dark, canvas.clientWidth, canvas.clientHeight];
    if (state.every((part, i) => part === drawn[i])) return;
    drawn = state;
    camera.resize(canvas.clientWidth, canvas.clientHeight);
    camera.jump();
    drawBoard(
      prepare(canvas, camera.width, camera.height, look.density),
      camera,
      { walk, reached: walk.length + 1n, marks: [] },
      look,
    );
  };
}

/** @param {import("../session.js").Session} session @param {AbortSignal} signal @returns {import("./view.js").View} */
export function raceView(session, signal) {
  const { size, start, open } = session.address;
  const objected = objection(session);
  if (objected) return hopelessView(session, objected);

  const began = performance.now();
  const { walk } = solve(size, start);
  const milliseconds = performance.now() - began;
  const empty = emptyWalk(size);
  const tour = walkView(session, walk, 1n);
  const renderDivide = createLane("divide", size);
  const host = { signal, changed: session.redraw, restart: () => session.restart() };
  const searches = /** @type {const} */ (["backtrack", "warnsdorff"]).map((strategy) => {
    const { value } = attempt(() => searcher(strategy, size, start, open));
    return {
      runner: value && new Runner(value, areaOf(size), host),
      render: createLane(strategy, size),
    };
  });
  const runners = searches.flatMap(({ runner }) => runner ?? []);
  const renderChart = createChart(byId("race"), signal, session.redraw);
  show(byId("race"), true);
  // It scrolls on a small screen, which a keyboard must be able to do.
  byId("race").tabIndex = 0;
  signal.addEventListener("abort", () => {
    walk.free();
    byId("race").replaceChildren();
    show(byId("race"), false);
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
  const status = () =>
    isRunning()
      ? t.racing
      : runners.some(({ counts }) => counts.status === "searching")
        ? t.stopped
        : t.raceOver;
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
    scene: () => ({ walk, reached: walk.length + 1n, marks: [] }),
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
            outcomeOf(runner, open),
            countersOf(runner.counts),
          );
        else render(empty, t.tooLarge, []);
      }
      renderChart();
    },
  };
}
