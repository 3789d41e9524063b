// The two wasm files: loading them, and what happens when a call goes wrong.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { evaluate, resultOf } from "./node.js";

test("a panic is thrown as an error with its message and its place in the source", () => {
  // The page never passes a path that is off the board, so this private export does not check.
  const { stderr } = evaluate(`import "./lib/index.js";
    import { DiagnosisHandle } from "./pkg/knights_tour.js";
    const request = { size: { rows: 6, cols: 6 }, method: "backtrack" };
    const diagnosis = new DiagnosisHandle(request);
    diagnosis.bisect(Uint32Array.of(0, 0, 999, 999, 1, 2));`);
  assert.match(stderr, /^Error: panicked at src\S+\.rs:\d+:\d+:\n.*OffBoard.*999,999/m);
});

test("the paths in those messages do not name the builder's folders", () => {
  for (const file of ["pkg/knights_tour_bg.wasm", "pkg/knights_tour_rest.wasm"])
    for (const folder of [process.env.CARGO_HOME || join(homedir(), ".cargo"), process.cwd()])
      assert.ok(!readFileSync(file).includes(folder), `${file} has ${folder}`);
});

test("the first file is enough to find any tour, and a call into the second says what is missing", () => {
  const [before, after] = resultOf(`import { load, loadAll } from "./lib/load.js";
    import { merge, parseBoard, Route } from "./lib/solver.js";
    const size = { rows: 6, cols: 6 };
    const holes = Uint8Array.from({ length: 36 }, (_, i) => i === 0 || i === 5);
    const calls = [
      () => Number(Route.solve({ size, method: "divide", seed: 1, symmetry: "quarter" }).length),
      () => merge({ size, holes, seed: 1 }, true).squares.length / 2,
      () => parseBoard("..\\n..").size.rows,
      // This export is in the first file, and reaches the search through a trait object.
      () => Number(Route.solve({ size, method: "warnsdorff", open: true }).length),
    ];
    const tryAll = () => calls.map((call) => {
      try { return call(); } catch (error) { return error.message; }
    });
    await load();
    const before = tryAll();
    await loadAll();
    console.log(JSON.stringify([before, tryAll()]));`);
  const missing = "this part of the solver is not loaded: await loadAll() first";
  assert.deepEqual(before, [36, 34, missing, missing]);
  assert.deepEqual(after, [36, 34, 2, 36]);
});

test("outside Node even a file is fetched, and a bad status is reported and can be tried again", () => {
  const [message, name] = resultOf(`import { readFileSync } from "node:fs";
    import { load } from "./lib/load.js";
    import { fileName } from "./lib/solver.js";
    const answers = [
      new Response("<h1>Not found</h1>", { status: 404 }),
      new Response(readFileSync("pkg/knights_tour_bg.wasm")),
    ];
    globalThis.fetch = async () => answers.shift();
    globalThis.process = undefined;
    const message = await load().catch((error) => error.message);
    await load();
    console.log(JSON.stringify([message, fileName(2)]));`);
  assert.match(message, /^file:.*knights_tour_bg\.wasm could not be fetched: status 404$/);
  assert.equal(name, "c");
});

// In a hot loop V8 optimises the glue, and now and then undoes that in the middle of a call to wasm.
// Node 20 aborts there if the call was inlined and returns an object. This forces that moment on
// each function of the glue, where a loop would meet it only by chance.
test("every export survives being deoptimised during its call", () => {
  const script = `import * as library from "./lib/index.js";
    import * as glue from "./pkg/knights_tour.js";
    const { check, countTours, findTour, listTours, parseBoard, search, solve, trim } = library;
    function useEverything() {
      const { tour } = solve("3x4");
      [tour.squareAt(2), tour.stepOf("a1"), tour.facts(), check(tour.text()), check(tour, { size: "3x4" })];
      [countTours({ size: "3x4" }), listTours({ size: "3x4", open: true }).get(1).squares()];
      findTour(trim({ ...parseBoard("....\\n....\\n...."), open: true }));
      const running = search({ size: "5", open: true });
      [running.run(10), running.path()];
    }
    const members = (object) => Object.values(Object.getOwnPropertyDescriptors(object));
    const functions = [glue, ...Object.values(glue).flatMap((it) => [it, it.prototype ?? {}])]
      .flatMap(members)
      .flatMap(({ value, get }) => [value, get])
      .filter((it) => typeof it === "function");

    // The glue calls these constructors for wasm, so their traps run in the middle of a call.
    let target;
    const interrupted = new Set();
    for (const name of ["Object", "Uint8Array", "Uint32Array"])
      globalThis[name] = new Proxy(globalThis[name], {
        construct(type, args) {
          if (target && %ActiveTierIsTurbofan(target)) {
            interrupted.add(target.name);
            %DeoptimizeFunction(target);
          }
          return new type(...args);
        },
      });
    for (const each of functions) %PrepareFunctionForOptimization(each);
    useEverything();
    // A garbage collection may throw optimised code away before its moment has come.
    for (let round = 0; round < 4; round++) {
      for (target of functions.filter(({ name }) => !interrupted.has(name))) {
        %PrepareFunctionForOptimization(target);
        %OptimizeFunctionOnNextCall(target);
        useEverything();
      }
    }
    console.log(JSON.stringify([...interrupted]));`;
  const interrupted = resultOf(script, "--allow-natives-syntax");
  for (const name of ["get size", "squares", "counts", "path", "next", "answer"])
    assert.ok(interrupted.includes(name), `${name} is not among ${interrupted}`);
});
