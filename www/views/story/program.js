// The example program in the reader's languages, to read, copy or download.

import java from "../../../examples/Divide.java?raw";
import cpp from "../../../examples/divide.cpp?raw";
import python from "../../../examples/divide.py?raw";
import { translateComments } from "../../messages/comments.js";
import { t } from "../../messages/index.js";
import { changeDetector, html } from "../../ui/dom.js";
import { download } from "../../ui/hand-over.js";
import { languageChoice, languageRadios } from "../../ui/languages.js";
import { paragraphs } from "../../ui/parts.js";
import { copying } from "./copying.js";

const FILES = {
  cpp: { name: "divide.cpp", source: cpp },
  python: { name: "divide.py", source: python },
  java: { name: "Divide.java", source: java },
};

/** @param {import("../../state/session.js").Session} session */
export function createProgram(session) {
  const file = () => FILES[languageChoice(session).language];
  const hasChanged = changeDetector();
  let translated = "";
  function text() {
    if (hasChanged(file(), t)) translated = translateComments(file().source, t.comments);
    return translated;
  }

  function save() {
    // Without a byte order mark, Visual C++ reads a file in the system's code page. javac refuses one.
    const mark = file() === FILES.cpp && text() !== cpp ? "\ufeff" : "";
    download(new Blob([mark, text()]), file().name);
  }

  return html(
    "div",
    { class: "stack" },
    paragraphs(() => t.programNotes, "stack"),
    languageRadios(session),
    copying(
      session,
      () => t.copyProgram,
      text,
      () => ({ label: t.downloadProgram(file().name), run: save }),
    ),
    // It scrolls, which a keyboard must be able to do.
    html(
      "pre",
      { class: "listing", tabindex: 0, role: "group", "aria-label": () => t.theProgram },
      text,
    ),
  );
}
