// A walk with its own playback: the part that most views share.

import { reducedMotion } from "../dom.js";
import { wholeScene } from "../draw/scene.js";
import { t } from "../messages/index.js";
import { Playback } from "../playback.js";
import { emptyWalk } from "../solver.js";
import { areaOf } from "../squares.js";

/** @import { Mark, Scene } from "../draw/scene.js" */
/** @import { Session } from "../session.js" */
/** @import { Square, Walk } from "../solver.js" */

/** @param {Session} session @param {Walk} walk @param {bigint | undefined} step Where to pause. */
export function walkView(session, walk, step) {
  const { length, closed, size } = walk;
  const player = new Playback(length, closed);
  player.open(step, reducedMotion.matches);
  /** @type {Square | undefined} */
  const start = walk.squareAt(1);
  /** @type {Square | undefined} */
  const end = walk.squareAt(length);
  const isOpenTour = !closed && length === areaOf(size) && length > 1n;

  /** @returns {Mark[]} */
  function ends() {
    if (!start || !end) return [];
    if (!isOpenTour) return [{ kind: "ring", square: start, ink: "accent" }];
    return [
      { kind: "ring", square: start, ink: "accent", text: t.startMark },
      { kind: "ring", square: end, ink: "good", text: t.endMark, below: true },
    ];
  }

  return {
    player,

    /** @returns {Scene} */
    scene() {
      if (!start || !end) return { walk, reached: 0n, marks: [] };
      if (reducedMotion.matches) player.hop = 1;
      const { step, home, hop, rest, reached } = player;
      const marks = ends();
      if (closed && step === length && reached <= length && (home || hop === 1)) {
        marks.unshift({ kind: "dashes", square: end, to: start, ink: "accent" });
      }
      if ((closed || isOpenTour) && hop === 1 && rest < 1 && !reducedMotion.matches) {
        marks.push({ kind: "pulse", square: closed ? start : end, ink: "accent", progress: rest });
      }
      const to = home ? start : walk.squareAt(step);
      const from = home ? end : (walk.squareAt(step - 1n) ?? to);
      return { walk, reached, marks, knight: { from, to, hop, step: home ? 1n : step } };
    },

    /** @returns {Scene | undefined} */
    whole: () => start && wholeScene(walk, ends()),

    status() {
      if (!start) return "";
      const parts = [t.stepOf(player.step, areaOf(size)), session.name(walk.squareAt(player.step))];
      if (player.home) parts.push(t.home(session.name(start)));
      else if (isOpenTour) parts.push(t.openTour);
      return parts.join(" · ");
    },

    summary() {
      const kind = closed ? t.closedTour : length === areaOf(size) ? t.openTour : undefined;
      return t.summary(size, kind, start && session.name(start));
    },
  };
}

/** The address's board with nothing on it. @param {Session} session @param {AbortSignal} signal */
export function emptyView(session, signal) {
  const walk = emptyWalk(session.address.size);
  signal.addEventListener("abort", () => walk.free());
  return walkView(session, walk, 1n);
}
