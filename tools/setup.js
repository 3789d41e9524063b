// Checks the prerequisites, and installs whatever else is missing.

import { existsSync, readFileSync } from "node:fs";
import { fail, output, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {string} version @param {string} least */
const isAtLeast = (version, least) => version.localeCompare(least, "en", { numeric: true }) >= 0;

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function setUpRust() {
  const version = output("rustc", ["--version"])?.split(" ")[1];
  const least = /rust-version = "(.+)"/.exec(readFileSync("Cargo.toml", "utf8"))?.[1] ?? "";
  if (!version) fail("Rust is missing. Install it from https://rustup.rs and try again.");
  if (!isAtLeast(version, least))
    fail(`Rust ${version} is older than ${least}. Run: rustup update`);
  if (!output("cc", ["--version"]) && process.platform !== "win32") {
    fail("Rust needs a C linker (cc). Install build-essential, or Xcode's command line tools.");
  }
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!libraries || !existsSync(libraries)) run("rustup", ["target", "add", WASM_TARGET]);
}

function setUpNode() {
  const { engines, dependencies, devDependencies } = readJson("package.json");
  const least = engines.node.replace(">=", "");
  if (!isAtLeast(process.versions.node, least)) {
    fail(`Node ${process.versions.node} is older than ${least}. Install a newer one.`);
  }
  const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => {
      const path = `node_modules/${name}/package.json`;
      return existsSync(path) && readJson(path).version === version;
    },
  );
  if (!isInstalled)
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

export function setUp() {
  setUpRust();
  setUpNode();
}

export function setUpLinters() {
  if (!output("cargo", ["fmt", "--version"])) run("rustup", ["component", "add", "rustfmt"]);
  if (!output("cargo", ["clippy", "--version"])) run("rustup", ["component", "add", "clippy"]);
}
