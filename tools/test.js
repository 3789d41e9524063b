// Every check and test: `npm test`, or some of its stages with `npm test -- lint unit`.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { install } from "./browsers.js";
import { setUp, setUpLinters, WASM_TARGET } from "./setup.js";
import { chosenFrom, run } from "./shell.js";

/** @param {string} program @param {string[]} args */
function check(program, ...args) {
  console.log(`\n> ${program} ${args.join(" ")}`);
  run(program, args, {
    stdio: ["ignore", 1, 2],
    env: { ...process.env, RUSTDOCFLAGS: "-D warnings" },
  });
}

/** By default Node would leave one core idle. @param {string} folder */
function checkInNode(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  const options = [`--test-concurrency=${availableParallelism()}`, "--test-reporter=spec"];
  check("node", "--test", ...options, ...files.map((name) => `${folder}/${name}`));
}

/** In the order in which they run. @type {Record<string, () => unknown>} */
const STAGES = {
  build: () => import("./build.js"),
  lint() {
    setUpLinters();
    check("cargo", "fmt", "--all", "--check");
    check("npx", "biome", "ci", "--error-on-warnings");
    check("npx", "tsc");
    const bare = ["--lib", "--no-default-features"];
    const wasm = [...bare, "--target", WASM_TARGET, "--features", "wasm"];
    for (const what of [["--workspace", "--all-targets"], bare, wasm])
      check("cargo", "clippy", "--locked", ...what, "--", "-D", "warnings");
    check("cargo", "doc", "--locked", "--no-deps", ...bare);
  },
  unit: () => checkInNode("tests/unit"),
  rust: () => check("cargo", "test", "--locked"),
  async browser() {
    await install("chromium");
    await install("firefox");
    check("npx", "playwright", "test");
  },
  async installed() {
    await install("chromium");
    checkInNode("tests/installed");
  },
};

const chosen = chosenFrom(STAGES, "stage");
const needsBuild = chosen.some((name) => name !== "rust");
setUp();
const times = [];
for (const name of new Set(needsBuild ? ["build", ...chosen] : chosen)) {
  console.log(`\n== ${name} ==`);
  const began = performance.now();
  await STAGES[name]();
  times.push(`${name} ${Math.round((performance.now() - began) / 1000)} s`);
}
console.log(`\nPassed: ${times.join(", ")}`);
