// The board during a search: the knight, its moves, and what has gone wrong.

import { Route } from "../../../lib/solver.js";
import { endMarks, tintsOf } from "../../answer/proof.js";
import { t } from "../../messages/index.js";
import { sameSquare, squareOf } from "../../state/squares.js";

/** @import { Outlook } from "../../../lib/lesson.js" */
/** @import { Mark, Scene } from "../../state/view.js" */
/** @import { Runner } from "./runner.js" */

/** Each move that stays on the board has its number, and the one that is being tried has a box. @param {Runner} runner @returns {Mark[]} */
function numberedMoves({ moment: { moves, index, candidates } }) {
  return moves.flatMap(({ name, row, col, state }, i) => {
    if (state === "off") return [];
    const [square, text] = [{ row, col }, String(name)];
    const isOpen = candidates.some((candidate) => sameSquare(candidate.square, square));
    const isNext = sameSquare(candidates[0]?.square, square);
    /** @type {Mark} */
    const number = isOpen
      ? { kind: "offer", square, text, ink: isNext ? "accent" : "good" }
      : { kind: "badge", square, text, ink: state === "tried" ? "bad" : "muted" };
    return i === index ? [{ kind: "box", square, ink: "accent" }, number] : [number];
  });
}

/** @param {Runner} runner @returns {Mark[]} */
const countedMoves = ({ moment }) =>
  moment.candidates.map(({ square, onward, finishes }, i) => ({
    kind: "offer",
    square,
    ink: i === 0 ? "accent" : "muted",
    text: `${onward}${finishes ? "+1" : ""}`,
  }));

/** @param {Runner} runner @returns {Mark[]} */
function deadEnd({ moment: { stuck, candidates }, request, route }) {
  if (stuck?.kind === "stranded")
    return [{ kind: "ring", square: stuck.square, ink: "bad", text: t.lesson.strandedMark }];
  if (stuck)
    return [
      { kind: "ring", square: request.start, ink: "bad", text: t.lesson.cutOffMark, below: true },
    ];
  return candidates.length > 0
    ? []
    : [{ kind: "box", square: squareOf(route, route.length), ink: "bad" }];
}

/** The squares that a test without a bounds check reads in place of cells off the board. @param {Runner} runner @returns {Mark[]} */
const wrappedReads = ({ moment, route }) =>
  moment.moves.flatMap(({ state, cell }) =>
    state === "off" && cell?.kind === "square"
      ? [
          { kind: "dashes", square: squareOf(route, route.length), to: cell.square, ink: "bad" },
          { kind: "box", square: cell.square, ink: "bad" },
        ]
      : [],
  );

/** The route with a proof's squares tinted. It is kept, as a new route is painted afresh. @type {WeakMap<Outlook, { plain: Route, tinted: Route }>} */
const tintedRoutes = new WeakMap();

/** @param {Runner} runner @param {Outlook & { kind: "lost" }} lost */
function withProof({ request, route, squares }, lost) {
  if (!lost.proof) return route;
  const kept = tintedRoutes.get(lost);
  if (kept?.plain === route) return kept.tinted;
  const tinted = Route.listed(request, squares, { tints: tintsOf(request, lost.proof) });
  tintedRoutes.set(lost, { plain: route, tinted });
  return tinted;
}

/** The rule of the search, and a key to its moves. @param {Runner} runner @returns {import("../../state/view.js").Shown["guide"]} */
export function searchGuide({ program }) {
  const { states, inOrder, next } = t.lesson;
  if (!program) return [{ text: t.views.warnsdorff.about }];
  return [
    { text: inOrder },
    { text: next, ink: "accent" },
    { text: states.free, ink: "good" },
    { text: states.tried, ink: "bad" },
    { text: states.taken, ink: "muted" },
  ];
}

/** @param {Runner} runner @param {Outlook | undefined} outlook @returns {Scene} */
export function searchScene(runner, outlook) {
  const { route, request, moment, isFullSpeed, hop } = runner;
  const { length } = route;
  const to = squareOf(route, length);
  const from = moment.left ?? route.squareAt(length - 1n) ?? to;
  const isRetreat = Boolean(moment.left);
  /** @type {Mark[]} */
  const marks = [{ kind: "ring", square: request.start, ink: "accent" }, ...endMarks(request)];
  const lost =
    outlook?.kind === "lost" && sameSquare(route.squareAt(outlook.step), outlook.square) && outlook;
  if (lost) {
    for (const step of lost.cutOffBy ?? [])
      marks.push({ kind: "box", square: route.squareAt(step) ?? lost.square, ink: "bad" });
    marks.push({ kind: "ring", square: lost.square, ink: "bad", text: t.lesson.lostMark });
  }
  if (!isFullSpeed) marks.push(...wrappedReads(runner));
  if (!isFullSpeed && runner.canGoOn) {
    if (moment.left) marks.push({ kind: "cross", square: moment.left, ink: "bad" });
    if (hop === 1 && moment.line !== "done") marks.push(...deadEnd(runner));
    marks.push(...(runner.program ? numberedMoves(runner) : countedMoves(runner)));
  }
  return {
    route: lost ? withProof(runner, lost) : route,
    reached: length - BigInt(hop < 1 && !isRetreat),
    marks,
    knight: { from, to, hop, isRetreat, step: length },
  };
}
