// The facts about the tour that is shown. It is fetched when its fold is first opened.

import "./facts.css";
import { MOST_WITH_FACTS } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { KNIGHT_OUTLINE } from "../stage/draw/figure.js";
import { counters } from "../ui/controls.js";
import { changeDetector, html, onRefresh, repeat, svg } from "../ui/dom.js";
import { Job } from "../worker/job.js";
import { JOBS } from "../worker/jobs.js";

/** @import { Facts, Route } from "../../lib/solver.js" */

/** More would hold up a frame. */
const MOST_SQUARES_AT_ONCE = 20_000n;

/** @param {bigint[]} sums */
function rangeOf(sums) {
  const sorted = BigUint64Array.from(sums).sort();
  return t.sumRange(sorted[0], sorted[sums.length - 1]);
}

/** Names and values. @param {Facts} facts */
function linesOf(facts) {
  const { turns, angles, crossings, magic, semiMagic, rowSums, columnSums, diagonalSums } = facts;
  const symmetries = Object.entries(t.symmetriesFound).filter(([name]) => Reflect.get(facts, name));
  const byAngle = angles.filter(([, times]) => times).map((angle) => t.angle(...angle));
  return [
    [t.factNames.turns, `${turns} (${byAngle.join(" · ")})`.replace(" ()", "")],
    [t.factNames.crossings, String(crossings)],
    [t.factNames.symmetry, symmetries.map(([, words]) => words).join(" · ") || t.noSymmetryFound],
    [t.factNames.magic, t.magicKinds[magic ? "magic" : semiMagic ? "semiMagic" : "none"]],
    [t.sumNames.rows, rangeOf(rowSums)],
    [t.sumNames.cols, rangeOf(columnSums)],
    ...(diagonalSums ? [[t.sumNames.diagonals, diagonalSums.join(" · ")]] : []),
  ];
}

/** Each move's count, where that move leads from a knight in the middle. @param {() => Facts["moves"][number][]} moves */
function movesRoundKnight(moves) {
  const knight = svg(
    "svg",
    { viewBox: "-50 -50 100 100", "aria-hidden": true },
    svg("path", { d: KNIGHT_OUTLINE }),
  );
  const list = repeat(html("ul"), moves, (move) => {
    const name = html("span", { class: "unseen" }, () => `${t.moveName(...move()[0])}: `);
    const item = html(
      "li",
      {},
      name,
      html("span", {}, () => String(move()[1])),
    );
    item.style.gridArea = move()[0]
      .map((offset) => offset + 3)
      .join("/");
    return item;
  });
  return html(
    "figure",
    { class: "moves" },
    html("figcaption", {}, () => t.movesUsed),
    html("div", {}, knight, list),
  );
}

/** @param {import("../state/session.js").Session} session @param {() => Route | undefined} tour Nothing while the fold is shut. */
export function createFacts(session, tour) {
  const job = new Job(session.signal, () => session.changed());
  const hasChanged = changeDetector();
  /** @type {Facts | undefined} */
  let facts;

  function count() {
    const route = tour();
    if (!route || !hasChanged(route)) return;
    job.cancel();
    facts = undefined;
    if (route.length > MOST_WITH_FACTS) return;
    /** @type {Parameters<typeof JOBS.facts>} */
    const args = [route.size, route.squares(1, route.length)];
    if (route.length <= MOST_SQUARES_AT_ONCE) facts = JOBS.facts(...args);
    else
      job.run("facts", args, (counted) => {
        facts = counted;
      });
  }

  const isTooLong = () => (tour()?.length ?? 0n) > MOST_WITH_FACTS;
  const trouble = () =>
    job.isRunning ? t.countingFacts : isTooLong() ? t.factsLimit(MOST_WITH_FACTS) : t.workFailed;
  const lines = counters(() => (facts ? linesOf(facts) : []));
  return onRefresh(
    html(
      "div",
      {},
      html("p", { shown: () => !facts, class: "aside" }, trouble),
      html(
        "div",
        { shown: () => Boolean(facts), class: "facts" },
        lines,
        movesRoundKnight(() => facts?.moves ?? []),
      ),
    ),
    count,
  );
}
