// Keeps track of whether the search's path can still become a tour, a little in each frame.

import { diagnosis } from "../../../lib/lesson.js";
import { search } from "../../../lib/solver.js";
import { SLICE_MS } from "../../state/slices.js";
import { TimeShare } from "./time-share.js";

/** @import { Outlook } from "../../../lib/lesson.js" */

export class Diagnosis {
  /** The outlook, and the path that it is true of. @type {{ squares?: Uint32Array, outlook?: Outlook }} */
  #known = {};
  /** The path that there is no more to find out about. @type {Uint32Array | undefined} */
  #finished;
  #share = new TimeShare();
  #runner;
  #handle;
  /** @type {number | undefined} */
  #rate;

  /** @param {import("./runner.js").Runner} runner @param {AbortSignal} signal */
  constructor(runner, signal) {
    this.#runner = runner;
    this.#handle = diagnosis(runner.request, signal);
  }

  /** Of the path that is shown, if that has been decided. What was found for an earlier one may do. */
  get outlook() {
    const { squares } = this.#runner;
    if (!this.applies) return undefined;
    if (squares !== this.#known.squares) {
      const outlook = this.#handle.outlook(squares);
      this.#known = { squares, outlook: outlook.kind === "undecided" ? undefined : outlook };
    }
    return this.#known.outlook;
  }

  /** Warnsdorff's rule seldom goes wrong, so it is asked about only once it has. */
  get applies() {
    const { program, counts, last } = this.#runner;
    return Boolean(program) || (counts.backtracks > 0n && last <= 10_000n);
  }

  /** Says whether it needs another frame. At full speed it makes do with those that come anyway. */
  update() {
    const { squares, playing, isFullSpeed } = this.#runner;
    if (squares === this.#finished || !this.applies) return false;
    this.#share.spend(isFullSpeed ? 0.06 : playing ? 0.3 : 1, () => {
      const end = performance.now() + SLICE_MS;
      while (this.#handle.bisect(squares)) if (performance.now() > end) return;
      let isProbing = true;
      while (isProbing && performance.now() <= end) isProbing = this.#handle.probe(squares);
      const outlook = this.#handle.outlook(squares);
      this.#known = { squares, outlook };
      if (!isProbing) this.#finished = squares;
      if (outlook.kind === "lost" && !isProbing) this.#rate ??= this.#measureRate();
    });
    return !isFullSpeed;
  }

  /** The estimated seconds to search all below the lost step, as a power of ten. */
  get secondsPower() {
    const power = this.outlook?.kind === "lost" ? this.outlook.power : undefined;
    return power === undefined || !this.#rate ? undefined : power - Math.log10(this.#rate);
  }

  /** Placements a second at full speed. It is measured once, so that the estimate stands still,
   * and as the best of a few short runs, since any one may be interrupted. */
  #measureRate() {
    const lifetime = new AbortController();
    const trial = search({ ...this.#runner.request, budget: undefined }, lifetime.signal);
    let [best, before] = [0, trial.counts()];
    for (let run = 0; run < 6; run++) {
      trial.run(SLICE_MS / 2);
      const after = trial.counts();
      const milliseconds = Math.max(after.milliseconds - before.milliseconds, 0.01);
      best = Math.max(best, (1000 * Number(after.placements - before.placements)) / milliseconds);
      before = after;
    }
    lifetime.abort();
    return best;
  }
}
