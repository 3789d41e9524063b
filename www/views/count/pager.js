// Goes through the counted tours by number. The worker finds each one.

import { Route } from "../../../lib/solver.js";
import { Playback } from "../../state/playback.js";
import { named } from "./counting.js";

/** @import { CountError, Question } from "../../../lib/count.js" */
/** @import { Job } from "../../worker/job.js" */

export class Pager {
  /** The tour that is wanted. @type {bigint | undefined} */
  number;
  /** The tour that is on the board. It stays until the next has come. @type {{ number: bigint, route: Route } | undefined} */
  shown;
  player = new Playback(0n, false);
  /** @type {CountError | undefined} */
  refusal;
  #asked;
  /** @type {(player: Playback) => unknown} */
  #place = () => {};

  /** @param {Question} question @param {bigint} total @param {Job} job */
  constructor(question, total, job) {
    this.#asked = named(question);
    this.total = total;
    this.job = job;
  }

  get isBehind() {
    return !this.refusal && this.number !== this.shown?.number;
  }

  /**
   * @param {bigint | undefined} number Undefined takes the tour off the board.
   * @param {(player: Playback) => unknown} place By default the tour is shown whole, to be compared.
   */
  goTo(number, place = (player) => player.seek(player.last)) {
    this.number = number;
    this.#place = place;
    if (number) return this.fetch();
    this.shown = undefined;
    this.player = new Playback(0n, false);
  }

  /** A running job is left to finish, since ending it would lose the worker's tables. */
  fetch() {
    const { number } = this;
    if (!number || !this.isBehind || this.job.isRunning) return;
    const { question, key } = this.#asked;
    this.job.run("numberedTour", [question, key, number], ({ value, refusal }) => {
      this.refusal = refusal;
      if (!value || number !== this.number) return this.fetch();
      const route = Route.listed({ size: question.size, holes: question.holes }, value);
      this.shown = { number, route };
      this.player = new Playback(route.length, route.closed);
      this.#place(this.player);
    });
  }
}
