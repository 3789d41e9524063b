// What a view is, and the parts that all views of a walk share.

import { reducedMotion } from "../dom.js";
import { t } from "../messages/index.js";
import { Playback } from "../playback.js";
import { areaOf } from "../squares.js";

/** @import { Address } from "../address.js" */
/** @import { Scene } from "../draw/board.js" */
/** @import { Mark } from "../draw/marks.js" */
/** @import { Session } from "../session.js" */
/** @import { Square, Walk } from "../solver.js" */

/**
 * A view is opened for one address, and lives until its signal is aborted. The page asks it afresh
 * in every frame what to show.
 * @typedef {object} View
 * @property {import("../playback.js").Player} player
 * @property {() => Scene} scene
 * @property {() => string} status
 * @property {() => string} summary The board and the result in a line, for screen readers and paper.
 * @property {() => Notice | undefined} [notice]
 * @property {() => string[][]} [counters]
 * @property {() => string} [caption]
 * @property {() => number | undefined} [speed] The speed to play at unless the user chooses one.
 * @property {() => void} [render] Updates controls of its own.
 * @property {(square: Square) => boolean} [pick] Says whether it had a use for the square.
 * @property {() => Scene | undefined} [whole] The finished picture, for export.
 * @property {boolean} [hidesBoard] Whether it covers the stage with something of its own.
 * @property {() => Address} [link] What to share, if not the address itself.
 *
 * @typedef {{ label: string, run: () => void, isDone?: boolean }} Action
 *
 * @typedef {object} Notice Entries that are false or undefined are left out.
 * @property {string} title
 * @property {(string | false | undefined)[]} text
 * @property {"good" | "bad"} [tone]
 * @property {(Action | false | undefined)[]} [actions]
 */

/**
 * A walk with its own playback.
 * @param {Session} session @param {Walk} walk @param {bigint | undefined} step Where to pause.
 */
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
    whole: () => start && { walk, reached: length + 1n, marks: ends() },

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
