// The works that the lesson rests on, as a report would cite them.

import { t } from "../../messages/index.js";
import { html } from "../../ui/dom.js";
import { copying } from "./copying.js";

/**
 * An article, or else a book.
 * @typedef {{ surname: string, initials: string[], title: string, year: number } & (
 *   | { journal: string, volume: number, issue: number, pages: number[], doi: string }
 *   | { place: string, publisher: string }
 * )} Work
 */

/** In the order of `t.sourceGives`. @type {Work[]} */
const WORKS = [
  {
    surname: "Parberry",
    initials: ["I"],
    title: "An efficient algorithm for the Knight's tour problem",
    year: 1997,
    journal: "Discrete Applied Mathematics",
    volume: 73,
    issue: 3,
    pages: [251, 260],
    doi: "10.1016/S0166-218X(96)00010-8",
  },
  {
    surname: "Schwenk",
    initials: ["A", "J"],
    title: "Which rectangular chessboards have a knight's tour?",
    year: 1991,
    journal: "Mathematics Magazine",
    volume: 64,
    issue: 5,
    pages: [325, 332],
    doi: "10.1080/0025570X.1991.11977627",
  },
  {
    surname: "von Warnsdorf",
    initials: ["H", "C"],
    title: "Des Rösselsprunges einfachste und allgemeinste Lösung",
    year: 1823,
    place: "Schmalkalden",
    publisher: "Varnhagen",
  },
];

/** @param {import("../../state/session.js").Session} session */
export function createSources(session) {
  const items = WORKS.map((work, i) => {
    const citation = () => t.citation(work);
    const link = "doi" in work && { href: `https://doi.org/${work.doi}`, target: "_blank" };
    return html(
      "li",
      {},
      link ? html("a", link, citation) : html("span", {}, citation),
      html("p", { class: "aside" }, () => t.sourceGives[i]),
    );
  });
  return html(
    "div",
    { class: "stack" },
    html("ol", { class: "sources stack", "aria-label": () => t.sources }, ...items),
    html("p", {}, () => t.ownWork),
    copying(
      session,
      () => t.copySources,
      () => WORKS.map((work, i) => `[${i + 1}] ${t.citation(work)}\n`).join(""),
    ),
  );
}
