// What comes before the board: the view's method and sentence, the size and the start, and whatever
// is wrong with those, with a shape or with the link. Such messages lie over the board's edge.

import { t, wordRefusal, wordView } from "../messages/index.js";
import { Shaper } from "../shapes/shaper.js";
import { iconButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { progressBar } from "../ui/parts.js";
import { createFields } from "./fields.js";
import { createChoices } from "./tabs.js";

/** @import { Session } from "../state/session.js" */

/** @param {import("../state/link.js").Problem} problem */
function wordProblem({ name, refusal }) {
  if (refusal) return t.inLink + wordRefusal(refusal);
  const isInFile = name === "holes" && location.search.includes("holes=file");
  return isInFile ? t.holesInFile : t.badParameter(name);
}

/** @param {import("../state/request.js").Misfit} misfit */
function wordTurnedOff({ name, refusal }) {
  if (name === "pattern") return t.patternOff(wordRefusal(refusal));
  return refusal.kind === "noQuarterTurn" ? t.quarterTurnOff : t.symmetryOff;
}

/** What the page could not open, make or keep. @param {Session} session @param {Shaper} shaper */
function createAlert(session, shaper) {
  const leftOut = () => [
    ...session.problems.map(wordProblem),
    ...session.turnedOff.map(wordTurnedOff),
  ];
  const text = () =>
    session.loadFailed
      ? t.loadFailed
      : (shaper.trouble?.() ?? shaper.job.failure ?? leftOut().join(" "));
  function run() {
    Object.assign(session, { problems: [], turnedOff: [], loadFailed: false });
    shaper.cancel();
  }
  return html(
    "div",
    { class: "alert" },
    html("p", { class: "error", role: "alert" }, text),
    iconButton(
      session,
      () => "close",
      () => text() !== "" && { label: t.dismiss, run },
    ),
  );
}

/** @param {Session} session */
export function createSetup(session) {
  const { element, errors } = createFields(session);
  const shaper = Shaper.of(session);
  const alerts = [
    ...errors,
    createAlert(session, shaper),
    progressBar(
      session,
      () => shaper.job.isRunning,
      () => shaper.cancel(),
      { "aria-label": () => t.trimming },
    ),
  ];
  return html(
    "section",
    { class: "setup", "aria-label": () => t.setup },
    createChoices(session),
    html("p", { class: "about" }, () => wordView(session.link.view).about),
    element,
    html("div", { class: "alerts" }, html("div", {}, ...alerts)),
  );
}
