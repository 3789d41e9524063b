// The panels of the two searches. Each is made once and shows whichever search is open, so that an
// experiment, which opens another search, keeps the focus and what was unfolded.

import { t } from "../../messages/index.js";
import { html } from "../../ui/dom.js";
import { openSwitch } from "../../ui/open-switch.js";
import { fold, perSession } from "../../ui/parts.js";
import { createBounds } from "./bounds.js";
import { createCures } from "./cures.js";
import { choiceOf, createChoice, createOutlook } from "./outlook.js";
import { createProgram, litLine } from "./program.js";
import { createTree } from "./tree.js";
import "./panel.css";

/** @import { Session } from "../../state/session.js" */
/** @typedef {{ runner: import("./runner.js").Runner, diagnosis: import("./diagnosis.js").Diagnosis }} Lesson */

/** @param {Session} session @param {() => Lesson} lesson */
function backtrackingPanel(session, lesson) {
  const runner = () => lesson().runner;
  const cures = fold(
    () => t.lesson.cures,
    createCures(session, () => runner().request),
  );
  function showCures() {
    cures.open = true;
    cures.querySelector("summary")?.focus();
  }
  return html(
    "div",
    { class: "parts" },
    createProgram(session, runner),
    openSwitch(session),
    createOutlook(session, lesson, () => ({ label: t.lesson.showCures, run: showCures })),
    html(
      "div",
      { class: "folds lesson" },
      fold(() => t.lesson.tree, createTree(lesson)),
      cures,
      fold(() => t.lesson.bounds, createBounds(session, runner)),
    ),
  );
}

/** @param {Session} session @param {() => Lesson} lesson */
const warnsdorffPanel = (session, lesson) =>
  html(
    "div",
    { class: "parts" },
    openSwitch(session),
    createChoice(session, lesson),
    createOutlook(session, lesson, () => false),
  );

/** @type {WeakMap<Session, Lesson>} */
const lessons = new WeakMap();
const [backtracking, warnsdorff] = [backtrackingPanel, warnsdorffPanel].map((create) =>
  perSession((session) => create(session, () => /** @type {Lesson} */ (lessons.get(session)))),
);

/** The panel for a lesson's method, which shows that lesson from now on. @param {Session} session @param {Lesson} lesson */
export function panelFor(session, lesson) {
  lessons.set(session, lesson);
  return (lesson.runner.program ? backtracking : warnsdorff)(session);
}

/** The lit line of the program, or else the rule's choice. @param {Session} session @param {Lesson["runner"]} runner */
export function createExcerpt(session, runner) {
  if (runner.program) {
    const code = html("code", {}, () => litLine(session, runner).code);
    return html(
      "div",
      {},
      code,
      html("p", {}, () => litLine(session, runner).text),
    );
  }
  const ended = () => ({ title: runner.outcome, text: [""] });
  const choice = () => (runner.canGoOn ? choiceOf(session, runner) : ended());
  const why = () => choice().text[0] || "";
  return html(
    "div",
    {},
    html("b", {}, () => choice().title),
    html("p", {}, why),
  );
}
