// A tour being combed into its pattern. The worker reports each better tour, and they are shown one
// after another, slowly enough to be followed.

import { Route } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { boardParams, queryOf, requestParams } from "../state/link.js";
import { patternOf } from "../state/request.js";
import { perSession } from "../ui/parts.js";
import { Job } from "../worker/job.js";

/** @import { Combed } from "../../lib/solver.js" */
/** @import { Request } from "../state/request.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Notice, Scene, Shown, Still } from "../state/view.js" */

/** How long each tour is shown, unless so many are waiting that they would take longer than that. */
const TOUR_MS = 140;
const LONGEST_WAIT_MS = 3000;
/** Each may be tens of megabytes. */
const MOST_REMEMBERED = 3;

/** The combings that were watched, each to its last round so far, so that none is shown twice. */
const memoryOf = perSession(
  () => /** @type {Map<string, { tours: Combed[], rounds: number }>} */ (new Map()),
);

/** A closed tour is the same loop from every start, and fewer rounds are the beginning of more. @param {Request} request @param {boolean} isClosed */
function keyOf(request, isClosed) {
  const { start, ...board } = boardParams(request);
  const ends = !(isClosed && !request.end) && { start };
  return queryOf({
    ...board,
    ...ends,
    ...requestParams({ ...request, rounds: undefined }),
    open: false,
    method: request.method,
  });
}

export class Combing {
  /** Each better tour so far. @type {Combed[]} */
  #tours = [];
  /** The one that is shown, with its route. @type {{ index: number, route: Route }} */
  #shown;
  /** Whether the last tour has come, and whether it is shown. */
  #isComplete = false;
  isFinished = false;
  /** Whether it was watched here, and not remembered. */
  wasWatched = false;
  #isResting = false;
  #session;
  #request;
  #first;
  #job;
  #finished;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Session} session @param {Request} request @param {Route} first Its tour without the pattern.
   * @param {AbortSignal} signal @param {() => void} finished It is not called for one that is remembered.
   */
  constructor(session, request, first, signal, finished) {
    this.#session = session;
    this.#request = request;
    this.#first = first;
    this.#finished = finished;
    this.#shown = { index: 0, route: first };
    this.#job = new Job(signal, () => session.changed());
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    const known = memoryOf(session).get(keyOf(request, first.closed));
    const { rounds = Infinity } = request;
    this.#tours = known?.tours.filter((tour) => tour.rounds <= rounds) ?? [];
    if (known) this.#show(this.#tours.length - 1);
    if (known && known.rounds >= rounds) this.#isComplete = this.isFinished = true;
    else this.#start();
  }

  /** The tour as far as it is combed. */
  get route() {
    return this.#shown.route;
  }

  /** Whether more tours are to be shown. */
  get isGoing() {
    return !this.isFinished && (this.#job.isRunning || this.#isComplete);
  }

  /** Its pattern and what has been counted in it, in a sentence. */
  get result() {
    const name = /** @type {keyof typeof t.patternShown} */ (patternOf(this.#request));
    const isStopped = this.#request.rounds !== undefined;
    return `${isStopped ? t.combingStopped : t.patternShown[name]}${this.#counts(this.#shown.index)}`;
  }

  /** @param {number} index */
  #counts(index) {
    const [first, now] = [this.#tours[0], this.#tours[index]];
    const counted = this.#request.pattern === "untangled" ? "crossings" : "turns";
    return now ? t.counted[counted](now[counted], first[counted]) : "";
  }

  /** Nobody is watching, so the worker is ended. */
  rest() {
    if (!this.#job.isRunning) return;
    this.#isResting = true;
    clearTimeout(this.#timer);
    this.#job.cancel();
  }

  resume() {
    if (this.#isResting) this.#start();
  }

  /** The search always begins at its first round. The picture waits until it has passed the tours that are known. */
  #start() {
    const request = this.#request;
    const known = this.#tours.at(-1)?.rounds ?? -1;
    this.#isResting = false;
    this.wasWatched = true;
    this.#job.run(
      "comb",
      [request, this.#first.squares(1, this.#first.length), request.rounds],
      () => {
        this.#isComplete = true;
        this.#remember(this.#tours, request.rounds ?? Infinity);
      },
      (tour) => tour.rounds > known && this.#tours.push(tour),
    );
    this.#next();
  }

  /** @param {Combed[]} tours @param {number} rounds */
  #remember(tours, rounds) {
    const memory = memoryOf(this.#session);
    memory.set(keyOf(this.#request, this.#first.closed), { tours, rounds });
    for (const key of [...memory.keys()].slice(0, -MOST_REMEMBERED)) memory.delete(key);
  }

  #next() {
    const last = this.#tours.length - 1;
    const waiting = last - this.#shown.index;
    // With reduced motion only the first tour and the last are shown.
    const stride = this.#session.isStill
      ? waiting * Number(this.#isComplete)
      : Math.ceil((waiting * TOUR_MS) / LONGEST_WAIT_MS);
    if (stride > 0) this.#show(this.#shown.index + stride);
    this.isFinished = this.#isComplete && this.#shown.index === last;
    if (this.isFinished) this.#finished();
    else if (this.isGoing) this.#timer = setTimeout(() => this.#next(), TOUR_MS);
    this.#session.changed();
  }

  /** @param {number} index */
  #show(index) {
    this.#shown = { index, route: this.#routeOf(index) };
  }

  /** @param {number} index */
  #routeOf(index) {
    const { squares } = this.#tours[index];
    const { row, col } = this.#request.start;
    const at = squares.findIndex((it, i) => i % 2 === 0 && it === row && squares[i + 1] === col);
    const turned = squares.map((_, i) => squares[(i + at) % squares.length]);
    return Route.listed(this.#request, turned);
  }

  /** Every change would shuffle the colours of the steps, so those of the directions are used. @param {Route} route @returns {Scene} */
  #sceneOf(route) {
    return { route, reached: route.length + 1n, marks: [], byDirection: true };
  }

  /** For an animation. @returns {(() => Still)[]} */
  get stills() {
    return this.#tours.map((_, index) => () => ({
      scene: this.#sceneOf(this.#routeOf(index)),
      caption: this.#counts(index),
    }));
  }

  /** Keeps the tour that is shown or, with reduced motion, the best so far. The link then names it. */
  #stop() {
    const tours = this.#tours.slice(0, this.#session.isStill ? undefined : this.#shown.index + 1);
    const rounds = tours.at(-1)?.rounds ?? 0;
    if (tours.length > 0) this.#remember(tours, rounds);
    this.#session.go({ rounds }, { step: this.#first.length, isHome: true });
  }

  /** Until it is finished. @returns {Shown & { scene: Scene, notice: Notice }} */
  show() {
    const { index, route } = this.#shown;
    const { isGoing } = this;
    const stop = { label: t.stopCombing, run: () => this.#stop() };
    const notice = isGoing
      ? { title: t.combing, text: [t.combingWhy], actions: [] }
      : this.#job.stoppedNotice(() => this.#start());
    return {
      scene: this.#sceneOf(route),
      status: this.#counts(index) || notice.title,
      summary: t.summary(route.size, notice.title),
      notice,
      buttons: [isGoing && stop],
      hidesPlayBar: true,
      whyNotWhole: isGoing ? t.stillCombing : undefined,
    };
  }
}
