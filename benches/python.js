// The peers that are written in Python, each in an environment of its own.

import { existsSync } from "node:fs";
import { fail, onPath, run } from "../tools/shell.js";

export const ORTOOLS = "ortools==9.15.6755";

/** The Python of an environment that has the package, made on first use. @param {string} folder @param {string} requirement */
export function pythonWith(folder, requirement) {
  const python = `${folder}/${process.platform === "win32" ? "Scripts/python.exe" : "bin/python"}`;
  if (!existsSync(python)) {
    const system =
      onPath(["python3", "python"]) ?? fail(`Comparing with ${requirement} needs Python 3.`);
    run(system, ["-m", "venv", folder]);
  }
  run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", requirement]);
  return python;
}
