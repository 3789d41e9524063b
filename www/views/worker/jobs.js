// The work that may take too long for the page's own thread. Each job takes and gives plain data.

import { hint, readText } from "../../../lib/solver.js";

export const JOBS = { hint, readText };
