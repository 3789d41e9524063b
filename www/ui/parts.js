// What the panels of several views are made of.

import { t } from "../messages/index.js";
import { button } from "./controls.js";
import { html, refresh, repeat, withCounts } from "./dom.js";

/** @import { Properties } from "./dom.js" */
/** @import { Session } from "../state/session.js" */

/** Something that outlives its views: it is made when a session first asks for it. @template T @param {(session: Session) => T} make */
export function perSession(make) {
  /** @type {WeakMap<Session, T>} */
  const made = new WeakMap();
  return (/** @type {Session} */ session) => {
    const own = made.get(session) ?? make(session);
    made.set(session, own);
    return own;
  };
}

/** @param {() => (string | false | undefined)[]} texts Only the strings are shown. @param {string} [name] A class. */
export const paragraphs = (texts, name) =>
  repeat(
    html("div", { class: name }),
    () => texts().filter((text) => typeof text === "string"),
    (text) => html("p", {}, withCounts(text)),
  );

/** A section that does no work until it is unfolded. @param {() => string} title @param {HTMLElement} content @param {Properties} [properties] */
export function fold(title, content, properties) {
  const inside = html("div", { shown: () => details.open }, content);
  /** @type {HTMLDetailsElement} */
  const details = html("details", properties, html("summary", {}, title), inside);
  details.addEventListener("toggle", () => refresh(details));
  return details;
}

/** A text field with its message below it. @param {{ field: HTMLElement, error: HTMLElement }} parts @param {boolean | (() => boolean)} [shown] */
export const withError = ({ field, error }, shown = true) => html("div", { shown }, field, error);

/** What a text field's `apply` throws to refuse a text in the page's own words. @param {() => string} words */
export const refusal = (words) => Object.assign(new Error(), { kind: "badText", toString: words });

/** A progress bar with its Cancel. @param {Session} session @param {() => boolean} shown @param {() => unknown} cancel @param {Properties} bar */
export const progressBar = (session, shown, cancel, bar) =>
  html(
    "div",
    { shown, class: "work" },
    html("progress", bar),
    button(session, () => ({ label: t.cancel, run: cancel })),
  );
