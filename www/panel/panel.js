// What comes after the board: the view's own controls, its notice, and the folds.

import { loadAll } from "../../lib/load.js";
import { fetchWords, t } from "../messages/index.js";
import { unsaved } from "../state/saves.js";
import { button } from "../ui/controls.js";
import { holding, html, refresh, repeat } from "../ui/dom.js";
import { fold } from "../ui/parts.js";
import { createExportMenu } from "./export-menu.js";
import { createNotice } from "./notice.js";
import { createOptions } from "./options.js";

/** The facts are fetched, and counted, only while they are looked at. @param {import("../state/session.js").Session} session */
function factsFold(session) {
  function tour() {
    const route = session.shown.whole?.route;
    return route && route.length === route.total ? route : undefined;
  }
  const facts = html("div");
  const leads = repeat(
    html("div", { class: "leads" }),
    () => session.shown.leads ?? [],
    (lead) => button(session, lead),
  );
  const details = fold(() => t.factsTitle, html("div", {}, leads, facts), {
    shown: () => Boolean(tour()),
  });
  details.addEventListener("toggle", async () => {
    try {
      const [{ createFacts }] = await Promise.all([
        import("./facts.js"),
        fetchWords("facts"),
        loadAll(),
      ]);
      if (!facts.firstChild)
        facts.append(createFacts(session, () => (details.open ? tour() : undefined)));
      refresh(facts);
    } catch {
      session.loadFailed = true;
    }
    session.changed();
  });
  return details;
}

/** @param {import("../state/session.js").Session} session @param {import("../export/exporter.js").Exporter} exporter */
export function createPanel(session, exporter) {
  function isVarietyUnused() {
    const { request, view } = session.link;
    const { settings = [], hasOwnBoard } = session.views[view];
    const chosen = /** @type {const} */ (["seed", "symmetry", "pattern", "weave"]).filter(
      (name) => request[name] !== undefined,
    );
    return !hasOwnBoard && chosen.some((name) => !settings.includes(name));
  }

  return html(
    "aside",
    { "aria-label": () => t.panel },
    html("p", { shown: isVarietyUnused, class: "aside after" }, () => t.varietyUnused),
    holding(html("div", { class: "own" }), () => session.view.panel),
    createNotice(session),
    html(
      "div",
      { class: "folds" },
      fold(() => t.options, createOptions(session)),
      fold(() => t.export, createExportMenu(exporter)),
      factsFold(session),
    ),
    html("p", { class: "aside", "aria-live": "polite" }, () => (unsaved ? t.storageBlocked : "")),
  );
}
