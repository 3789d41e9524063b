// Runs other programs for the build tools, from the top of the project.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Packages are loaded on first use, since a fresh clone has none until `setUp` has run. */
const load = createRequire(import.meta.url);

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The names on the command line, each a key of `table`; by default all. @param {object} table @param {string} noun */
export function chosenFrom(table, noun) {
  const [names, asked] = [Object.keys(table), process.argv.slice(2)];
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown !== undefined)
    fail(`There is no ${noun} "${unknown}". Choose from: ${names.join(" ")}`);
  return asked.length > 0 ? asked : names;
}

/**
 * On Windows, npm and npx are batch files that only a shell can start. cross-spawn quotes for it.
 * @param {string} program @param {string[]} args @param {Options} options
 */
const spawn = (program, args, options) =>
  /** @type {typeof import("cross-spawn")} */ (load("cross-spawn")).sync(program, args, options);

/**
 * Runs a program, and ends this one if it fails. Its output goes to standard error, which leaves
 * standard output to `npm pack`.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawn(program, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0)
    fail(`Failed: ${program} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function output(program, args, options = {}) {
  const { status, stdout } = spawn(program, args, options);
  return status === 0 ? String(stdout).trim() : undefined;
}

/** The full path of the first of these programs that is on PATH. @param {string[]} names */
export function onPath(names) {
  const which = /** @type {typeof import("which")} */ (load("which"));
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}
