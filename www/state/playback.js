// Where the knight is along a route, and how that changes with the clock.

/** @import { Square } from "../../lib/solver.js" */
/** @typedef {{ from: Square, to: Square, hop: number, step?: bigint, isRetreat?: boolean }} Knight */

/**
 * What the play bar drives. A search and a race have their own kinds.
 * @typedef {object} Player
 * @property {boolean} playing
 * @property {bigint} step
 * @property {bigint} last 0 if there is nothing to play.
 * @property {boolean} seekable
 * @property {number} speed Steps a second.
 * @property {number} topSpeed
 * @property {number} [usualSpeed] Until the user chooses one. By default it follows the zoom.
 * @property {boolean} [hasStages] Whether its steps are stages of a story, which are slower.
 * @property {string} [speedInWords] If its steps are neither moves nor stages.
 * @property {boolean} [isFullSpeed]
 * @property {boolean} [loop]
 * @property {boolean} canGoOn Whether there is a step forward.
 * @property {boolean} [canGoBack] Whether there is a step back, if it has those without being seekable.
 * @property {() => void} toggle
 * @property {(step: bigint) => void} seek
 * @property {(direction: number) => void} nudge
 * @property {(seconds: number, isStill: boolean) => boolean} advance Says whether anything is still moving.
 */

const HOP_SECONDS = 0.3;
/** Faster than this, the knight is just set down on each square. */
const FASTEST_HOPPING = 14;
/** How long the end is marked, and a looped tour rests. A light runs round a closed one in that time. */
const REST_SECONDS = { open: 1.1, closed: 2.6 };

/** How far a hop has come after that much more time, from 0 to 1. @type {(hop: number, seconds: number, speed: number) => number} */
export const hopAfter = (hop, seconds, speed) =>
  speed > FASTEST_HOPPING ? 1 : Math.min(1, hop + seconds / Math.min(HOP_SECONDS, 0.85 / speed));

/** Where the knight is over the board, in squares from the top left. @param {Knight} knight */
export function whereabouts({ from, to, hop }) {
  const eased = hop < 0.5 ? 2 * hop * hop : 1 - 2 * (1 - hop) ** 2;
  return {
    row: from.row + (to.row - from.row) * eased,
    col: from.col + (to.col - from.col) * eased,
  };
}

/** @type {(a: bigint, b: bigint) => bigint} */
// biome-ignore lint/complexity/useMathMinMax: Math.min takes no BigInt.
export const earlier = (a, b) => (a < b ? a : b);

/** @implements {Player} */
export class Playback {
  playing = false;
  seekable = true;
  loop = false;
  speed = 3;
  /** @type {number | undefined} */
  usualSpeed;
  step = 1n;
  /** Whether the knight has gone on from the last step to the start. */
  home = false;
  /** How far the knight has come towards its square, from 0 to 1. */
  hop = 1;
  /** How far the rest at the end has come, from 0 to 1. */
  rest = 1;
  #due = 0;

  /** @param {bigint} last @param {boolean} closed */
  constructor(last, closed) {
    this.last = last;
    this.closed = closed;
    this.topSpeed = Math.max(20, Number(last) / 10);
  }

  get canGoOn() {
    return this.step < this.last || (this.closed && !this.home);
  }

  /** The steps that are complete. The move home counts as one more. */
  get reached() {
    return this.step + BigInt(this.home) - BigInt(this.hop < 1);
  }

  /** Pauses on the link's step, or plays if it has none. @param {{ step?: bigint, isHome?: boolean, playing?: boolean }} link @param {boolean} isStill */
  open({ step, isHome, playing }, isStill) {
    this.seek(step ?? 1n);
    this.home = Boolean(isHome) && this.closed && this.step === this.last;
    this.playing = (playing ?? (step === undefined && !isStill)) && this.canGoOn;
    return this;
  }

  /** @param {boolean} isExact */
  place(isExact) {
    const step = this.last > 0n && (isExact || !this.playing) ? this.step : undefined;
    return { step, isHome: this.home };
  }

  toggle() {
    const playing = !this.playing;
    if (playing && !this.canGoOn) this.seek(1n);
    this.playing = playing && this.canGoOn;
    this.#due = 0.6;
  }

  /** @param {bigint} step */
  seek(step) {
    this.step = earlier(step, this.last) || 1n;
    this.playing = this.home = false;
    this.hop = this.rest = 1;
    this.#due = 0;
  }

  /** @param {number} direction */
  nudge(direction) {
    this.playing = false;
    if (direction < 0) this.seek(this.step - BigInt(!this.home));
    else if (this.canGoOn) this.#move(1n);
  }

  /** @param {bigint} steps */
  #move(steps) {
    const target = this.step + steps;
    this.home = this.closed && target > this.last;
    this.step = earlier(target, this.last);
    this.hop = steps === 1n ? 0 : 1;
    this.rest = this.canGoOn ? 1 : 0;
  }

  /** @param {number} seconds @param {boolean} [isStill] Whether the knight should move without hopping. */
  advance(seconds, isStill) {
    if (this.playing && this.canGoOn) {
      this.#due += seconds * this.speed;
      const steps = Math.floor(this.#due);
      this.#due -= steps;
      if (steps > 0) this.#move(BigInt(steps));
    }
    // The move home is always seen, however fast the rest went.
    const speed = this.playing && !this.home ? this.speed : 1;
    this.hop = isStill ? 1 : hopAfter(this.hop, seconds, speed);
    if (this.hop === 1)
      this.rest = Math.min(1, this.rest + seconds / REST_SECONDS[this.closed ? "closed" : "open"]);
    if (this.playing && !this.canGoOn) {
      if (!this.loop) this.playing = false;
      else if (this.rest === 1) this.open({}, false);
    }
    return this.playing || this.hop < 1 || this.rest < 1;
  }
}
