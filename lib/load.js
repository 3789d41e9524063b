// Finds and compiles the wasm, in Node or a browser, and starts the solver with it. It comes in two
// files: what the first screen needs, and the rest, which plugs into that (tools/bindgen/split.rs).

import { start, startRest } from "./solver.js";

/** With these a worker can start a solver of its own. @type {WebAssembly.Module[]} */
export const compiled = [];

/** @param {URL} url */
async function compile(url) {
  // Node cannot fetch a file. A page from `file:`, as in a desktop app, has only `fetch`.
  const fs = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("fs");
  if (fs) return WebAssembly.compile(fs.readFileSync(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched: status ${response.status}`);
  // Not every host gives wasm the type that `compileStreaming` needs.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Does the work once, or again after it has failed. @template T @param {() => Promise<T>} work */
function once(work) {
  /** @type {Promise<T> | undefined} */
  let done;
  return () => {
    done ??= work().catch((error) => {
      done = undefined;
      throw error;
    });
    return done;
  };
}

/** Enough to find a tour and to paint it. */
export const load = once(async () => {
  compiled[0] = await compile(new URL("../pkg/knights_tour_bg.wasm", import.meta.url));
  return start({ module_or_path: compiled[0] });
});

/** All of the solver. */
export const loadAll = once(async () => {
  const rest = compile(new URL("../pkg/knights_tour_rest.wasm", import.meta.url));
  const [first] = await Promise.all([load(), rest]);
  compiled[1] = await rest;
  await startRest(first, compiled[1]);
  return first;
});
