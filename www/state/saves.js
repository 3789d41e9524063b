// What this browser remembers. docs/formats.md has the stored form.
//
// Other tabs write to the same storage, so every change begins from what is stored at that moment.

/** @typedef {{ theme?: string, lang?: string, games?: unknown, puzzles?: unknown, run?: { last?: string, days?: number }, hasPickedStart?: boolean }} Saved */

const KEY = "knights-tour";

/** What could not be stored. It still holds until the page is closed. @type {Saved | undefined} */
export let unsaved;

/** @returns {Saved} */
export function saved() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}"), ...unsaved };
  } catch {
    return { ...unsaved };
  }
}

/** @param {Saved} changes */
export function save(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...saved(), ...changes, version: 1 }));
    unsaved = undefined;
  } catch {
    unsaved = { ...unsaved, ...changes };
  }
}

/** What this tab has kept under a name, for after a reload. @param {string} name */
export function tabItem(name) {
  try {
    return sessionStorage.getItem(KEY + name) ?? "";
  } catch {
    return "";
  }
}

/** Says whether there was room. If not, the earlier text is gone too. @param {string} name @param {string} text */
export function keepInTab(name, text) {
  try {
    sessionStorage.removeItem(KEY + name);
    sessionStorage.setItem(KEY + name, text);
    return true;
  } catch {
    return false;
  }
}
