// What a student needs beside the story to write the program and a report, a fold for each.

import { t } from "../../messages/index.js";
import { holding, html } from "../../ui/dom.js";
import { fold } from "../../ui/parts.js";
import { createBases } from "./bases.js";
import { createJoins } from "./joins.js";
import { createProgram } from "./program.js";
import { createSources } from "./sources.js";
import "./reference.css";

/** @param {import("../../state/session.js").Session} session */
export function createReference(session) {
  /** @param {() => string} title @param {(of: typeof session) => HTMLElement} create Called when it is first unfolded. */
  function section(title, create) {
    /** @type {HTMLElement | undefined} */
    let made;
    const content = holding(html("div"), () => (made ??= create(session)));
    // Stages differ in height, and would move the section while it is being read.
    const pause = () => details.open && session.act((player) => player.playing && player.toggle());
    /** @type {HTMLDetailsElement} */
    const details = fold(title, content, { ontoggle: pause });
    return details;
  }
  return html(
    "div",
    { class: "reference folds" },
    section(() => t.writeIt, createProgram),
    section(() => t.threeJoins, createJoins),
    section(() => t.findingBases, createBases),
    section(() => t.sources, createSources),
  );
}
