// "Another tour": a seed whose tour really differs, which on a small board most do not.

import { goToEnd } from "../../answer/variety.js";
import { t } from "../../messages/index.js";
import { boardParams, queryOf } from "../../state/link.js";
import { patternOf } from "../../state/request.js";
import { areaOf } from "../../state/squares.js";
import { perSession } from "../../ui/parts.js";
import { Job } from "../../worker/job.js";
import { lineOf, otherSeed } from "../../worker/tries.js";

/** @import { Session } from "../../state/session.js" */

/** Few enough digits to note down. */
const SEEDS = 1_000_000;
/** On a larger board, two seeds all but never give the same tour. */
const MOST_COMPARED = { plain: 2500n, combed: 100n };
const MOST_REMEMBERED = 100;
/** After this long on the page's own thread, a worker takes over. */
const QUICK_MS = 25;

/** The tours that have been shown of the last board, oldest first. */
const memoryOf = perSession(() => ({ board: "", seen: /** @type {string[]} */ ([]) }));

export class AnotherTour {
  /** @type {"onlyTour" | "noOtherFound" | undefined} */
  #failure;
  #session;
  #answer;

  /** @param {Session} session @param {import("../../answer/answer.js").Answer} answer @param {AbortSignal} signal */
  constructor(session, answer, signal) {
    this.#session = session;
    this.#answer = answer;
    this.job = new Job(signal, () => session.changed());
  }

  /** @returns {import("../../state/view.js").Action} */
  get action() {
    return { label: t.anotherTour, run: this.#failure !== "onlyTour" && (() => this.#find()) };
  }

  /** What there is to say of the last try. */
  get remark() {
    if (this.job.isRunning) return t.lookingForAnother;
    return this.job.failure ?? (this.#failure && t[this.#failure](this.#answer.route.closed));
  }

  #find() {
    const session = this.#session;
    const { route, solving } = this.#answer;
    const first = BigInt(1 + Math.floor(Math.random() * SEEDS));
    const request = { ...solving.request, seed: first, method: undefined };
    const pattern = patternOf(request);
    if (route.length === 0n || areaOf(route.size) > MOST_COMPARED[pattern ? "combed" : "plain"])
      return goToEnd(session, { seed: first });

    const memory = memoryOf(session);
    const board = queryOf({ ...boardParams(request), symmetry: request.symmetry, pattern });
    const shown = lineOf(route.squares(1, route.length), route.closed);
    const earlier = memory.board === board ? memory.seen.filter((line) => line !== shown) : [];
    const seen = [...earlier.slice(-MOST_REMEMBERED), shown];
    Object.assign(memory, { board, seen });
    // Only the worker combs.
    const seed = pattern ? undefined : otherSeed(request, route.closed, seen, QUICK_MS);
    if (seed !== undefined) return goToEnd(session, { seed, method: undefined });
    this.job.run("otherTour", [request, route.closed, seen], ({ seed, isOnly }) => {
      if (seed !== undefined) goToEnd(session, { seed, method: undefined });
      else this.#failure = isOnly ? "onlyTour" : "noOtherFound";
    });
  }
}
