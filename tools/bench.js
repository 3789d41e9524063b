// The benchmarks: `npm run bench`, or some of them with `npm run bench -- puzzle pattern page`.

import { withSite } from "./browsers.js";
import { target } from "./build.js";
import { WASM_TARGET } from "./setup.js";
import { chosenFrom, run } from "./shell.js";

/** Builds the command, and gives its path. */
function command() {
  run("cargo", ["build", "--locked", "--quiet", "--release"]);
  return `${target}/release/knights-tour`;
}

/** Each is imported only now, since it needs what the build has made. @type {Record<string, () => unknown>} */
const PARTS = {
  native: () =>
    run("cargo", ["bench", "--locked", "--quiet", "--bench", "library"], { stdio: "inherit" }),
  async wasm() {
    const baseline = `${target}/baseline.wasm`;
    run("rustc", [
      "benches/baseline.rs",
      "--edition=2024",
      "--crate-type=cdylib",
      `--target=${WASM_TARGET}`,
      "-Copt-level=3",
      "-o",
      baseline,
    ]);
    await (await import("../benches/wasm.js")).benchWasm(baseline);
  },
  merge: async () => (await import("../benches/merge.js")).benchMerge(`${target}/cpsat`),
  count: async () =>
    (await import("../benches/count.js")).benchCount(command(), `${target}/graphillion`),
  puzzle: async () =>
    (await import("../benches/puzzle.js")).benchPuzzles(command(), `${target}/cpsat`),
  pattern: async () => (await import("../benches/pattern.js")).benchPatterns(command()),
  command: async () => (await import("../benches/command.js")).benchCommand(command()),
  page: async () => withSite((await import("../benches/page.js")).benchPage),
};

for (const name of chosenFrom(PARTS, "benchmark")) await PARTS[name]();
