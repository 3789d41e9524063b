// Checks the prerequisites, and installs whatever else is missing.

import { spawnSync } from "node:child_process";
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

/**
 * Whether a version is in a range such as "^20.19.0 || >=22.12.0". No package can answer this, as
 * the check comes before the install: on a Node that is too old, npm leaves out parts of Vite.
 * @param {string} version @param {string} range
 */
export const isInRange = (version, range) =>
  range.split(" || ").some((part) => {
    const least = part.replace(/^(\^|>=)/, "");
    const isSameMajor = version.split(".")[0] === least.split(".")[0];
    return isAtLeast(version, least) && (isSameMajor || part.startsWith(">="));
  });

function setUpNode() {
  const { engines, dependencies, devDependencies } = readJson("package.json");
  if (!isInRange(process.versions.node, engines.node)) {
    const needed = engines.node
      .replace(/\^(\d+)(\S+)/g, "$1$2 or a later $1.x")
      .replace(/>=(\S+)/, "$1 or later")
      .replaceAll(" || ", ", or ");
    fail(`Node ${process.versions.node} is not supported. Install Node ${needed}.`);
  }
  const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => {
      const path = `node_modules/${name}/package.json`;
      return existsSync(path) && readJson(path).version === version;
    },
  );
  if (isInstalled) return;
  // `run` needs a package that is not there yet. This fixed line means the same in every shell.
  const install = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  const { status } = spawnSync(install, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`Failed: ${install}`);
}

/** Call this before running any program. */
export function setUp() {
  setUpNode();
  setUpRust();
}

export function setUpLinters() {
  if (!output("cargo", ["fmt", "--version"])) run("rustup", ["component", "add", "rustfmt"]);
  if (!output("cargo", ["clippy", "--version"])) run("rustup", ["component", "add", "clippy"]);
}
