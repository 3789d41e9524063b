// Patterns: their turns and crossings beside those of the published construction, and their cost.

import { execFileSync } from "node:child_process";
import { findTour } from "../lib/index.js";
import { fail } from "../tools/shell.js";
import { peakMemoryOf } from "./memory.js";
import { bestOf, report } from "./report.js";

/** From the program of Besa, Johnson, Mamano, Osegueda and Williams (arXiv 1904.02824), by side. */
const PUBLISHED = [
  { side: 16, turns: 167, crossings: 208 },
  { side: 30, turns: 289, crossings: 374 },
  { side: 50, turns: 509, crossings: 632 },
  { side: 100, turns: 1031, crossings: 1289 },
  { side: 200, turns: 2099, crossings: 2600 },
];
const SIDES = [16, 22, 30, 40, 50, 74, 100, 200];
/** The native seconds that a side may take. Wasm may take twice that. @type {Record<number, number | undefined>} */
const SECONDS = { 30: 1, 100: 5 };
const COUNTED = /** @type {const} */ ({ straight: "turns", untangled: "crossings" });

/** Its figures grow linearly, so those between are interpolated. @param {number} side @param {"turns" | "crossings"} counted */
function published(side, counted) {
  const above = Math.max(
    1,
    PUBLISHED.findIndex((it) => it.side >= side),
  );
  const [low, high] = [PUBLISHED[above - 1], PUBLISHED[above]];
  return (
    low[counted] + ((high[counted] - low[counted]) * (side - low.side)) / (high.side - low.side)
  );
}

/** @param {string} program */
export async function benchPatterns(program) {
  for (const pattern of /** @type {const} */ (["straight", "untangled"])) {
    const counted = COUNTED[pattern];
    for (const side of SIDES) {
      const [args, limit] = [["solve", String(side), "--pattern", pattern], SECONDS[side]];
      let input = "";
      const seconds =
        bestOf(limit ? 2 : 1, () => {
          input = String(execFileSync(program, args));
        }) / 1000;
      // `check` fails unless it is a tour.
      const facts = String(execFileSync(program, ["check", "--facts"], { input }));
      const ours = Number(new RegExp(`${counted}: (\\d+)`, "i").exec(facts)?.[1]);
      const theirs = published(side, counted);
      const [fewer, wanted] = [100 * (1 - ours / theirs), side < 200 ? 20 : 0];
      const figure = `${ours} against ${theirs.toFixed(0)}: ${fewer.toFixed(0)}% fewer, in ${seconds.toFixed(2)} s`;
      report(`${counted} on ${side}x${side}`, figure, `${wanted}%`, fewer > wanted);
      if (!limit) continue;
      const inWasm =
        bestOf(
          1,
          () =>
            findTour({ size: String(side), pattern }).tour?.text() === input ||
            fail("Wasm has another tour."),
        ) / 1000;
      const times = `${seconds.toFixed(2)} s; in wasm ${inWasm.toFixed(2)} s`;
      report(
        "  time",
        times,
        `${limit} s; ${2 * limit} s`,
        seconds <= limit && inWasm <= 2 * limit,
      );
    }
  }
  const peaks = [];
  for (const side of ["8", "100", "200"])
    peaks.push(await peakMemoryOf(program, ["solve", side, "--pattern", "whirl"]));
  const growth = (peaks[2] - peaks[0]) / (peaks[1] - peaks[0]);
  report(
    "peak memory of a whirl on 8, 100 and 200",
    `${peaks.map((peak) => peak.toFixed(1)).join(", ")} MB`,
    "5x",
    growth <= 5,
  );
}
