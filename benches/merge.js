// Loop merging: natively beside OR-Tools CP-SAT, and in wasm under Node.

import { load } from "../lib/load.js";
import { Route } from "../lib/solver.js";
import { run } from "../tools/shell.js";
import { ORTOOLS, pythonWith } from "./python.js";
import { bestOf, quantile, report } from "./report.js";

const SIDE = 100;
const BOARDS = 21;

/** Random holes, as many on each colour. Nearly all such boards have a closed tour. */
function randomHoles() {
  const holes = new Uint8Array(SIDE * SIDE);
  for (let count = 0; count < holes.length / 20; ) {
    const index = Math.floor(Math.random() * holes.length);
    if (holes[index] || (index + Math.floor(index / SIDE)) % 2 !== count % 2) continue;
    holes[index] = 1;
    count++;
  }
  return holes;
}

/** @param {string} folder Where OR-Tools is installed. */
export async function benchMerge(folder) {
  run("cargo", ["bench", "--locked", "--quiet", "--bench", "merge"], {
    stdio: "inherit",
    env: { ...process.env, CPSAT_PYTHON: pythonWith(folder, ORTOOLS) },
  });

  await load();
  const times = [];
  while (times.length < BOARDS) {
    const request = { size: { rows: SIDE, cols: SIDE }, holes: randomHoles() };
    if (Route.solve(request).closed) times.push(bestOf(5, () => Route.solve(request)));
  }
  const [median, slowest] = [quantile(times, 0.5), quantile(times, 1)];
  const figure = `${median.toFixed(1)} ms, at worst ${slowest.toFixed(1)} ms`;
  report("100x100 with 5% holes in wasm", figure, "10 ms", slowest <= 10);
}
