// Backtracking or Warnsdorff's rule, live. Once it finds a tour, that plays like any other.

import { attempt } from "../../../lib/solver.js";
import { tooLargeView } from "../../answer/explain.js";
import { noTourView } from "../../answer/no-tour.js";
import { showRoute } from "../../answer/route.js";
import { t, wordRefusal } from "../../messages/index.js";
import { Playback } from "../../state/playback.js";
import { squareOf } from "../../state/squares.js";
import { useWidth } from "./bounds.js";
import { Diagnosis } from "./diagnosis.js";
import { createExcerpt, panelFor } from "./panel.js";
import { createPosition, numberIn, placeOf } from "./place.js";
import { Runner } from "./runner.js";
import { searchGuide, searchScene } from "./scene.js";

/** @import { Session } from "../../state/session.js" */

/** Ten to this power is a wait, in seconds, that nobody would sit through. */
const HOPELESS_POWER = 3;

/** What to say once the search has ended or given up. @param {Session} session @param {import("./panel.js").Lesson} lesson @returns {import("../../state/view.js").Notice | undefined} */
function endNotice(session, { runner, diagnosis }) {
  const { outcome, counts, route, request } = runner;
  const { status } = counts;
  if (status === "searching") return undefined;
  if (runner.isFalseTour) {
    const [end, start] = [squareOf(route, route.length), request.start];
    return {
      tone: "bad",
      title: outcome,
      text: [t.lesson.falseTourWhy(session.name(end), session.name(start), counts.placements)],
      actions: [{ label: t.lesson.putBack, run: () => useWidth(session, runner) }],
    };
  }
  const isHopeless = status === "gaveUp" && (diagnosis.secondsPower ?? 0) > HOPELESS_POWER;
  const isByLine = status === "found" && runner.byLine;
  return {
    tone: status === "found" ? "good" : "bad",
    title: outcome,
    text: [isHopeless ? t.lesson.hopeless : !isByLine && t.searchEnds[status]],
    actions: [isByLine && { label: t.lesson.playTour, run: () => runner.stepByLine(false) }],
  };
}

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const request = { ...link.request, method: session.views[link.view].method };
  const [line, width] = ["line", "array"].map((name) => numberIn(session, link, name));
  const { value: runner, refusal } = attempt(
    () => new Runner(request, signal, () => session.changed(), width),
  );
  if (!runner)
    return tooLargeView(session, link, "limit" in refusal ? Number(refusal.limit) : 8, () =>
      wordRefusal(refusal),
    );
  const standIn = !line && noTourView(session, link, signal);
  if (standIn) return standIn;
  if (width && !runner.program?.unchecked) session.problems.push({ name: "array" });

  if (line && runner.program && !link.step) runner.stepByLine(true);
  // A link with a step is to the tour, not to the search for it.
  if (link.step) runner.runAtFullSpeed();
  else if (link.placement || line) runner.goTo({ ...link, line: (line ?? 1) - 1 });
  else runner.playing = link.playing ?? !session.isStill;
  const lesson = { runner, diagnosis: new Diagnosis(runner, signal) };
  const excerpt = createExcerpt(session, runner);
  /** The playback of the tour, while the search stands at it. @type {Playback | undefined} */
  let found;
  /** The link's step, until the tour has been shown at it. */
  let { step } = link;

  return {
    get player() {
      return found ?? runner;
    },
    get panel() {
      return panelFor(session, lesson);
    },
    // The program counts rows and columns, so the board does too.
    get labels() {
      return runner.program && !found ? { algebraic: false, firstLine: 0 } : undefined;
    },
    get excerpt() {
      return found ? undefined : excerpt;
    },
    position: createPosition(session, runner),
    leave: () => runner.rest(),

    update() {
      if (found) runner.advance(0, true);
      if (lesson.diagnosis.update()) session.changed();
      const isFound = runner.counts.status === "found" && !runner.byLine && !runner.isFalseTour;
      if (isFound === Boolean(found)) return;
      runner.advance(0, true);
      const { length, closed } = runner.route;
      const place = { step: step ?? length, playing: Boolean(step && link.playing) };
      found = isFound ? new Playback(length, closed).open(place, true) : undefined;
      if (!step) found?.nudge(1);
      step = undefined;
      session.changed();
    },

    place(isExact) {
      const { params } = placeOf(runner);
      if (found) return { step: found.place(isExact).step ?? found.last, params };
      return step && runner.isFullSpeed ? { step, params } : placeOf(runner, isExact);
    },

    show() {
      const { counts, canGoOn, target, outcome } = runner;
      const notice = endNotice(session, lesson);
      const params = { array: placeOf(runner).params?.array };
      const again = {
        label: t.searchAgain,
        run: counts.placements > 0n && (() => session.go({}, { placement: 0n, params })),
      };
      const fullSpeed = {
        label: counts.status === "gaveUp" ? t.keepGoing : t.fullSpeed,
        run: !runner.isFullSpeed && (() => runner.runAtFullSpeed()),
      };
      const stop = { label: t.stop, run: runner.playing && (() => runner.stop()) };
      const back = { label: t.lesson.backToSearch, run: () => runner.nudge(-1) };
      const searching = () => ({
        scene: searchScene(runner, lesson.diagnosis.outlook),
        guide: searchGuide(runner),
        status: target
          ? t.lesson.goingTo(target.placement)
          : `${outcome} · ${t.depthOf(runner.step, runner.last)}`,
        summary: t.summary(request.size, outcome, session.name(request.start)),
      });
      const canReturn = Boolean(found) && runner.canGoBack;
      return {
        ...(found ? showRoute(session, runner.route, found) : searching()),
        counters: runner.counters,
        buttons: [canGoOn && fullSpeed, canGoOn ? stop : canReturn && back, again],
        notice,
      };
    },
  };
}
