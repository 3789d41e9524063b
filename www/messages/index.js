// The words of the page, in the current language. Those of a view are fetched with it.

import { saved } from "../state/saves.js";

/** @import { Refusal } from "../../lib/solver.js" */

/**
 * The words for each kind of something that the solver reports.
 * @template {{ kind: string }} T
 * @typedef {{ [Kind in T["kind"]]: (fields: Extract<T, { kind: Kind }>) => string }} Words
 */

export let language = "en";

/**
 * `chooseLanguage` must have finished before it is used.
 * @type {typeof import("./en/page.js").default
 *   & typeof import("./en/reasons.js").default
 *   & typeof import("./en/export.js").default
 *   & typeof import("./en/count.js").default
 *   & typeof import("./en/facts.js").default
 *   & typeof import("./en/gallery.js").default
 *   & typeof import("./en/methods.js").default
 *   & typeof import("./en/story.js").default
 *   & typeof import("./en/search.js").default
 *   & typeof import("./en/programs.js").default
 *   & typeof import("./en/race.js").default
 *   & typeof import("./en/play.js").default
 *   & typeof import("./en/puzzle.js").default
 *   & typeof import("./en/poster.js").default
 *   & typeof import("./en/check.js").default}
 */
export let t;

/** The words that have been fetched. @type {Record<string, object>} */
const words = { en: {}, zh: {} };
/** Those in use. Elements on one page may differ in theirs. @type {Set<string>} */
const languages = new Set();
const parts = new Set(["page", "reasons", "export"]);

/**
 * Adds a language or a part, and has every part in every language. One that cannot be fetched is
 * taken out again, or it would fail every later call too.
 * @param {Set<string>} names @param {string} added
 */
async function fetchWith(names, added) {
  const isNew = !names.has(added);
  names.add(added);
  /** @type {(name: string, part: string) => Promise<unknown>} */
  const fetchPart = async (name, part) =>
    Object.assign(words[name], (await import(`./${name}/${part}.js`)).default);
  try {
    await Promise.all(
      [...languages].flatMap((name) => [...parts].map((part) => fetchPart(name, part))),
    );
  } catch (error) {
    if (isNew) names.delete(added);
    throw error;
  }
}

/** Has the words of one more part, in every language that is in use. @param {string} part */
export const fetchWords = (part) => fetchWith(parts, part);

/** Fetches the first of the wished languages that there is, and gives its name. @param {unknown[]} wishes */
export async function fetchLanguage(wishes) {
  const names = wishes.map((tag) => String(tag).slice(0, 2).toLowerCase());
  const name = names.find((name) => name in words) ?? "en";
  await fetchWith(languages, name);
  return name;
}

/** Makes `t` the words of a language that has been fetched. @param {string} name */
export function speak(name) {
  [language, t] = [name, /** @type {typeof t} */ (words[name])];
}

/** Counts the choices, so that a slow fetch cannot replace a later one. */
let choices = 0;

/** Speaks the link's language, else the one last chosen here, else the browser's. @param {string} [linked] */
export async function chooseLanguage(linked) {
  const own = ++choices;
  const name = await fetchLanguage([linked, saved().lang, ...navigator.languages]);
  if (own === choices) speak(name);
}

/** @param {string} name A view's. */
export const wordView = (name) => t.views[/** @type {keyof typeof t.views} */ (name)];

/** An error that the page has no words for is in the solver's. @template {{ kind: string }} T @param {Partial<Words<T>>} words @param {T} error */
export function wordError(words, error) {
  const word = /** @type {((fields: T) => string) | undefined} */ (Reflect.get(words, error.kind));
  return word?.(error) ?? String(error);
}

/** Any other value needs words for each of its kinds. @type {<T extends { kind: string }>(words: Words<T>, fields: T) => string} */
export const wordKind = wordError;

/** @param {Refusal | undefined} refusal */
export const wordRefusal = (refusal) => (refusal ? wordError(t.refusals, refusal) : "");
