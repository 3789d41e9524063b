// How the benchmarks print a figure.

/** @param {string} what @param {string} figure @param {string} [target] @param {boolean} [met] */
export function report(what, figure, target = "", met = true) {
  console.log(
    `${what.padEnd(46)} ${figure.padEnd(44)} ${target && (met ? "meets " : "MISSES")} ${target}`,
  );
}

/** @param {number[]} values @param {number} share */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** The least of several times, in milliseconds. @param {number} runs @param {() => unknown} work */
export function bestOf(runs, work) {
  const times = Array.from({ length: runs }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return Math.min(...times);
}
