// What the lesson on divide and conquer asks of the solver. It is private to this package.

export { branchTo, partColours } from "../pkg/knights_tour.js";

/**
 * @import * as Wasm from "../pkg/knights_tour.js"
 * @typedef {Wasm.Branch} Branch
 * @typedef {Wasm.Part} Part
 */
