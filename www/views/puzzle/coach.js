// What the player is told about a puzzle: a broken rule at once, and mistakes or a hint when asked.

import { advise, solvePuzzle } from "../../../lib/puzzle.js";
import { sameSquare } from "../../state/squares.js";
import { Job } from "../../worker/job.js";

/** @import { Advice, Given, Solved } from "../../../lib/puzzle.js" */
/** @import { Square } from "../../../lib/solver.js" */

/**
 * @typedef {{ kind: "clash", square: Square, step: number, other: Given }
 *   | { kind: "check" | "look" | "reason", advice: Advice }
 * } Remark A hint first says where to look, and then gives its step with the reason.
 */

/** The solver's work in about a frame. Any more is done in a worker. */
const QUICK_BUDGET = 200_000;

/** The step that a remark speaks of, if it is a hint that does. @param {Remark} [remark] */
function namesStep(remark) {
  if (
    !remark ||
    remark.kind === "clash" ||
    remark.kind === "check" ||
    remark.advice.kind !== "step"
  )
    return undefined;
  const { step, reason } = remark.advice;
  return remark.kind === "reason" || ["between", "onlyMove"].includes(reason.kind)
    ? step
    : undefined;
}

export class Coach {
  /** Whether the given steps have one answer, once that is known. @type {Solved | undefined} */
  solved;
  /** It holds for as long as the player's numbers are those. @type {{ remark: Remark, own: Given[], pen: import("./sheet.js").Pen } | undefined} */
  #said;
  #sheet;
  /** The numbers at which the last hint was counted. @type {Given[] | undefined} */
  #countedAt;
  /** The square of a beginner's first number. @type {Square | undefined} */
  lead;

  /** @param {import("./sheet.js").Sheet} sheet @param {AbortSignal} signal @param {() => void} changed */
  constructor(sheet, signal, changed) {
    this.#sheet = sheet;
    this.thinking = new Job(signal, changed);
    this.solving = new Job(signal, changed);
    this.solve();
  }

  solve() {
    const { puzzle } = this.#sheet;
    const quick = solvePuzzle(puzzle, QUICK_BUDGET);
    if (quick.kind !== "gaveUp") this.solved = quick;
    else this.solving.run("solvePuzzle", [puzzle], (solved) => Object.assign(this, { solved }));
  }

  get remark() {
    const { remark, own, pen } = this.#said ?? {};
    const isLeft = namesStep(remark) && pen !== this.#sheet.pen;
    return own === this.#sheet.own && !isLeft ? remark : undefined;
  }

  /** A hint that names its step makes that the next number, so that the player can answer it. @param {Remark} remark */
  say(remark) {
    const step = namesStep(remark);
    if (step) this.#sheet.choose(step);
    this.#said = { remark, own: this.#sheet.own, pen: this.#sheet.pen };
  }

  /** A refused move is forgotten at the next act. */
  forgetClash() {
    if (this.remark?.kind === "clash") this.#said = undefined;
  }

  /** The player's numbers that were found to be wrong. */
  get wrong() {
    const { remark } = this;
    const squares =
      remark && "advice" in remark && remark.advice.kind === "wrong" ? remark.advice.squares : [];
    return this.#sheet.own.filter((it) => squares.some((square) => sameSquare(square, it.square)));
  }

  /** Makes the next number one that can be worked out, so that a beginner does not start with a guess. */
  leadIn() {
    const { puzzle, written } = this.#sheet;
    const advice = advise(puzzle, written, 1, QUICK_BUDGET);
    if (advice.kind !== "step") return;
    this.#sheet.choose(advice.step);
    this.lead = advice.square;
  }

  check() {
    this.#ask((advice) => this.say({ kind: "check", advice }));
  }

  /** Each call gives a little more away, and the last does the work. */
  hint() {
    const [sheet, { remark, wrong }] = [this.#sheet, this];
    if (wrong.length > 0) return sheet.erase(wrong);
    if (
      remark &&
      remark.kind !== "clash" &&
      remark.kind !== "check" &&
      remark.advice.kind === "step"
    ) {
      if (remark.kind === "look") this.say({ kind: "reason", advice: remark.advice });
      else sheet.write(remark.advice.square);
      return;
    }
    this.#ask((advice) => {
      const isNews = advice.kind === "step" || advice.kind === "wrong";
      if (isNews && this.#countedAt !== sheet.own) sheet.countHint();
      this.#countedAt = sheet.own;
      this.say({ kind: "look", advice });
    });
  }

  /** @param {(advice: Advice) => void} take */
  #ask(take) {
    const { puzzle, written, own, pen } = this.#sheet;
    const near = Math.max(0, pen.from);
    const quick = advise(puzzle, written, near, QUICK_BUDGET);
    this.thinking.cancel();
    if (quick.kind !== "undecided") return take(quick);
    this.thinking.run(
      "advise",
      [puzzle, written, near],
      (advice) => own === this.#sheet.own && take(advice),
    );
  }
}
