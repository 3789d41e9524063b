// What this browser remembers between visits. docs/formats.md has the stored form.

/** @typedef {{ theme?: string, lang?: string, games?: string[] }} Saved */

const KEY = "knights-tour";

/** @returns {Saved} */
function load() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const saved = load();

/** Whether something could not be saved. It still holds until the page is closed. */
export let isBlocked = false;

/** @param {Saved} changes */
export function save(changes) {
  Object.assign(saved, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...load(), ...changes, version: 1 }));
  } catch {
    isBlocked = true;
  }
}

/** The checker's text, kept for this tab only so that a reload does not lose it. @param {string} [text] Replaces it. */
export function draft(text) {
  try {
    if (text !== undefined) sessionStorage.setItem(KEY, text);
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}
