// One piece of slow work at a time, which the user can cancel.

import { t } from "../messages/index.js";

/** @import { JOBS } from "./jobs.js" */

export class Job {
  /** @type {AbortController | undefined} */
  #running;
  #changed;
  /** How far it has come, from 0 to 1, if it is of a kind that says. */
  progress = 0;
  #hasFailed = false;

  /** @param {AbortSignal | undefined} signal Cancels it. @param {() => void} changed */
  constructor(signal, changed) {
    this.#changed = changed;
    signal?.addEventListener("abort", () => this.cancel());
  }

  get isRunning() {
    return Boolean(this.#running);
  }

  /** What to tell the user if the last run failed. One that was cancelled has not failed. */
  get failure() {
    return this.#hasFailed ? t.workFailed : undefined;
  }

  cancel() {
    this.#hasFailed = false;
    this.#running?.abort();
    this.#running = undefined;
  }

  /**
   * Replaces whatever is running. If the worker cannot be fetched or fails, `failure` says so.
   * @template {keyof typeof JOBS} Name
   * @param {Name} name @param {Parameters<(typeof JOBS)[Name]>} args
   * @param {(result: ReturnType<(typeof JOBS)[Name]>) => void} done
   * @param {(part: any) => void} [take] Is given what the job reports on the way.
   */
  async run(name, args, done, take) {
    this.cancel();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.progress = 0;
    /** @type {(progress: number, part?: unknown) => void} */
    const watch = (progress, part) => {
      if (signal.aborted) return;
      this.progress = progress;
      take?.(part);
      this.#changed();
    };
    const finished = await import("./client.js")
      .then(({ inWorker }) => inWorker(name, args, signal, watch))
      .catch(reportError);
    if (signal.aborted) return;
    this.#running = undefined;
    this.#hasFailed = !finished;
    if (finished) done(finished.result);
    this.#changed();
  }

  /** @param {string} title @returns {import("../state/view.js").Notice} */
  notice(title) {
    return {
      isNews: true,
      title,
      text: [],
      actions: [{ label: t.cancel, run: () => this.cancel() }],
    };
  }

  /**
   * For a run that ended without a result: whether it failed or was cancelled.
   * @param {() => void} again @returns {import("../state/view.js").Notice}
   */
  stoppedNotice(again) {
    const { failure } = this;
    const actions = [{ label: t.tryAgain, run: again }];
    if (!failure) return { title: t.cancelled, text: [], actions };
    return { tone: "bad", title: t.failed, text: [failure], actions };
  }
}
