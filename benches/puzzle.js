// Puzzles: the command beside OR-Tools CP-SAT, and solving and making in wasm under Node.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { makePuzzle, solvePuzzle } from "../lib/index.js";
import { fail } from "../tools/shell.js";
import { ORTOOLS, pythonWith } from "./python.js";
import { bestOf, quantile, report } from "./report.js";

/** @type {{ table: string[], solutions: string }[]} */
const CASES = readFileSync("tests/cases/puzzles.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** @param {number[]} values */
const sum = (values) => values.reduce((all, value) => all + value);

/** The best of several solves as `--stats` times them, in milliseconds. @param {string} program @param {string} input */
function natively(program, input) {
  const once = () => {
    const { stderr } = spawnSync(program, ["solve", "--given", "-", "--stats"], { input });
    return 1000 * Number(/time: (\S+)/.exec(String(stderr))?.[1]);
  };
  return Math.min(...Array.from({ length: 5 }, once));
}

/** @param {string} program @param {string} folder Where OR-Tools is installed. */
export function benchPuzzles(program, folder) {
  const python = pythonWith(folder, ORTOOLS);
  const tables = CASES.filter(
    ({ table, solutions }) =>
      solutions === "one" && table.length === 8 && table[0].split(" ").length === 8,
  ).map(({ table }) => table.join("\n"));
  const ours = tables.map((table) => natively(program, table));
  const theirs = tables.map(
    (input) => 1000 * Number(execFileSync(python, ["benches/cpsat_puzzle.py"], { input })),
  );
  const [ratio, least] = [
    sum(theirs) / sum(ours),
    Math.min(...ours.map((time, i) => theirs[i] / time)),
  ];
  const means = [ours, theirs].map((times) => (sum(times) / times.length).toPrecision(3));
  report(
    `${tables.length} puzzles of 8x8 proved unique, mean`,
    `${means[0]} ms, CP-SAT ${means[1]} ms: ${ratio.toFixed(0)}x`,
    "100x",
    ratio >= 100,
  );
  report("  the least lead on any of them", `${least.toFixed(0)}x`, "100x", least >= 100);

  const slowest = Math.max(...CASES.map(({ table }) => natively(program, table.join("\n"))));
  const inWasm = CASES.map(({ table, solutions }) =>
    bestOf(
      1,
      () => solvePuzzle(table.join("\n")).kind === solutions || fail(`A wrong verdict on ${table}`),
    ),
  );
  const figure = `${slowest.toFixed(1)} ms; in wasm ${quantile(inWasm, 1).toFixed(1)} ms`;
  report(
    `the slowest of ${CASES.length} puzzles`,
    figure,
    "1000 ms",
    Math.max(slowest, ...inWasm) <= 1000,
  );

  const making = Array.from({ length: 200 }, (_, seed) =>
    bestOf(1, () => makePuzzle({ size: "10x10", level: "hard", seed })),
  );
  const [median, worst] = [quantile(making, 0.5), quantile(making, 1)];
  report(
    "making a hard 10x10 in wasm, 200 seeds",
    `${median.toFixed(1)} ms, at worst ${worst.toFixed(1)} ms`,
    "50 ms",
    worst <= 50,
  );
}
