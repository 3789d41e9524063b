// How much memory a process takes, where Linux tells.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";

/** The most memory in MB that a program holds, sampled until it ends. @param {string} program @param {string[]} args */
export async function peakMemoryOf(program, args) {
  const child = spawn(program, args, { stdio: "ignore" });
  const status = `/proc/${child.pid}/status`;
  let peak = Number.NaN;
  const sampling = setInterval(() => {
    const held = existsSync(status) && /VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"));
    if (held) peak = Number(held[1]) / 1000;
  }, 5);
  await once(child, "close");
  clearInterval(sampling);
  return peak;
}
