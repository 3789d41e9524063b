// The solver's part in the lesson on backtracking. It is private to this package.

import { DiagnosisHandle, LessonHandle } from "../pkg/knights_tour.js";
import { holdUntil } from "./handles.js";

export { programFile } from "../pkg/knights_tour.js";

/**
 * @import * as Wasm from "../pkg/knights_tour.js"
 * @typedef {Wasm.Counts} Counts
 * @typedef {Wasm.Spot} Spot
 * @typedef {Wasm.Moment} Moment
 * @typedef {Wasm.Line} Line
 * @typedef {Wasm.Target} Target
 * @typedef {Wasm.Level} Level
 * @typedef {Wasm.Outlook} Outlook
 */

/**
 * A search that also goes backwards, until the signal is aborted.
 * @param {Wasm.RequestFields} request @param {AbortSignal} signal
 * @param {number} [width] Of the array, if the test for a move from the start has no bounds check.
 */
export const lesson = (request, signal, width) =>
  holdUntil(new LessonHandle(request, performance, width), signal);

/** Finds where a search's paths were lost, until the signal is aborted. @param {Wasm.RequestFields} request @param {AbortSignal} signal */
export const diagnosis = (request, signal) => holdUntil(new DiagnosisHandle(request), signal);
