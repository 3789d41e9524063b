// Finds and compiles the wasm file, in Node or a browser, and starts the solver with it.

import { start } from "./solver.js";

/** The compiled module, with which a worker can start a solver of its own. @type {WebAssembly.Module} */
export let compiled;

export async function load() {
  const url = new URL("../pkg/knights_tour_bg.wasm", import.meta.url);
  // Node cannot fetch a file, and not every host gives wasm the type that streaming needs.
  const bytes =
    url.protocol === "file:"
      ? process.getBuiltinModule("fs").readFileSync(url)
      : await (await fetch(url)).arrayBuffer();
  compiled = await WebAssembly.compile(bytes);
  return start({ module_or_path: compiled });
}
