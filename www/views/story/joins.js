// The three joins side by side, each taken from the real construction of the smallest board that has it.

import { Route } from "../../../lib/solver.js";
import { t } from "../../messages/index.js";
import { CORNER, sizeText } from "../../state/squares.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { paragraphs } from "../../ui/parts.js";
import { diagram } from "./diagram.js";
import { formula, kindOf, lettered } from "./letters.js";

/** @import { Size, Square } from "../../../lib/solver.js" */
/** @import { Session } from "../../state/session.js" */

const BOARDS = [
  { rows: 12, cols: 12 },
  { rows: 6, cols: 12 },
  { rows: 12, cols: 6 },
];
/** On each of these boards, the stage that shows its one join. */
const JOIN_STAGE = 4n;
/** The squares across a drawing. */
const SIDE = 6;

/** @param {Session} session @param {Size} size */
function createJoin(session, size) {
  const [join] = Route.solve({ size }).story().levels[0].shown;
  const { squares, cuts, links } = lettered(join);
  const words = () => t.joinKinds[kindOf(join)];
  const [top, left] = [join.meeting.row, join.meeting.col].map((at) => Math.max(0, at - SIDE / 2));
  const inside = (/** @type {Square} */ { row, col }) => ({ row: row - top, col: col - left });

  const drawing = diagram(() => t.joinCaption(cuts, links), {
    size: { rows: SIDE, cols: SIDE },
    meeting: inside(join.meeting),
    cuts: join.cuts.map((edge) => edge.map(inside)),
    links: join.links.map((edge) => edge.map(inside)),
    labels: squares.map(({ letter, square }) => ({
      square: inside(square),
      text: letter,
      isMarked: true,
    })),
  });
  const rows = join.cuts.map((_, part) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, () => words().parts[part]),
      ...squares
        .slice(2 * part, 2 * part + 2)
        .map(({ letter, square }) => html("td", {}, `${letter} ${formula(join, square)}`)),
    ),
  );
  function watch() {
    session.go({ size, start: CORNER }, { step: JOIN_STAGE });
    // The story that was asked for begins far above this button.
    scrollTo(0, 0);
  }
  return html(
    "section",
    { class: "illustrated", "aria-label": () => words().name },
    html("h2", {}, () => words().name),
    drawing,
    html(
      "div",
      { class: "stack" },
      html("table", {}, html("tbody", {}, ...rows)),
      html("p", {}, () => t.joinEdges(cuts, links)),
      button(session, () => ({ label: t.watchOn(sizeText(size)), run: watch })),
    ),
  );
}

/** @param {Session} session */
export const createJoins = (session) =>
  html(
    "div",
    { class: "stack" },
    paragraphs(() => t.joinsNotes, "stack"),
    ...BOARDS.map((size) => createJoin(session, size)),
  );
