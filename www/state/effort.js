// What solving took, and the days on which the player solved something. docs/formats.md has the stored form.

import { save, saved } from "./saves.js";

/** A longer wait for the next move counts as this long, since the player has probably left. */
const LONGEST_THOUGHT_SECONDS = 300;

/** Measures the time between a player's moves. */
export class Stopwatch {
  /** @type {number | undefined} */
  #since;

  /** It runs from the first call after it was made or stopped. */
  run() {
    this.#since ??= performance.now();
  }

  stop() {
    this.#since = undefined;
  }

  /** The seconds since the last lap. */
  lap() {
    const now = performance.now();
    const seconds = (now - (this.#since ?? now)) / 1000;
    this.#since = now;
    return Math.min(seconds, LONGEST_THOUGHT_SECONDS);
  }
}

/** The date where the player is, as 2026-12-31. @param {number} [daysAgo] */
export function localDate(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** The days in a row on which something was solved, up to today or yesterday. */
export function runOfDays() {
  const { last, days } = saved().run ?? {};
  return last === localDate() || last === localDate(1) ? Number(days) || 1 : 0;
}

export function noteSolvedToday() {
  const last = localDate();
  if (saved().run?.last !== last) save({ run: { last, days: runOfDays() + 1 } });
}
