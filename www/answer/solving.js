// The answer to a request: at once where that is quick, and else from a worker.

import { merge, methodOf, Route, theory } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { isDrawn } from "../state/request.js";
import { Job } from "../worker/job.js";
import { explanation, withArgument } from "./explain.js";
import { bareScene, proofNotice, proofScene, tintedRoute } from "./proof.js";

/** @import { Merged, Proof, Square, Theory } from "../../lib/solver.js" */
/** @import { Request } from "../state/request.js" */
/** @import { Notice, Scene } from "../state/view.js" */

/** On a larger board even the first attempt would hold up a frame. */
const MOST_SQUARES_AT_ONCE = 20_000;

/** Whether the theory of rectangles speaks for a request, rather than a proof by merging. @param {Request} request */
export const hasTheory = (request) => !isDrawn(request) && request.method !== "merge";

/** Whether a proof holds for every start. @param {Proof} proof */
const holdsForAnyStart = (proof) =>
  proof.kind === "parts" || (proof.kind === "colours" && Math.abs(proof.light - proof.dark) > 1);

export class Solving {
  /** What is known of a rectangle without an end. @type {Theory | undefined} */
  theory;
  /** @type {Proof | undefined} */
  proof;
  /** With a proof, a start that has an open tour instead. @type {Square | "none" | undefined} */
  #otherStart;
  hasGivenUp = false;
  milliseconds = 0;
  #isMerged;
  /** The board with the squares of the proof tinted. @type {Route | undefined} */
  #tinted;

  /** It does the quick part. @param {Request} request @param {Job} job For the slow part. */
  constructor(request, job) {
    const began = performance.now();
    this.request = request;
    this.job = job;
    if (hasTheory(request)) this.theory = theory(request);
    this.#isMerged = methodOf(request) === "merge" && !this.theory?.noTour;
    if (this.#isMerged) {
      const isSmall = request.size.rows * request.size.cols <= MOST_SQUARES_AT_ONCE;
      /** The tour, or an empty board. */
      this.route = this.#routeOf(isSmall ? merge(request, true) : {});
    } else {
      this.route = Route.solve(request);
    }
    this.milliseconds = performance.now() - began;
  }

  get isDecided() {
    return !this.#isMerged || Boolean(this.proof) || this.route.length > 0n;
  }

  /** Does the slow part, if there is one. */
  finish() {
    if (this.isDecided) return this.#findOtherStart();
    const began = performance.now();
    this.job.run("merge", [this.request, false], (merged) => {
      this.route = this.#routeOf(merged);
      this.hasGivenUp = !this.isDecided;
      this.milliseconds = performance.now() - began;
      this.#findOtherStart();
    });
  }

  #findOtherStart() {
    const { request, proof } = this;
    if (!proof || request.end) return;
    this.#otherStart = holdsForAnyStart(proof) ? "none" : undefined;
    if (this.#otherStart) return;
    this.job.run("startWithTour", [request, proof], (start) => {
      this.#otherStart = start;
    });
  }

  /** Why there is no tour to show, on the board and in words. @param {import("../state/session.js").Session} session @returns {{ scene: Scene, notice: Notice, status: string }} */
  whyNoTour(session) {
    const { request, route, theory, proof } = this;
    if (proof) {
      const notice = proofNotice(session, proof, this.#otherStart);
      this.#tinted ??= tintedRoute(request, proof);
      const scene = proofScene(request, proof, this.#tinted);
      if (request.open && typeof this.#otherStart === "object")
        scene.marks.push({ kind: "offer", square: this.#otherStart, ink: "good" });
      return { scene, notice, status: notice.title };
    }
    const why = theory && this.isDecided && explanation(session, theory);
    const bare = bareScene(request, route);
    if (!why) return { scene: bare, notice: this.#undecided, status: this.#undecided.title };
    const scene = withArgument(session, theory, bare);
    if (theory.noTour) return { scene, notice: why, status: t.noTourStatus };
    const title = t.noClosedTourExists;
    const actions = [{ label: t.searchOpen, run: () => session.go({ open: true }) }];
    return { scene, notice: { ...why, tone: "bad", title, actions }, status: title };
  }

  /** @returns {Notice} */
  get #undecided() {
    if (this.job.isRunning) return this.job.notice(t.solving);
    if (this.hasGivenUp) return { tone: "bad", title: t.mergeGaveUp, text: [t.undecidedWhy] };
    return this.job.stoppedNotice(() => this.finish());
  }

  /** @param {Merged} merged */
  #routeOf({ squares, proof }) {
    this.proof = proof;
    return Route.listed(this.request, squares);
  }
}
