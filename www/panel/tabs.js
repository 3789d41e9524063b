// Chooses the view: a tab, and within a tab that has several, one of those.

import { t, wordView } from "../messages/index.js";
import { button } from "../stage/controls.js";
import { html, newId } from "../stage/dom.js";

/** @import { Session } from "../state/session.js" */

/** @param {Session} session @param {string} view */
const choose = (session, view) => view !== session.link.view && session.go({ view });

/** @param {Session} session */
export function createTabs(session) {
  const { views } = session;
  const present = () => views[session.link.view].tab;
  /** The view that each tab opens: its first, or the one that it last showed. */
  const latest = new Map(
    Object.keys(views)
      .reverse()
      .map((name) => [views[name].tab, name]),
  );
  session.addEventListener("change", () => latest.set(present(), session.link.view));

  const tabs = [...latest.keys()].reverse().map((tab) =>
    button(
      session,
      () => ({ label: t.tabs[tab], run: () => choose(session, latest.get(tab) ?? "tour") }),
      {
        role: "tab",
        "aria-selected": () => tab === present(),
      },
    ),
  );

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!turn || event.altKey) return;
    event.preventDefault();
    tabs.at((tabs.findIndex((tab) => tab === event.target) + turn) % tabs.length)?.focus();
  }

  return html(
    "nav",
    { "aria-label": () => t.viewsLabel },
    html("div", { class: "tabs", role: "tablist", onkeydown }, ...tabs),
  );
}

/** The views of the present tab, if it has several. @param {Session} session */
export function createChoices(session) {
  const names = Object.keys(session.views);
  const isInTab = (/** @type {string} */ name) =>
    session.views[name].tab === session.views[session.link.view].tab;
  const group = newId();
  const choices = names.map((name) =>
    html(
      "label",
      { shown: () => isInTab(name) },
      html("input", {
        type: "radio",
        name: group,
        checked: () => name === (session.opening ?? session.link.view),
        onchange: () => choose(session, name),
      }),
      html("span", {}, () => wordView(name).name),
    ),
  );
  return html(
    "fieldset",
    { shown: () => names.filter(isInTab).length > 1, class: "choices" },
    html("legend", { class: "unseen" }, () => t.method),
    ...choices,
  );
}
