// Runs other programs for the build tools, from the top of the project.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} program @param {string[]} args @param {Options} options */
function spawn(program, args, options) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === "win32" && /^np[mx]$/.test(program);
  return spawnSync(program, args, { shell, ...options });
}

/**
 * Runs a program, and ends this one if it fails. Its output goes to standard error, which leaves
 * standard output to `npm pack`.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function run(program, args, options = {}) {
  const { status } = spawn(program, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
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
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}
