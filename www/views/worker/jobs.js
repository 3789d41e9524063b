// The work that may take too long for the page's own thread. Each job takes and gives plain data.

import { hint, merge, readText, trim } from "../../../lib/solver.js";

export const JOBS = { hint, merge, readText, trim };
