// What the counting view knows: the count, the tours that are paged through, and the link to them.

import { fromAnySquare, parseNumber } from "../../../lib/count.js";
import { theory } from "../../../lib/solver.js";
import { isDrawn } from "../../state/request.js";
import { sameSquare } from "../../state/squares.js";
import { Job } from "../../worker/job.js";
import { Counting } from "./counting.js";
import { Pager } from "./pager.js";

/** @import { Link } from "../../state/link.js" */
/** @import { Session } from "../../state/session.js" */

/** With more tours than 6×8 has, finding one may take all of the memory budget. */
const MOST_SHOWN_UNASKED = 10n ** 8n;

export class CountState {
  /** It comes with the count, unless that is quoted. @type {Pager | undefined} */
  pager;
  #session;
  #link;
  #paging;
  #isSettled = false;
  #wasInterrupted = false;

  /** @param {Session} session @param {Link} link @param {AbortSignal} signal */
  constructor(session, link, signal) {
    const { size, holes, start, end, open } = link.request;
    this.#session = session;
    this.#link = link;
    this.#paging = new Job(signal, () => session.changed());
    /** As in Tour, a rectangle with no closed tour shows its open ones. */
    this.mayClose = isDrawn({ holes, end }) ? !end : !theory({ size }).noClosedTour;
    this.request = { size, holes, start, end, open: Boolean(open) || !this.mayClose };
    const { from } = link.params ?? {};
    if (from !== undefined && from !== "any") session.problems.push({ name: "from" });
    /** Whether the tours that are paged through may start on any square. */
    this.isFromAny = this.request.open && from === "any";
    this.counting = Counting.of(session, this.request);
    this.update();
  }

  /** How many of the open tours begin on the start, if that is known. */
  get fromStart() {
    const { starts } = this.counting.count ?? {};
    return starts && (starts.find((it) => sameSquare(it.square, this.request.start))?.tours ?? 0n);
  }

  /** The job that the user is waiting for, if any. Going to the next tour is too quick to show. */
  get running() {
    if (this.counting.job.isRunning) return this.counting.job;
    return this.#paging.isRunning && this.#paging.progress > 0 ? this.#paging : undefined;
  }

  update() {
    if (this.counting.isSuperseded) this.counting = Counting.of(this.#session, this.request);
    if (this.#wasInterrupted) this.pager?.fetch();
    this.#wasInterrupted = false;
    const { count } = this.counting;
    if (this.#isSettled || !count) return;
    this.#isSettled = true;
    // Without the counts by square there was no room for the tours either.
    if (!count.quotedFrom && (count.starts || !this.request.open)) {
      this.page(this.#link.params?.tour);
    }
  }

  /** A view that is not shown keeps no worker busy with its tours. */
  leave() {
    this.#wasInterrupted = this.#paging.isRunning;
    this.#paging.cancel();
  }

  /** Begins to page through the tours that are meant now. @param {string} [linked] A tour's number. */
  page(linked) {
    const { request, isFromAny } = this;
    const all = this.counting.count?.tours ?? 0n;
    const total = request.open && !isFromAny ? (this.fromStart ?? 0n) : all;
    this.#paging.cancel();
    this.pager = new Pager(isFromAny ? fromAnySquare(request) : request, total, this.#paging);
    const number = linked === undefined ? undefined : parseNumber(linked, total);
    if (linked !== undefined && !number) this.#session.problems.push({ name: "tour" });
    // Open tours begin with their counts on the squares.
    const first = request.open || total === 0n || total > MOST_SHOWN_UNASKED ? undefined : 1n;
    this.pager.goTo(number ?? first, (player) => player.open(this.#link, this.#session.isStill));
  }

  /** @param {boolean} isExact @returns {import("../../state/link.js").Place} */
  place(isExact) {
    const { pager } = this;
    const tour = this.#isSettled ? pager?.number?.toString() : this.#link.params?.tour;
    const step = tour && !pager?.shown ? this.#link.step : pager?.player.place(isExact).step;
    return { step, params: { from: this.isFromAny ? "any" : undefined, tour } };
  }
}
