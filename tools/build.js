// Builds the wasm and its glue into pkg/, and the site and the offline file into dist/.

import { copyFileSync } from "node:fs";
import { homedir } from "node:os";
import { setUp, WASM_TARGET } from "./setup.js";
import { output, run } from "./shell.js";

setUp();

const metadata = output("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
/** Where Cargo builds. */
export const target = /** @type {string} */ (JSON.parse(metadata ?? "{}").target_directory);

const only = ["--locked", "--no-default-features", "--features"];
// Panic messages name source files, and the builder's home folder is not for publishing.
const rustc = ["--", `--remap-path-prefix=${homedir()}=~`];
const how = ["--lib", "--crate-type=cdylib", "--profile=wasm", `--target=${WASM_TARGET}`];
run("cargo", ["rustc", ...how, ...only, "wasm", ...rustc]);
const wasm = `${target}/${WASM_TARGET}/wasm/knights_tour.wasm`;
run("cargo", ["run", "--example=bindgen", ...only, "bindgen", "--", wasm, "pkg"]);

run("npx", ["vite", "build"]);
run("npx", [
  "vite",
  "build",
  "--mode",
  "offline",
  "--outDir",
  `${target}/offline`,
  "--emptyOutDir",
]);
copyFileSync(`${target}/offline/index.html`, "dist/knights-tour.html");
run("npx", ["tsc", "--project", "lib"]);
