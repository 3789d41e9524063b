// Does one job with a solver of its own.

import { start } from "../../../lib/solver.js";
import { JOBS } from "./jobs.js";

addEventListener("message", async ({ data: { compiled, name, args } }) => {
  try {
    await start({ module_or_path: compiled });
    postMessage(Reflect.apply(Reflect.get(JOBS, name), undefined, args));
  } catch (error) {
    reportError(error);
  }
});
