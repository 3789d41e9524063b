// Drives one search: by single moves, at a chosen pace, or at full speed.

import { Route, search } from "../../../lib/solver.js";
import { t } from "../../messages/index.js";
import { hopAfter } from "../../state/playback.js";
import { inSlices, SLICE_MS } from "../../state/slices.js";
import { sameSquare, squareOf } from "../../state/squares.js";
import { endMarks } from "../proof.js";

/** @import { Square } from "../../../lib/solver.js" */
/** @import { Request } from "../../state/request.js" */
/** @import { Place } from "../../state/link.js" */
/** @import { Player } from "../../state/playback.js" */
/** @import { Mark, Scene } from "../../state/view.js" */

/** Copying a long path takes time, so it is done no more than this share of the time. */
const COPYING_SHARE = 0.15;

/** @implements {Player} */
export class Runner {
  playing = false;
  isFullSpeed = false;
  seekable = false;
  speed = 1;
  topSpeed = 100_000;
  showsHeat = true;
  #search;
  #changed;
  #due = 0;
  /** Ends the slices of work, while they are running. @type {AbortController | undefined} */
  #slices;
  /** The place in a link that the search is running to. @type {Place & { playing?: boolean } | undefined} */
  #target;
  /** What `route` was copied from, and when it may next be. */
  #copied = { state: "", until: 0 };
  /** @type {{ from: Square, hop: number, isRetreat: boolean } | undefined} */
  #move;

  /** @param {Request} request @param {AbortSignal} signal @param {() => void} changed */
  constructor(request, signal, changed) {
    this.#search = search(request, signal);
    this.#changed = changed;
    this.request = request;
    this.counts = this.#search.counts();
    this.route = this.#copy();
    this.last = this.route.total;
    this.usualSpeed = Math.max(4, Number(this.last) / 30);
    signal.addEventListener("abort", () => this.stop());
  }

  get step() {
    return this.counts.depth;
  }

  get canGoOn() {
    return this.counts.status === "searching" || this.counts.status === "gaveUp";
  }

  get outcome() {
    const { status, placements } = this.counts;
    if (status === "found") return t.found;
    if (status === "gaveUp") return t.gaveUp(placements);
    if (status === "exhausted")
      return this.request.open || this.request.end ? t.noTourExists : t.noClosedTourExists;
    if (this.playing) return t.searching;
    return placements > 0n ? t.stopped : t.ready;
  }

  get counters() {
    const { placements, backtracks, depth, milliseconds } = this.counts;
    return [
      [t.placements, String(placements)],
      [t.backtracks, String(backtracks)],
      [t.depth, String(depth)],
      [t.time, t.duration(milliseconds)],
    ];
  }

  /** @returns {Place} */
  get place() {
    const { placement = this.counts.placements, depth = this.step } = this.#target ?? {};
    return placement > 0n ? { placement, depth } : {};
  }

  /** A search always makes the same moves, so it comes to a place by running there. @param {Place & { playing?: boolean }} place */
  runTo(place) {
    this.runAtFullSpeed();
    this.#target = place;
  }

  runAtFullSpeed() {
    this.playing = this.isFullSpeed = this.canGoOn;
    this.#search.keepGoing();
    this.#note();
  }

  stop() {
    this.playing = this.isFullSpeed = false;
    this.#target = undefined;
    this.rest();
  }

  /** Does no more work until the next `advance`. */
  rest() {
    this.#slices?.abort();
    this.#slices = undefined;
  }

  toggle() {
    if (this.playing) this.stop();
    else if (this.counts.status === "gaveUp") this.runAtFullSpeed();
    else this.playing = this.canGoOn;
  }

  seek() {
    this.runAtFullSpeed();
  }

  nudge() {
    this.stop();
    this.#search.keepGoing();
    this.#step(1);
  }

  /** @param {number} seconds @param {boolean} isStill */
  advance(seconds, isStill) {
    if (this.isFullSpeed && !this.#slices) {
      this.#slices = new AbortController();
      inSlices(this.#work(), this.#slices.signal);
    } else if (this.playing && !this.isFullSpeed) {
      this.#target = undefined;
      this.rest();
      this.#due += seconds * this.speed;
      if (this.#due >= 1) this.#step(Math.floor(this.#due));
      this.#due %= 1;
    }
    if (this.#move)
      this.#move.hop = isStill
        ? 1
        : hopAfter(this.#move.hop, seconds, this.playing ? this.speed : 1);
    const isDue = !this.playing || this.#move || performance.now() > this.#copied.until;
    if (isDue && this.#state !== this.#copied.state) this.route = this.#copy();
    return this.playing || (this.#move?.hop ?? 1) < 1;
  }

  *#work() {
    for (const search = this.#search; this.isFullSpeed; yield) {
      const { placement, depth, playing = false } = this.#target ?? {};
      if (this.counts.placements !== placement) {
        search.run(SLICE_MS, placement);
        if (placement && search.counts().placements < placement) search.keepGoing();
      } else if (depth && this.step > depth && search.candidates().length === 0) {
        search.step(SLICE_MS, 1);
      } else {
        this.stop();
        this.playing = playing;
      }
      this.#note();
    }
  }

  /** @param {number} moves */
  #step(moves) {
    const { depth } = this.counts;
    const from = this.route.squareAt(depth);
    this.#search.step(SLICE_MS, moves);
    this.#note();
    if (moves === 1 && from) this.#move = { from, hop: 0, isRetreat: this.step < depth };
  }

  #note() {
    this.counts = this.#search.counts();
    this.#move = undefined;
    if (this.counts.status !== "searching") this.stop();
    this.#changed();
  }

  get #state() {
    return `${this.counts.placements} ${this.step} ${this.showsHeat}`;
  }

  #copy() {
    const began = performance.now();
    const effort = this.showsHeat ? this.#search.effort() : undefined;
    const route = Route.listed(this.request, this.#search.path(), { effort });
    this.#copied = {
      state: this.#state,
      until: began + (performance.now() - began) / COPYING_SHARE,
    };
    return route;
  }

  /** @returns {Scene} */
  get scene() {
    const { route } = this;
    const { length } = route;
    const [start, to] = [squareOf(route, 1), squareOf(route, length)];
    const { from = to, hop = 1, isRetreat = false } = this.#move ?? {};
    /** @type {Mark[]} */
    const marks = [{ kind: "ring", square: start, ink: "accent" }, ...endMarks(this.request)];
    const isWatchable = !this.isFullSpeed && this.canGoOn;
    const moves = isWatchable ? this.#search.candidates() : [];
    if (isRetreat && !sameSquare(from, to)) marks.push({ kind: "cross", square: from, ink: "bad" });
    if (isWatchable && moves.length === 0 && hop === 1)
      marks.push({ kind: "box", square: to, ink: "bad" });
    for (const [i, { square, onward }] of moves.entries())
      marks.push({
        kind: "offer",
        square,
        ink: i === 0 ? "accent" : "muted",
        text: onward?.toString(),
      });
    const reached = length - BigInt(hop < 1 && !isRetreat);
    return { route, reached, marks, knight: { from, to, hop, isRetreat, step: length } };
  }
}
