// The work that may take too long for the page's own thread. Each job takes and gives plain data.

import { advise, solvePuzzle } from "../../lib/puzzle.js";
import { comb, factsOf, hint, merge, readText, trim } from "../../lib/solver.js";
import { count, numberedTour } from "./counting.js";
import { timeAtOnce } from "./stopwatch.js";
import { otherTour, startWithTour } from "./tries.js";

export const JOBS = {
  advise,
  /** Each better tour is reported as it is found. @type {(request: import("../../lib/solver.js").Request, first: Uint32Array, rounds?: number) => void} */
  comb: (request, first, rounds) =>
    comb(request, first, rounds, (part) => postMessage({ progress: part.share, part })),
  count,
  facts: factsOf,
  hint,
  merge,
  numberedTour,
  otherTour,
  readText,
  solvePuzzle,
  startWithTour,
  /** @param {import("../../lib/solver.js").Request} request */
  timeMerge: (request) => timeAtOnce(() => merge(request, false)),
  /** It keeps the start if it can. @param {import("../../lib/solver.js").Request} request */
  trim: (request) =>
    (trim(request) ?? (request.start && trim({ ...request, start: undefined })))?.holes,
};
