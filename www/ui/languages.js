// The programming languages in which the lessons offer their programs.

import { t } from "../messages/index.js";
import { radios } from "./controls.js";
import { perSession } from "./parts.js";

/** @typedef {keyof typeof LANGUAGES} Language */

export const LANGUAGES = { cpp: "C++", python: "Python", java: "Java" };

/** One choice serves every lesson, for as long as the page is open. */
export const languageChoice = perSession(() => ({ language: /** @type {Language} */ ("cpp") }));

/** @param {import("../state/session.js").Session} session @param {string} language */
export function setLanguage(session, language) {
  languageChoice(session).language = /** @type {Language} */ (language);
  session.changed();
}

/** @param {import("../state/session.js").Session} session */
export const languageRadios = (session) =>
  radios(
    () => t.programLanguage,
    Object.entries(LANGUAGES).map(([value, name]) => ({ value, label: () => name })),
    () => languageChoice(session).language,
    (language) => setLanguage(session, language),
  );
