// Runs a module in a Node of its own, for tests that need a fresh solver or may end the process.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

/** How the process ended, and what it printed. */
export const evaluate = (script, ...flags) =>
  spawnSync(process.execPath, [...flags, "--input-type=module", "--eval", script], {
    encoding: "utf8",
  });

/** The JSON that a script prints. The script must succeed. */
export function resultOf(script, ...flags) {
  const { status, stdout, stderr } = evaluate(script, ...flags);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}
