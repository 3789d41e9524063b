// Does jobs with a solver of its own.

import { start, startRest } from "../../lib/solver.js";
import { JOBS } from "./jobs.js";

/** @type {Promise<unknown> | undefined} */
let started;

addEventListener("message", async ({ data: { compiled, name, args } }) => {
  try {
    started ??= start({ module_or_path: compiled[0] }).then((first) =>
      startRest(first, compiled[1]),
    );
    await started;
    postMessage({ result: Reflect.apply(Reflect.get(JOBS, name), undefined, args) });
  } catch (error) {
    reportError(error);
  }
});

// Otherwise the page would wait for an answer for ever.
addEventListener("messageerror", () => reportError(new Error("the job could not be read")));
