// The solver in wasm, under Node.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { load } from "../lib/load.js";
import { search } from "../lib/solver.js";
import { RouteHandle } from "../pkg/knights_tour.js";
import { bestOf, quantile, report } from "./report.js";

const BOARDS = [
  [1e9, 1e9, 0, 0],
  [999_999_999, 999_999_999, 123_456_789, 987_654_321],
  // Of 3000 random odd boards and starts, the one with the most pieces.
  [965_848_547, 503_290_583, 492_451_770, 409_088_068],
  [4, 1e9, 0, 123_456_789],
];

const COPIES = 50;
const PROCESSES = 7;

/** In a new process nothing is cached, not even compiled code. @param {number[]} request */
async function readyCold([rows, cols, row, col]) {
  const { memory } = await load();
  // Loading makes Node compile its own HTTP parser on other threads. Let that finish.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const solve = () => RouteHandle.solve({ size: { rows, cols }, start: { row, col }, open: true });
  const milliseconds = bestOf(1, solve);
  // Memory is reserved ahead, so a tour's share shows only when many are kept.
  const keep = () => Array.from({ length: COPIES }, solve);
  const kept = keep();
  const before = memory.buffer.byteLength;
  kept.push(...keep());
  console.log(JSON.stringify([milliseconds, (memory.buffer.byteLength - before) / COPIES]));
}

/** @param {string} baselinePath The recursive program, compiled to wasm. */
export async function benchWasm(baselinePath) {
  for (const request of BOARDS) {
    const args = [fileURLToPath(import.meta.url), ...request.map(String)];
    const runs = Array.from({ length: PROCESSES }, () =>
      JSON.parse(String(execFileSync(process.execPath, args))),
    );
    const [milliseconds, bytes] = [0, 1].map((i) =>
      quantile(
        runs.map((run) => run[i]),
        0.5,
      ),
    );
    const figure = `${milliseconds.toFixed(1)} ms, ${Math.round(bytes / 1000)} kB`;
    report(
      `${request[0]}x${request[1]} ready in wasm, cold`,
      figure,
      "20 ms, 1 MB",
      milliseconds <= 20 && bytes < 1e6,
    );
  }

  await load();
  const { instance } = await WebAssembly.instantiate(readFileSync(baselinePath));
  const backtrack = /** @type {(side: number, placements: bigint) => bigint} */ (
    instance.exports.backtrack
  );
  for (const side of [8, 30]) {
    let [ours, classic] = [0, 0];
    for (let round = 0; round < 5; round++) {
      const lifetime = new AbortController();
      const size = { rows: side, cols: side };
      const running = search(
        { size, start: { row: 0, col: 0 }, open: false, method: "backtrack" },
        lifetime.signal,
      );
      running.run(500);
      const { placements, milliseconds } = running.counts();
      lifetime.abort();
      ours = Math.max(ours, Number(placements) / milliseconds / 1000);
      classic = Math.max(
        classic,
        Number(placements) / bestOf(1, () => backtrack(side, placements)) / 1000,
      );
    }
    const figure = `${ours.toFixed(0)} M/s, recursive ${classic.toFixed(0)} M/s: ${(ours / classic).toFixed(1)}x`;
    report(`backtracking on ${side}x${side} in wasm`, figure, "2x", ours >= 2 * classic);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await readyCold(process.argv.slice(2).map(Number));
