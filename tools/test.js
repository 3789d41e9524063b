// Every check and test: `npm test`.

import { readdirSync } from "node:fs";
import { install } from "./browsers.js";
import "./build.js";
import { setUpLinters, WASM_TARGET } from "./setup.js";
import { run } from "./shell.js";

/** @param {string} program @param {string[]} args */
function check(program, ...args) {
  console.log(`\n> ${program} ${args.join(" ")}`);
  run(program, args, {
    stdio: ["ignore", 1, 2],
    env: { ...process.env, RUSTDOCFLAGS: "-D warnings" },
  });
}

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name}`);

setUpLinters();
await install("chromium");
await install("firefox");

check("cargo", "fmt", "--check");
const bare = ["--lib", "--no-default-features"];
const wasm = [...bare, "--target", WASM_TARGET, "--features", "wasm"];
for (const what of [["--all-targets", "--features", "bindgen"], bare, wasm]) {
  check("cargo", "clippy", "--locked", ...what, "--", "-D", "warnings");
}
check("cargo", "doc", "--locked", "--no-deps", ...bare);
check("npx", "biome", "ci", "--error-on-warnings");
check("npx", "tsc");

check("cargo", "test", "--locked");
check("node", "--test", ...testsIn("tests/unit"));
check("npx", "playwright", "test");
check("node", "--test", ...testsIn("tests/installed"));
