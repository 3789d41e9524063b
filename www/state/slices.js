// Long work, done in slices so short that the page stays alive. Once the signal is aborted, no
// more of the work runs.

export const SLICE_MS = 7;

/** Lets the browser draw and take input. A timer would rest four milliseconds each time. @returns {Promise<void>} */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * Runs a generator that yields after each small part of its work.
 * @template T, P
 * @param {Generator<P, T>} work
 * @param {AbortSignal} signal
 * @param {(progress: P) => void} [afterSlice] Gets what was last yielded.
 * @returns {Promise<T | undefined>} Undefined if it was aborted.
 */
export async function inSlices(work, signal, afterSlice) {
  for (await breathe(); !signal.aborted; await breathe()) {
    const end = performance.now() + SLICE_MS;
    let next = work.next();
    while (!next.done && performance.now() < end) next = work.next();
    if (next.done) return next.value;
    afterSlice?.(next.value);
  }
  work.return(/** @type {T} */ (undefined));
}
