// The words of the page, in the current language.

import { saved } from "../saved.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export let language = "en";
export let t = en;

/** The link's language, else the one last chosen here, else the browser's. @param {string | null | undefined} linked */
export function chooseLanguage(linked) {
  const wishes = [linked, saved.lang, ...navigator.languages].map((tag) =>
    String(tag).slice(0, 2).toLowerCase(),
  );
  language = wishes.find((wish) => wish === "en" || wish === "zh") ?? "en";
  t = language === "zh" ? zh : en;
}

/** @param {import("../solver.js").Fault | undefined} fault */
export function wordFault(fault) {
  return fault
    ? (t.faults[/** @type {keyof typeof t.faults} */ (fault.kind)]?.(fault) ?? fault.message)
    : "";
}

/** What was wrong with one of a link's parameters. @param {import("../address.js").Problem[]} problems @param {string} name */
export function wordProblem(problems, name) {
  const words = wordFault(problems.find((problem) => problem.name === name)?.fault);
  return words && t.inLink + words;
}
