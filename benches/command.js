// The command as a whole process, writing to a file and reading it back.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { peakMemoryOf } from "./memory.js";
import { bestOf, report } from "./report.js";

/** The most memory that the program has held by the time that it has written nearly everything. @param {string} program @param {number} bytes */
async function peakMemory(program, bytes) {
  const child = spawn(program, ["solve", "2500", "--format", "textbook"]);
  const status = `/proc/${child.pid}/status`;
  let [read, peak] = [0, Number.NaN];
  child.stdout.on("data", (chunk) => {
    read += chunk.length;
    if (read > 0.98 * bytes && !peak && existsSync(status))
      peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]) / 1000;
  });
  await once(child, "close");
  return peak;
}

/** Nanoseconds, over some runs. @param {string} program @param {number} side @param {number} runs */
function perSquare(program, side, runs) {
  const milliseconds = bestOf(1, () => {
    for (let run = 0; run < runs; run++)
      execFileSync(program, [], { input: `${side} ${side}`, stdio: ["pipe", "ignore", 2] });
  });
  return (milliseconds * 1e6) / (runs * side ** 2);
}

/** @param {string} program */
export async function benchCommand(program) {
  const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
  let files = 0;
  /** Each run has a new file, so that none pays for freeing the last. @param {(file: number) => void} write */
  function intoFile(write) {
    const file = openSync(join(folder, String(++files)), "w");
    write(file);
    closeSync(file);
  }
  try {
    const ours = bestOf(5, () =>
      intoFile((file) =>
        execFileSync(program, [], { input: "2500 2500", stdio: ["pipe", file, 2] }),
      ),
    );
    const answer = join(folder, "1");
    const { size } = statSync(answer);
    const block = Buffer.alloc(1 << 17);
    const plain = bestOf(3, () =>
      intoFile((file) => {
        for (let written = 0; written < size; written += block.length) writeSync(file, block);
      }),
    );
    report(
      "textbook 2500x2500 to a file",
      `${ours.toFixed(0)} ms, as many plain bytes ${plain.toFixed(0)} ms`,
      "300 ms",
      ours < 300,
    );
    const peak = await peakMemory(program, size);
    report("  its peak memory (Linux only)", `${peak.toFixed(1)} MB`, "16 MB", peak < 16);

    // Equal work, in turns: a short run alone would catch quiet moments that a long one cannot.
    const rounds = Array.from({ length: 9 }, () => [
      perSquare(program, 2500, 10),
      perSquare(program, 7906, 1),
    ]);
    const [small, large] = [0, 1].map((i) => Math.min(...rounds.map((round) => round[i])));
    report(
      "  at ten times the squares, output discarded",
      `${large.toFixed(1)} ns a square, 2500x2500 ${small.toFixed(1)} ns`,
      "no worse",
      large <= small,
    );

    const checking = bestOf(3, () => execFileSync(program, ["check", answer]));
    const reading = bestOf(3, () => readFileSync(answer));
    report(
      "check of that file",
      `${checking.toFixed(0)} ms, just reading it ${reading.toFixed(0)} ms`,
      "3000 ms",
      checking < 3000,
    );
    const ones = join(folder, "ones");
    writeFileSync(ones, Buffer.alloc(140e6, "1\n"));
    for (const [what, file] of [
      ["  its peak memory (Linux only)", answer],
      ["  that of 140 MB of lines that say 1", ones],
    ]) {
      const [held, megabytes] = [
        await peakMemoryOf(program, ["check", file]),
        statSync(file).size / 1e6,
      ];
      const limit = 6 * megabytes + 50;
      report(
        what,
        `${held.toFixed(0)} MB, the text ${megabytes.toFixed(0)} MB`,
        `${limit.toFixed(0)} MB`,
        held < limit,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
