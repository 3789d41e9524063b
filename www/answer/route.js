// A route and its playback as the stage shows them: the part that most views share.

import { Route } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { Playback } from "../state/playback.js";
import { squareOf } from "../state/squares.js";

/** @import { Request } from "../state/request.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Mark, Scene, Shown, View } from "../state/view.js" */

/** From this many steps on, the status gives a percentage too. */
const LONG = 100_000n;
/** Up to this many moves a second, there is time to see each one's L. */
const SLOW = 3;

/** @param {Session} session @param {Route} route @param {Playback} player @returns {Shown & { scene: Scene }} */
export function showRoute(session, route, player) {
  const { length, total, closed, size } = route;
  if (length === 0n)
    return { scene: { route, reached: 0n, marks: [] }, status: "", summary: t.summary(size) };

  const { step, home, hop, rest, reached } = player;
  const [start, end, at] = [1n, length, step].map((step) => squareOf(route, step));
  const isOpenTour = !closed && length === total && length > 1n;
  /** @type {Mark[]} */
  const ends = [
    { kind: "ring", square: start, ink: "accent", text: isOpenTour ? t.startMark : undefined },
  ];
  if (isOpenTour)
    ends.push({ kind: "ring", square: end, ink: "good", text: t.endMark, below: true });

  const marks = [...ends];
  if (closed && step === length && reached <= length && (home || hop === 1))
    marks.unshift({ kind: "dashes", square: end, to: start, ink: "accent" });
  const isEnding = (closed || isOpenTour) && hop === 1 && rest < 1 && !session.isStill;
  if (isEnding)
    marks.push({ kind: "pulse", square: closed ? start : end, ink: "accent", progress: rest });
  const knight = home
    ? { from: end, to: start, hop, step: 1n }
    : { from: route.squareAt(step - 1n) ?? at, to: at, hop, step };

  const status = [
    t.stepOf(step, total),
    session.name(at),
    total >= LONG && `${(Number((step * 1000n) / total) / 10).toFixed(1)}%`,
    isOpenTour && t.openTour,
  ];
  const isHome = home && hop === 1;
  // A finished tour is a picture, with nothing left to follow.
  const isWalking = step < total || hop < 1 || (player.playing && player.canGoOn);
  const kind = closed ? t.closedTour : length === total ? t.openTour : undefined;
  return {
    scene: {
      route,
      reached,
      marks,
      knight,
      hasTrail: isWalking,
      showsL: isWalking && (!player.playing || player.speed <= SLOW),
      light: isEnding && closed ? rest : undefined,
    },
    whole: { route, reached: length + 1n, marks: ends },
    status: isHome ? t.home : status.filter(Boolean).join(" · "),
    summary: t.summary(size, kind, session.name(start)),
  };
}

/** A route that is not played. @param {Session} session @param {Route} route */
export const showWhole = (session, route) =>
  showRoute(session, route, new Playback(route.length, route.closed));

/** A board with nothing to play on it. @param {Session} session @param {Request} request @param {(scene: Scene) => Partial<Shown>} show @returns {View} */
export function emptyView(session, request, show) {
  const [route, player] = [Route.listed(request), new Playback(0n, false)];
  return {
    player,
    show() {
      const shown = showRoute(session, route, player);
      return { ...shown, ...show(shown.scene) };
    },
    place: () => ({}),
  };
}
