// The answer to the link's request as the stage shows it: a tour with its playback, or a proof
// with the offer to trim.

import { Route } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { sameBoard } from "../state/link.js";
import { Playback } from "../state/playback.js";
import { patternOf } from "../state/request.js";
import { Job } from "../worker/job.js";
import { Combing } from "./combing.js";
import { explanation, withArgument } from "./explain.js";
import { GREEN, RED } from "./proof.js";
import { showRoute } from "./route.js";
import { hasTheory, Solving } from "./solving.js";

/** @import { Link } from "../state/link.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Notice, Scene, Shown } from "../state/view.js" */

/** A drawn board is walked in about this time, so that its shape soon appears. */
const SHAPE_SECONDS = 12;
/** How many turned copies of one path make up a tour. */
export const COPIES = { half: 2, quarter: 4 };

/** What sets a request's tour apart from the usual one of its size. @param {Link["request"]} request */
const nameOf = ({ holes, method, symmetry, seed, ...rest }) =>
  [
    holes && "shape",
    method,
    patternOf(rest),
    symmetry && `${symmetry}-turn`,
    seed !== undefined && `seed-${seed}`,
  ]
    .filter(Boolean)
    .join("-");

export class Answer {
  player = new Playback(0n, false);
  #session;
  #link;
  #signal;
  #trimming;
  /** @type {Combing | undefined} */
  combing;
  #cannotTrim = false;
  /** The route as it is drawn, with the tints of a trim. */
  #drawn;
  /** The squares that trimming removed and added. @type {[number, number] | undefined} */
  #trimmed;

  /** @param {Session} session @param {Link} link @param {AbortSignal} signal */
  constructor(session, link, signal) {
    this.#session = session;
    this.#link = link;
    this.#signal = signal;
    this.#trimming = new Job(signal, () => session.changed());
    // A rectangle shows the best that it has, and says why if that does not close.
    const request = hasTheory(link.request) ? { ...link.request, open: true } : link.request;
    const job = new Job(signal, () => {
      this.#drawn = this.#takeResult();
      session.changed();
    });
    this.solving = new Solving(request, job);
    this.solving.finish();
    this.#drawn = this.#takeResult();
  }

  /** The tour, or an empty board. */
  get route() {
    return this.combing?.route ?? this.solving.route;
  }

  get isCombing() {
    return Boolean(this.combing && !this.combing.isFinished);
  }

  /** Takes in what the solver has found, and gives the route to draw. */
  #takeResult() {
    const { request, route: first } = this.solving;
    if (patternOf(request) && first.length > 0n)
      this.combing ??= new Combing(this.#session, request, first, this.#signal, () => {
        this.#drawn = this.#takeResult();
      });
    const { route } = this;
    if (this.isCombing) return route;
    const { untrimmed } = this.#link;
    const { isStill } = this.#session;
    // Without a walk to fill it, a shape would be an empty outline. A walk would wipe out a pattern that has just appeared.
    const isShownWhole =
      ((isStill && request.holes) || this.combing?.wasWatched) && this.#link.step === undefined;
    const place =
      isShownWhole && !this.#link.playing ? { step: route.length, isHome: true } : this.#link;
    this.player = new Playback(route.length, route.closed).open(place, isStill);
    if (request.holes) this.player.usualSpeed = Math.max(2.5, Number(route.length) / SHAPE_SECONDS);
    if (!untrimmed || route.length === 0n) return route;
    const tints = untrimmed.holes.map((was, i) =>
      was === (request.holes?.[i] ?? 0) ? 0 : was ? GREEN : RED,
    );
    const count = (/** @type {number} */ tint) => tints.filter((other) => other === tint).length;
    this.#trimmed = [count(RED), count(GREEN)];
    return untrimmed.isMarked
      ? Route.listed(request, route.squares(1, route.length), { tints })
      : route;
  }

  /** False unless trimming would help. @returns {false | (() => void)} */
  get trim() {
    const { proof, hasGivenUp, request } = this.solving;
    if (!(proof || hasGivenUp) || this.#trimming.isRunning || this.#cannotTrim) return false;
    const { size, holes = new Uint8Array(size.rows * size.cols) } = request;
    return () =>
      this.#trimming.run("trim", [request], (trimmed) => {
        this.#cannotTrim = !trimmed;
        if (trimmed && sameBoard(this.#session.link.request, request))
          this.#session.go({ holes: trimmed }, { untrimmed: { holes, isMarked: true } });
      });
  }

  /** @returns {Shown & { scene: Scene, notice: Notice }} */
  show() {
    const session = this.#session;
    const { theory, request } = this.solving;
    const { route, combing } = this;
    if (combing && this.isCombing) return combing.show();
    if (route.length > 0n) {
      const { whole, ...shown } = showRoute(session, route, this.player);
      const copies = request.symmetry && COPIES[request.symmetry];
      const scene = theory
        ? withArgument(session, theory, shown.scene)
        : { ...shown.scene, route: this.#drawn };
      const title = route.closed ? t.closedResult(route.length) : t.openResult(route.length);
      const why = theory && explanation(session, theory);
      const trimmed =
        this.#trimmed?.some(Boolean) &&
        t.trimmed(...this.#trimmed, Boolean(this.#link.untrimmed?.isMarked));
      return {
        ...shown,
        scene: { ...scene, copies },
        whole: whole && { ...whole, route: scene.route, tint: scene.tint, copies },
        name: nameOf(request),
        notice: why
          ? { ...why, text: [...why.text, combing?.result] }
          : {
              title,
              text: [
                trimmed,
                combing?.result,
                request.symmetry && t.symmetryShown[request.symmetry],
              ],
            },
      };
    }
    const { scene, status, notice: why } = this.solving.whyNoTour(session);
    const { trim } = this;
    const notice = {
      ...why,
      text: [...why.text, this.#cannotTrim && t.cannotTrim, this.#trimming.failure],
      actions: [trim && { label: t.trim, run: trim }, ...(why.actions ?? [])],
    };
    return {
      scene,
      status,
      notice: this.#trimming.isRunning ? this.#trimming.notice(t.trimming) : notice,
      summary: t.summary(request.size, why.title),
      name: nameOf(request),
    };
  }
}
