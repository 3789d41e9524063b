// Times a job, however coarse the browser's clock is, in slices that keep the page alive.

import { SLICE_MS } from "../state/slices.js";
import { clamp } from "../state/squares.js";

/** The clock may lose up to a tick in each slice, so a slice is this many ticks long if it may be. */
const TICKS_A_SLICE = 20;
const LONGEST_SLICE_MS = 40;
/** Rounds go on for this long. The quickest counts: others were disturbed, or ran code not yet optimised. */
const ENOUGH_MS = 150;
/** The quickest round itself varies by this share between visits, and a long job has only one. */
const LEAST_SPREAD = 0.3;

/** Waits for the clock to change. Work that begins just then is not credited with part of a tick. */
function nextTick() {
  const before = performance.now();
  let now = before;
  while (now === before) now = performance.now();
  return now;
}

/** The clock's resolution: about 0.1 ms in Chromium, and 1 ms in Firefox. */
function tickLength() {
  const ticks = Array.from({ length: 4 }, nextTick);
  return (ticks[3] - ticks[0]) / 3;
}

/** @type {number | undefined} */
let sliceMs;

/** @template Progress, Result */
export class Stopwatch {
  /** The time of one run once it `isDone`; until then, what the first run has taken so far. */
  milliseconds = 0;
  /** How much longer it may well take another time: the median round, less the quickest. */
  spread = 0;
  isDone = false;
  /** What the first run last yielded, until it ends. @type {Progress | undefined} */
  progress;
  /** @type {Result | undefined} */
  result;
  #begin;

  /** @param {() => Iterator<Progress, Result>} begin Begins one run. */
  constructor(begin) {
    this.#begin = begin;
  }

  /** Yields after each slice. */
  *run() {
    sliceMs ??= clamp(TICKS_A_SLICE * tickLength(), SLICE_MS, LONGEST_SLICE_MS);
    const times = [];
    for (let total = 0; total < ENOUGH_MS; ) {
      const { spent, runs } = yield* this.#round(sliceMs);
      times.push(spent / runs);
      total += spent;
    }
    const [best] = times.sort((a, b) => a - b);
    this.spread = Math.max(times[times.length >> 1] - best, LEAST_SPREAD * best);
    [this.milliseconds, this.isDone] = [best, true];
  }

  /** Runs the job a whole number of times, for at least a slice. @param {number} slice */
  *#round(slice) {
    let [spent, runs] = [0, 0];
    /** @type {Iterator<Progress, Result> | undefined} */
    let job;
    try {
      while (job || spent < slice) {
        const began = nextTick();
        let elapsed = 0;
        while (elapsed < slice && (job || spent + elapsed < slice)) {
          job ??= this.#begin();
          const step = job.next();
          if (step.done)
            [job, runs, this.result] = [undefined, runs + 1, this.result ?? step.value];
          this.progress = step.done || this.result ? undefined : step.value;
          elapsed = performance.now() - began;
        }
        spent += elapsed;
        if (!this.result) this.milliseconds = spent;
        yield;
      }
    } finally {
      job?.return?.();
    }
    return { spent, runs };
  }
}

/** A job that cannot be interrupted. @template T @param {() => T} work @returns {() => Iterator<never, T>} */
export const inOnePiece = (work) => () => ({ next: () => ({ done: true, value: work() }) });

/** Times work without a pause, as only a worker may. @template T @param {() => T} work */
export function timeAtOnce(work) {
  const stopwatch = new Stopwatch(inOnePiece(work));
  Array.from(stopwatch.run());
  const { result, milliseconds, spread } = stopwatch;
  return { result: /** @type {T} */ (result), milliseconds, spread };
}
