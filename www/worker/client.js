// Runs a job in a worker, so that the page stays alive and the job can be ended at any moment.

import { compiled, loadAll } from "../../lib/load.js";
// The offline file has no other file to start a worker from.
import SolverWorker from "./worker.js?worker&inline";

/** @import { JOBS } from "./jobs.js" */

/** These jobs leave tables in their worker, from which the next tour is found at once. */
const KEEPING = ["count", "numberedTour"];
/** Wasm never gives memory back, so a worker that is not used is ended after this time. */
const IDLE_MILLISECONDS = 120_000;

/** @type {{ worker: Worker, timer: ReturnType<typeof setTimeout> } | undefined} */
let idle;

function takeIdle() {
  const { worker, timer } = idle ?? {};
  idle = undefined;
  clearTimeout(timer);
  return worker;
}

/** @param {Worker} worker */
function keep(worker) {
  takeIdle()?.terminate();
  idle = { worker, timer: setTimeout(() => takeIdle()?.terminate(), IDLE_MILLISECONDS) };
}

/**
 * @template {keyof typeof JOBS} Name
 * @param {Name} name @param {Parameters<(typeof JOBS)[Name]>} args @param {AbortSignal} signal
 * @param {(progress: number, part?: unknown) => void} [watch]
 * @returns {Promise<{ result: ReturnType<(typeof JOBS)[Name]> } | undefined>} Undefined if it was aborted.
 */
export async function inWorker(name, args, signal, watch) {
  await loadAll();
  if (signal.aborted) return undefined;
  const isKeeping = KEEPING.includes(name);
  const worker = (isKeeping && takeIdle()) || new SolverWorker();
  let finished;
  try {
    finished = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        "result" in data ? resolve(data) : watch?.(data.progress, data.part);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessageerror = () => reject(new Error("the worker's answer could not be read"));
      signal.addEventListener("abort", () => resolve(undefined));
      worker.postMessage({ compiled, name, args });
    });
    return finished;
  } finally {
    if (finished && isKeeping) keep(worker);
    else worker.terminate();
  }
}
