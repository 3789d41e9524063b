// The switches for language and theme, and putting both into effect.

import { all, byId, changeDetector, onPress, setAttribute, setName, setText } from "../dom.js";
import { chooseLanguage, language, t } from "../messages/index.js";
import { isBlocked, save } from "../saved.js";
import { isDark, prefersDark } from "../theme.js";

function translate() {
  const word = (/** @type {string | undefined} */ key) =>
    String(t[/** @type {keyof typeof t} */ (key)]);
  document.documentElement.lang = t.languageTag;
  document.title = t.title;
  for (const element of all("[data-text]")) setText(element, word(element.dataset.text));
  for (const element of all("[data-name]")) setName(element, word(element.dataset.name));
  setText(byId("language"), t.otherLanguage);
  byId("language").lang = t.otherLanguageTag;
}

/** @param {import("../session.js").Session} session */
export function createAppearance(session) {
  const hasChanged = changeDetector();
  onPress(byId("language"), () => {
    const lang = language === "en" ? "zh" : "en";
    save({ lang });
    session.adjust({ lang });
  });
  onPress(byId("theme"), () => {
    save({ theme: isDark() ? "light" : "dark" });
    session.redraw();
  });
  prefersDark.addEventListener("change", session.redraw);

  return function render() {
    chooseLanguage(session.address.lang);
    if (hasChanged(language)) translate();
    setAttribute(document.documentElement, "data-theme", isDark() ? "dark" : "light");
    setAttribute(byId("theme"), "aria-pressed", isDark());
    setText(byId("storage-note"), isBlocked ? t.storageBlocked : "");
  };
}
