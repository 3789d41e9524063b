// Drives one search: by single moves, at a chosen pace, or flat out.

import { t } from "../../messages/index.js";
import { hopAfter } from "../../playback.js";
import { inSlices, SLICE_MS } from "../../slices.js";
import { sameSquare } from "../../squares.js";

/** @import { Mark, Scene } from "../../draw/scene.js" */
/** @import { Player } from "../../playback.js" */
/** @import { Counts, Move, Searcher, Square, Walk } from "../../solver.js" */

/** Copying a long path takes time, so it is done no more than this share of the time. */
const COPYING_SHARE = 0.15;

/** @implements {Player} */
export class Runner {
  playing = false;
  isFlatOut = false;
  seekable = false;
  speed = 1;
  topSpeed = 100_000;
  #due = 0;
  #pace = 0;
  #sprint = new AbortController();
  /** The path as last copied, and what it was copied from. @type {{ walk: Walk, state: string, until: number } | undefined} */
  #copy;
  /** @type {{ from: Square, hop: number, isRetreat: boolean } | undefined} */
  #move;

  /** @param {Searcher} searcher @param {bigint} area @param {{ signal: AbortSignal, changed: () => void, restart: () => void }} host */
  constructor(searcher, area, host) {
    this.searcher = searcher;
    this.last = area;
    this.host = host;
    /** @type {Counts} */
    this.counts = searcher.counts();
    host.signal.addEventListener("abort", () => {
      this.stop();
      this.#copy?.walk.free();
      searcher.free();
    });
  }

  get step() {
    return this.counts.depth;
  }

  get canGoOn() {
    return this.counts.status === "searching" || this.counts.status === "gaveUp";
  }

  /** @param {boolean} open Whether an open tour would do. */
  outcome(open) {
    const { status, placements } = this.counts;
    if (status === "found") return t.found;
    if (status === "gaveUp") return t.gaveUp(placements);
    if (status === "exhausted") return open ? t.noTourExists : t.noClosedTourExists;
    if (this.playing) return t.searching;
    return placements > 0n ? t.stopped : t.ready;
  }

  counters() {
    const { placements, backtracks, depth, milliseconds } = this.counts;
    return [
      [t.placements, String(placements)],
      [t.backtracks, String(backtracks)],
      [t.depth, String(depth)],
      [t.time, t.duration(milliseconds)],
    ];
  }

  stop() {
    this.playing = this.isFlatOut = false;
    this.#sprint.abort();
  }

  toggle() {
    const playing = !this.playing && this.canGoOn;
    if (playing && this.counts.status === "gaveUp") return this.flatOut();
    this.stop();
    this.playing = playing;
  }

  flatOut() {
    this.stop();
    if (!this.canGoOn) return;
    this.playing = this.isFlatOut = true;
    this.#pace = 0;
    this.#sprint = new AbortController();
    this.searcher.persist();
    this.#update();
    inSlices(this.#run(), this.#sprint.signal);
  }

  *#run() {
    while (this.isFlatOut) {
      this.searcher.run(SLICE_MS);
      this.#update();
      yield;
    }
  }

  /** The first step starts the search again, and the last runs it to its end. @param {bigint} step */
  seek(step) {
    if (step === 1n) this.host.restart();
    else this.flatOut();
  }

  /** @param {number} direction */
  nudge(direction) {
    this.stop();
    if (direction < 0) return;
    this.searcher.persist();
    this.#step(1);
  }

  /** @param {number} seconds */
  advance(seconds) {
    // Choosing a speed asks for that speed.
    if (this.isFlatOut && this.#pace && this.#pace !== this.speed) {
      this.stop();
      this.playing = true;
    }
    this.#pace = seconds > 0 ? this.speed : 0;
    if (this.playing && !this.isFlatOut) {
      this.#due += seconds * this.speed;
      if (this.#due >= 1) this.#step(Math.floor(this.#due));
      this.#due %= 1;
    }
    if (this.#move)
      this.#move.hop = hopAfter(this.#move.hop, seconds, this.playing ? this.speed : 1);
    return this.playing || (this.#move?.hop ?? 1) < 1;
  }

  /** @param {number} moves */
  #step(moves) {
    const { depth } = this.counts;
    const from = this.#copy?.walk.squareAt(depth);
    this.searcher.step(moves, SLICE_MS);
    this.#update();
    if (moves === 1 && from) this.#move = { from, hop: 0, isRetreat: this.counts.depth < depth };
  }

  #update() {
    this.counts = this.searcher.counts();
    this.#move = undefined;
    if (this.counts.status !== "searching") this.stop();
    this.host.changed();
  }

  /** @param {boolean} heat */
  walk(heat) {
    const state = `${this.counts.placements} ${this.counts.depth} ${heat}`;
    const now = performance.now();
    if (
      !this.#copy ||
      (this.#copy.state !== state && (!this.playing || this.#move || now > this.#copy.until))
    ) {
      this.#copy?.walk.free();
      const walk = this.searcher.walk(heat);
      this.#copy = { walk, state, until: now + (performance.now() - now) / COPYING_SHARE };
    }
    return this.#copy.walk;
  }

  /** @param {boolean} heat @param {boolean} isStill Whether the knight should move without hopping. @returns {Scene} */
  scene(heat, isStill) {
    const walk = this.walk(heat);
    const { length } = walk;
    const [start, to] = [walk.squareAt(1), walk.squareAt(length)];
    const { from = to, hop = 1, isRetreat = false } = { ...this.#move, ...(isStill && { hop: 1 }) };
    /** @type {Mark[]} */
    const marks = [{ kind: "ring", square: start, ink: "accent" }];
    const isWatchable = !this.isFlatOut && this.canGoOn;
    /** @type {Move[]} */
    const moves = isWatchable ? this.searcher.candidates() : [];
    if (isRetreat && !sameSquare(from, to)) marks.push({ kind: "cross", square: from, ink: "bad" });
    if (isWatchable && moves.length === 0 && hop === 1)
      marks.push({ kind: "box", square: to, ink: "bad" });
    for (const [i, [square, onward]] of moves.entries()) {
      marks.push({
        kind: "offer",
        square,
        ink: i === 0 ? "accent" : "muted",
        text: onward?.toString(),
      });
    }
    const reached = length - BigInt(hop < 1 && !isRetreat);
    return { walk, reached, marks, knight: { from, to, hop, isRetreat, step: length } };
  }
}
