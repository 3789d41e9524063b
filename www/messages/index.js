// The words of the page, in the current language.

import { saved } from "../state/saves.js";

/** @import { Refusal } from "../../lib/solver.js" */

/**
 * The words for each kind of something that the solver reports.
 * @template {{ kind: string }} T
 * @typedef {{ [Kind in T["kind"]]: (fields: Extract<T, { kind: Kind }>) => string }} Words
 */

export let language = "en";
/** `chooseLanguage` must have finished before it is used. @type {typeof import("./en.js").en} */
export let t;

/** Fetches the link's language, else the one last chosen here, else the browser's. @param {string} [linked] */
export async function chooseLanguage(linked) {
  const wishes = [linked, saved().lang, ...navigator.languages].map((tag) =>
    String(tag).slice(0, 2).toLowerCase(),
  );
  const chosen = wishes.find((wish) => wish === "en" || wish === "zh") ?? "en";
  t = chosen === "zh" ? (await import("./zh.js")).zh : (await import("./en.js")).en;
  language = chosen;
}

/** @param {string} name A view's. */
export const wordView = (name) => t.views[/** @type {keyof typeof t.views} */ (name)];

/** @template {{ kind: string }} T @param {Partial<Words<T>>} words @param {T} fields */
export function wordKind(words, fields) {
  const word = /** @type {((fields: T) => string) | undefined} */ (Reflect.get(words, fields.kind));
  return word?.(fields) ?? String(fields);
}

/** @param {Refusal | undefined} refusal */
export const wordRefusal = (refusal) => (refusal ? wordKind(t.refusals, refusal) : "");

/** What was wrong with one of a link's parameters. @param {import("../state/link.js").Problem[]} problems @param {string} name */
export function wordProblem(problems, name) {
  const words = wordRefusal(problems.find((problem) => problem.name === name)?.refusal);
  return words && t.inLink + words;
}
