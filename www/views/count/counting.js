// The count of one board, made in a worker.

import { fromAnySquare } from "../../../lib/count.js";
import { boardParams, queryOf } from "../../state/link.js";
import { CORNER } from "../../state/squares.js";
import { Job } from "../../worker/job.js";

/** @import { CountError, Question } from "../../../lib/count.js" */
/** @import { Request } from "../../state/request.js" */
/** @import { Session } from "../../state/session.js" */

/** A question with the name by which the worker knows it again. @param {Question} question */
export function named(question) {
  const { start, open } = question;
  const board = boardParams({ ...question, start: start ?? CORNER });
  return { question, key: queryOf({ ...board, open, isAnywhere: !start }) };
}

/** @type {WeakMap<Session, Counting>} */
const latest = new WeakMap();

export class Counting {
  /** @type {import("../../worker/counting.js").Count | undefined} */
  count;
  /** @type {CountError | undefined} */
  refusal;
  /** Whether it was stopped in favour of another board's count. */
  isSuperseded = false;

  /**
   * The count does not depend on the start, so it goes on when another start or tab is chosen. It
   * may take much memory, so only one runs at a time.
   * @param {Session} session @param {Request} request
   */
  static of(session, { size, holes, end, open }) {
    const asked = named(open ? fromAnySquare({ size, holes, end }) : { size, holes });
    const last = latest.get(session);
    if (last?.asked.key === asked.key) return last;
    if (last?.job.isRunning) {
      last.job.cancel();
      last.isSuperseded = true;
    }
    const counting = new Counting(asked, new Job(session.signal, () => session.changed()));
    latest.set(session, counting);
    counting.run();
    return counting;
  }

  /** @param {ReturnType<typeof named>} asked @param {Job} job */
  constructor(asked, job) {
    this.asked = asked;
    this.job = job;
  }

  run() {
    this.job.run("count", [this.asked.question, this.asked.key], ({ value, refusal }) => {
      this.count = value;
      this.refusal = refusal;
    });
  }
}
