// Builds the wasm and its glue into pkg/, and the site, the offline file and the element into dist/.

import { copyFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setUp, WASM_TARGET } from "./setup.js";
import { output, run } from "./shell.js";

setUp();

const metadata = output("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
/** Where Cargo builds. */
export const target = /** @type {string} */ (JSON.parse(metadata ?? "{}").target_directory);

// A panic's message names its source file, which for a dependency is in Cargo's home folder. That
// path is not for publishing.
const remap = `--remap-path-prefix=${process.env.CARGO_HOME || join(homedir(), ".cargo")}=cargo`;
const everyCrate = `--config=target.${WASM_TARGET}.rustflags=${JSON.stringify([remap])}`;
// Painting blends four pixels at a time. Every browser that Vite builds for can, and so can Node.
const thisCrate = ["--", "-Ctarget-feature=+simd128"];
const features = ["--no-default-features", "--features=wasm"];
const how = ["--lib", "--crate-type=cdylib", "--profile=wasm", `--target=${WASM_TARGET}`];
run("cargo", ["rustc", "--locked", ...how, ...features, everyCrate, ...thisCrate]);
const wasm = `${target}/${WASM_TARGET}/wasm/knights_tour.wasm`;
run("cargo", [
  "run",
  "--locked",
  "--package=knights-tour-bindgen",
  "--example=bindgen",
  "--",
  wasm,
  "pkg",
]);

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
run("npx", ["vite", "build", "--mode", "element", "--outDir", `${target}/element`]);
copyFileSync(`${target}/element/knights-tour-element.js`, "dist/knights-tour-element.js");
run("npx", ["tsc", "--project", "lib"]);
