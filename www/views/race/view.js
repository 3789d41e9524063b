// The three methods side by side, at full speed, on the same board and start.

import { Route } from "../../../lib/solver.js";
import { tryBoard } from "../../answer/explain.js";
import { noTourView } from "../../answer/no-tour.js";
import { showWhole } from "../../answer/route.js";
import { t } from "../../messages/index.js";
import { isDrawn } from "../../state/request.js";
import { SlicedWork, takeTurns } from "../../state/slices.js";
import { html, withCounts } from "../../ui/dom.js";
import { openSwitch } from "../../ui/open-switch.js";
import { paragraphs } from "../../ui/parts.js";
import { createCharts } from "./chart.js";
import { entrantsFor } from "./entrants.js";
import { raceFiles } from "./files.js";
import { createLane, methodName } from "./lane.js";
import { isMeasured, measure, shareMeasured } from "./measurements.js";
import { standingsOf } from "./standings.js";
import "./race.css";

/** @import { Entrant } from "./entrants.js" */

/** The order and the ratios in words, as far as they are known. @param {Entrant[]} entrants */
function verdictOn(entrants) {
  const standings = standingsOf(entrants);
  const sentences = standings.flatMap(({ entrant, place, ratio, isTied }, i) => {
    const [name, time] = [methodName(entrant.method), t.duration(entrant.milliseconds)];
    if (!place) return entrant.status === "gaveUp" ? t.retired(name) : t.stillBehind(name, ratio);
    if (!isTied) return place === 1 ? t.winner(name, time) : t.runnerUp(name, place, ratio);
    if (standings[i - 1]?.place === place) return [];
    const names = standings
      .filter((it) => it.place === place)
      .map((it) => methodName(it.entrant.method));
    return t.tie(names, place);
  });
  return t.sentences(sentences);
}

/** Whether divide and conquer runs on a board that it does not divide. @param {import("../../state/request.js").Request} request */
function isOneBlock(request) {
  const route = !isDrawn(request) && Route.solve(request);
  return route && route.length > 0n && !route.story()?.levels.length;
}

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { request } = link;
  const standIn = noTourView(session, link, signal);
  if (standIn) return standIn;

  const changed = () => session.changed();
  const entrants = entrantsFor(request, signal, changed);
  const { usualSize } = session.views[link.view];
  const larger = isOneBlock(request) && usualSize;
  let hasBegun = false;
  let isWanted = false;
  const searching = () => entrants.filter(({ status }) => status === "searching");
  const racing = new SlicedWork(() => takeTurns(searching(), (it) => it.work()), changed);
  const measuring = new SlicedWork(measure, changed);
  const canGoOn = () => searching().length > 0;
  const isRunning = () => isWanted && canGoOn();

  function run() {
    hasBegun = isWanted = true;
  }

  function stop() {
    isWanted = false;
    racing.stop();
  }

  function leave() {
    racing.stop();
    measuring.stop();
  }

  /** @param {Entrant} entrant */
  function outcomeOf({ status, placements }) {
    if (status === "searching") return isWanted ? t.searching : hasBegun ? t.stopped : t.ready;
    if (status === "gaveUp") return placements ? t.gaveUp(placements) : t.mergeGaveUp;
    if (status === "exhausted")
      return request.open || request.end ? t.noTourExists : t.noClosedTourExists;
    return { found: t.found, tooLarge: t.tooLarge, failed: t.failed }[status];
  }

  // It scrolls on a small screen, which a keyboard must be able to do.
  const cover = html(
    "section",
    { class: "race", tabindex: 0, "aria-label": () => t.views.race.name },
    html(
      "p",
      { class: "verdict" },
      withCounts(() => verdictOn(entrants) || (canGoOn() ? "" : t.noWinner)),
    ),
    ...entrants.map((entrant) => createLane(session, entrant, () => outcomeOf(entrant))),
    createCharts(session),
  );

  signal.addEventListener("abort", leave);
  if (link.playing ?? (!session.isStill || link.placement !== undefined)) run();

  return {
    panel: html(
      "div",
      { class: "parts" },
      openSwitch(session),
      paragraphs(() => [t.howTimed, t.howCharted], "stack aside"),
    ),
    leave,
    place: () => ({}),
    files: () => raceFiles(request, entrants, session.dark),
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
      advance: () => false,
    },

    update() {
      if (isRunning()) racing.start();
      if (hasBegun) measuring.start();
    },

    show() {
      const { route, method } = entrants.find(({ status }) => status === "found") ?? entrants[0];
      const { whole } = showWhole(session, route);
      const over = isMeasured ? t.raceOver : t.measuring(Math.floor(100 * shareMeasured()));
      const paused = canGoOn() ? t.stopped : over;
      return {
        cover,
        whole,
        name: method,
        summary: t.summary(request.size, t.views.race.name, session.name(request.start)),
        notice: larger
          ? {
              title: t.notDivided(request.size),
              text: [t.notDividedWhy],
              actions: [tryBoard(session, larger)],
            }
          : undefined,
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
