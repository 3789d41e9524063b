// How the example program finds a base board, and the nine that it finds.

import printed from "../../../examples/base-boards.txt?raw";
import { t } from "../../messages/index.js";
import { sameSquare, sizeText, squareText } from "../../state/squares.js";
import { select } from "../../ui/controls.js";
import { holding, html, repeat } from "../../ui/dom.js";
import { languageChoice, languageRadios } from "../../ui/languages.js";
import { paragraphs } from "../../ui/parts.js";
import { copying } from "./copying.js";
import { diagram } from "./diagram.js";

/** @import { Size, Square } from "../../../lib/solver.js" */
/** @import { Language } from "../../ui/languages.js" */
/** @typedef {{ size: Size, steps: string[][] }} Base */

/** @type {Base[]} */
const BASES = printed.split("\n\n").map((table) => {
  const lines = table.trim().split("\n");
  const steps = lines.map((line) => line.trim().split(/ +/));
  return { size: { rows: steps.length, cols: steps[0].length }, steps };
});

/** The six edges, in the example program's order. @param {Size} size @returns {Square[][]} */
function neededEdges({ rows, cols }) {
  const [bottom, right] = [rows - 1, cols - 1];
  return [
    [1, 0, 0, 2],
    [1, 0, 3, 1],
    [0, 1, 1, 3],
    [0, right - 1, 2, right],
    [bottom - 1, 0, bottom, 2],
    [bottom - 1, right, bottom, right - 2],
  ].map(([row, col, toRow, toCol]) => [
    { row, col },
    { row: toRow, col: toCol },
  ]);
}

/** A base board as a constant of a program. @param {Base} base @param {Language} language */
function declaration({ size: { rows, cols }, steps }, language) {
  const name = `BASE_${rows}x${cols}`;
  const width = String(rows * cols).length;
  const [open, close] = language === "python" ? "[]" : "{}";
  const lines = steps.map((row) => row.map((step) => step.padStart(width)).join(", "));
  const table = `${open}\n${lines.map((line) => `    ${open}${line}${close},\n`).join("")}${close}`;
  return {
    cpp: `const int ${name}[${rows}][${cols}] = ${table};\n`,
    python: `${name} = ${table}\n`,
    java: `static final int[][] ${name} = ${table};\n`,
  }[language];
}

/** @param {Base} base */
function illustration({ size, steps }) {
  const cuts = neededEdges(size);
  const labels = steps.flatMap((line, row) =>
    line.map((text, col) => {
      const square = { row, col };
      return { square, text, isMarked: cuts.flat().some((end) => sameSquare(end, square)) };
    }),
  );
  const items = cuts.map((edge, i) =>
    html("li", {}, () => {
      const name = edge.map((end) => `(${squareText(end)})`).join("–");
      const ends = edge.map(({ row, col }) => Number(steps[row][col]));
      return t.neededFor(t.edgeWithSteps(name, ends), t.edgeUses[i]);
    }),
  );
  return html(
    "div",
    { class: "illustrated base" },
    diagram(() => t.baseDrawing(sizeText(size)), { size, cuts, labels }),
    html("ul", { "aria-label": () => t.sixEdges }, ...items),
  );
}

/** @param {import("../../state/session.js").Session} session */
export function createBases(session) {
  let chosen = 0;
  /** Each is drawn when it is first shown. @type {HTMLElement[]} */
  const drawn = [];
  const menu = select(
    session,
    () => t.baseBoard,
    BASES.map(({ size }, i) => html("option", { value: i }, sizeText(size))),
    () => String(chosen),
    (value) => (chosen = Number(value)),
  );
  const code = repeat(
    html("ol", { class: "listing pseudo", "aria-label": () => t.searchForBase }),
    () => t.searchCode,
    (line) => html("li", { class: "line" }, line),
  );
  return html(
    "div",
    { class: "stack" },
    paragraphs(() => t.basesNotes, "stack"),
    code,
    html("p", {}, () => t.basesOfPage),
    menu,
    holding(html("div"), () => (drawn[chosen] ??= illustration(BASES[chosen]))),
    languageRadios(session),
    copying(
      session,
      () => t.copyBases,
      () => BASES.map((base) => declaration(base, languageChoice(session).language)).join(""),
    ),
  );
}
