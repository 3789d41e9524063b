// Copies the backtracking program as a whole file, in a language of the reader's choice.

import { programFile } from "../../../lib/lesson.js";
import java from "../../../src/lesson/search/templates/Tour.java.txt?raw";
import cpp from "../../../src/lesson/search/templates/tour.cpp.txt?raw";
import python from "../../../src/lesson/search/templates/tour.py.txt?raw";
import { translateComments } from "../../messages/comments.js";
import { t } from "../../messages/index.js";
import { button, select } from "../../ui/controls.js";
import { changeDetector, html, onRefresh } from "../../ui/dom.js";
import { copy } from "../../ui/hand-over.js";
import { LANGUAGES, languageChoice, setLanguage } from "../../ui/languages.js";
import "./copy.css";

const TEMPLATES = { cpp, python, java };

/**
 * @param {import("../../state/session.js").Session} session
 * @param {() => import("./runner.js").Runner} runner
 * @param {(line: import("../../../lib/lesson.js").Line | undefined) => string} commentOn As in C++.
 */
export function createCopy(session, runner, commentOn) {
  const width = () => runner().program?.unchecked;
  // Leaving out the bounds check is an experiment on the memory of C++.
  const hasChoice = () => width() === undefined;
  const language = () => (hasChoice() ? languageChoice(session).language : "cpp");

  /** @type {boolean | undefined} */
  let isCopied;
  async function run() {
    const opening = language() === "python" ? " #" : "//";
    const rows = programFile(TEMPLATES[language()], runner().request, width());
    const lines = rows.map(
      ({ text, line }) => `${text}${commentOn(line).replace("//", opening)}\n`,
    );
    isCopied = await copy(translateComments(lines.join(""), t.comments));
    session.changed();
  }

  /** The message covers a little of the program, so it does not stay. */
  function forget() {
    isCopied = undefined;
    session.changed();
  }

  const menu = select(
    session,
    () => t.programLanguage,
    Object.entries(LANGUAGES).map(([value, name]) => html("option", { value }, name)),
    language,
    (value) => setLanguage(session, value),
  );
  const control = html(
    "div",
    { class: "copy-program" },
    html("span", { class: "aside", "aria-live": "polite" }, () =>
      isCopied === undefined ? "" : isCopied ? t.copied : t.lesson.copyBlocked,
    ),
    button(
      session,
      () => ({ label: hasChoice() ? t.lesson.copy : `${t.lesson.copy} ${LANGUAGES.cpp}`, run }),
      { class: "quiet", onblur: forget },
    ),
    html("div", { shown: hasChoice }, menu),
  );
  const hasChanged = changeDetector();
  return onRefresh(control, () => {
    if (hasChanged(runner(), language(), t)) isCopied = undefined;
  });
}
