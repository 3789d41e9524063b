// The title, and the switches for language and theme.

import { chooseLanguage, language, t } from "../messages/index.js";
import { save, saved } from "../state/saves.js";
import { button, iconButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";

/** Keeps the document in its theme and language, and gives the function that applies a change. @param {import("../state/session.js").Session} session */
export function followTheme(session) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  function apply() {
    const { theme } = saved();
    session.dark = theme === "dark" || (theme !== "light" && prefersDark.matches);
    document.documentElement.lang = t.languageTag;
    document.documentElement.dataset.theme = session.dark ? "dark" : "light";
    document.title = t.title;
    session.changed();
  }

  prefersDark.addEventListener("change", apply);
  apply();
  return apply;
}

/** @param {import("../state/session.js").Session} session @param {{ lang?: string }} visit The language that its link asked for. */
export function createHeader(session, visit) {
  const apply = followTheme(session);

  async function switchLanguage() {
    save({ lang: language === "en" ? "zh" : "en" });
    visit.lang = undefined;
    await chooseLanguage().catch(() => Object.assign(session, { loadFailed: true }));
    apply();
  }

  function switchTheme() {
    save({ theme: session.dark ? "light" : "dark" });
    apply();
  }

  return html(
    "header",
    {},
    html("h1", {}, () => t.title),
    button(session, () => ({ label: t.otherLanguage, run: switchLanguage }), {
      class: "quiet",
      lang: () => t.otherLanguageTag,
    }),
    iconButton(
      session,
      () => "darkTheme",
      () => ({ label: t.darkTheme, run: switchTheme }),
      { class: "icon theme", "aria-pressed": () => session.dark },
    ),
  );
}
