// Chooses the view: a tab, and within a tab that has several, one of those.

import { t, wordView } from "../messages/index.js";
import { isDrawn } from "../state/request.js";
import { button, radios } from "../ui/controls.js";
import { html } from "../ui/dom.js";

/** @import { Session } from "../state/session.js" */

/** @param {Session} session @param {string} view */
const choose = (session, view) => view !== session.link.view && session.go({ view });

/** @param {Session} session */
export function createTabs(session) {
  const { views } = session;
  const present = () => views[session.link.view].tab;
  /** The view that each tab last showed. @type {Map<string, string>} */
  const latest = new Map();
  session.addEventListener("change", () => latest.set(present(), session.link.view));

  /** @param {(typeof views)[string]["tab"]} tab */
  function open(tab) {
    // Within a tab, its own button leads back from a view that is not in its list.
    const leadsBack = tab === present() && views[session.link.view].isUnlisted;
    const inTab = Object.keys(views).filter((name) => views[name].tab === tab);
    if (!leadsBack) inTab.unshift(latest.get(tab) ?? inTab[0]);
    const suits = (/** @type {string} */ name) =>
      !(views[name].needsRectangle && isDrawn(session.link.request));
    choose(session, inTab.find(suits) ?? inTab[0]);
  }

  const tabs = [...new Set(Object.values(views).map(({ tab }) => tab))].map((tab) =>
    button(session, () => ({ label: t.tabs[tab], run: () => open(tab) }), {
      role: "tab",
      "aria-selected": () => tab === present(),
    }),
  );

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!turn || event.altKey) return;
    event.preventDefault();
    tabs
      .at((tabs.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + turn) % tabs.length)
      ?.focus();
  }

  return html(
    "nav",
    { "aria-label": () => t.viewsLabel },
    html("div", { class: "tabs", role: "tablist", onkeydown }, ...tabs),
  );
}

/** The views of the present tab, if it has several. @param {Session} session */
export function createChoices(session) {
  const { views } = session;
  const names = Object.keys(views).filter((name) => !views[name].isUnlisted);
  const isInTab = (/** @type {string} */ name) => views[name].tab === views[session.link.view].tab;
  return radios(
    () => (views[session.link.view].tab === "methods" ? t.method : t.viewsLabel),
    names.map((value) => ({
      value,
      label: () => wordView(value).name,
      shown: () => isInTab(value),
    })),
    () => session.opening ?? session.link.view,
    (view) => choose(session, view),
    {
      shown: () => names.filter(isInTab).length > 1,
      "data-tab": () => views[session.link.view].tab,
    },
  );
}
