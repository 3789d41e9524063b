// The recursive program with its current line lit, what that line does, the eight moves and the stack.

import { t } from "../../messages/index.js";
import { squareText } from "../../state/squares.js";
import { radios } from "../../ui/controls.js";
import { changeDetector, html, onRefresh, repeat } from "../../ui/dom.js";
import { createCopy } from "./copy.js";
import { whyStuck } from "./outlook.js";
import "./program.css";

/** @import { Level, Line } from "../../../lib/lesson.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Runner } from "./runner.js" */

/** A whole move lights the lines of its case. @type {Partial<Record<Line, Line>>} */
const WITH_MOVE = { place: "deeper", done: "full", clear: "fail" };
/** The rows of the three cases. @type {Line[]} */
const CASES = ["done", "deeper", "clear"];

/** The comment that names the case of a line, if it is one of the three. @param {Line | undefined} line @param {Runner} runner */
function commentOn(line, { request }) {
  if (line === "done" && (request.open || request.end)) return ` // ${t.lesson.openCase}`;
  return line && CASES.includes(line) ? ` // ${t.lesson.cases[CASES.indexOf(line)]}` : "";
}

/** @param {Line | undefined} line @param {Runner} runner */
function isLit(line, { moment, byLine, isFullSpeed, canGoBack }) {
  const isInMove = !byLine && canGoBack && line === WITH_MOVE[moment.line];
  return Boolean(line) && !isFullSpeed && (line === moment.line || isInMove);
}

/** The calls on the stack, the innermost first. @param {Runner} runner */
function calls({ moment: { levels, left, line, index }, byLine }) {
  /** @type {Pick<Level, "step" | "square" | "index">[]} */
  const all = levels.toReversed();
  all[0] = { ...all[0], index };
  // The call that has cleared its square has yet to return.
  if (left && byLine && (line === "clear" || line === "fail"))
    all.unshift({ step: all[0].step + 1, square: left, index: undefined });
  return all;
}

/** What the lit line has just done. @param {Session} session @param {Runner} runner */
function narration(session, runner) {
  const { line, index, moves, levels, left, stuck, isTour } = runner.moment;
  const { step, square } = levels[levels.length - 1];
  const { says } = t.lesson;
  const here = `(${squareText(square)})`;
  if (runner.isFullSpeed) return says.fullSpeed;
  if (index !== undefined) {
    const move = moves[index];
    return line === "try" ? says.try(index, move) : says.deeper(move, step + 1);
  }
  if (line === "place")
    return says.place(step, here) + (stuck && !runner.byLine ? whyStuck(session, stuck) : "");
  if (line === "full")
    return step < runner.last ? says.notFull(step, runner.last) : isTour ? says.full : says.notHome;
  if (line === "prune") return stuck ? whyStuck(session, stuck) : says.notStuck;
  if (line === "clear") return says.clear(left ? `(${squareText(left)})` : here);
  if (line === "fail") return left ? says.fail(here) : says.exhausted;
  return runner.isFalseTour ? says.falseTour : says.done;
}

/** The line that has just run, and what it did. @param {Session} session @param {Runner} runner */
export function litLine(session, runner) {
  const { program, moment, isFullSpeed } = runner;
  const row = isFullSpeed ? undefined : program?.rows.find(({ line }) => line === moment.line);
  return { code: row?.text.trim(), text: narration(session, runner) };
}

/** The eight moves in their places round the knight. @param {() => Runner} runner */
function createCompass(runner) {
  const moment = () => runner().moment;
  return repeat(
    html("ol", { class: "compass", "aria-label": () => t.lesson.moves }),
    () => moment().moves,
    (move) => {
      const words = () => `${move().name}: ${t.lesson.states[move().state]}`;
      const item = html(
        "li",
        {
          "data-state": () => move().state,
          "aria-current": () => move() === moment().moves[moment().index ?? -1] || undefined,
          "aria-label": words,
          title: words,
        },
        () => String(move().name),
      );
      return onRefresh(item, () => {
        const { row, col } = moment().levels[moment().levels.length - 1].square;
        item.style.gridArea = `${move().row - row + 3} / ${move().col - col + 3}`;
      });
    },
  );
}

/** @param {() => Runner} runner */
function createStack(runner) {
  const hasChanged = changeDetector();
  /** @type {ReturnType<typeof calls>} */
  let shown = [];
  function current() {
    if (hasChanged(runner().moment, runner().byLine)) shown = calls(runner());
    return shown;
  }
  const list = html("ol", { class: "calls", tabindex: 0, "aria-label": () => t.lesson.stack });
  return repeat(list, current, (call) =>
    html("li", {}, () => {
      const { square, step, index } = call();
      const text = `tour(${square.row}, ${square.col}, ${step})`;
      if (index === undefined) return text;
      return `${text} ${t.lesson.trying(index, runner().moment.moves[index].name)}`;
    }),
  );
}

/** @param {Session} session @param {() => Runner} runner */
export function createProgram(session, runner) {
  const rows = () => runner().program?.rows ?? [];
  const code = repeat(html("code"), rows, (row) =>
    html(
      "span",
      { class: "line", "aria-current": () => isLit(row().line, runner()) || undefined },
      html("span", {}, () => row().text),
      html("b", {}, () => commentOn(row().line, runner())),
    ),
  );

  const stepBy = radios(
    () => t.lesson.stepBy,
    [
      { value: "placement", label: () => t.lesson.byPlacement },
      { value: "line", label: () => t.lesson.byLine },
    ],
    () => (runner().byLine ? "line" : "placement"),
    (value) => runner().stepByLine(value === "line"),
  );
  const key = /** @type {const} */ (["free", "taken", "tried", "off"]).map((state) =>
    html("li", { "data-state": state }, () => t.lesson.states[state]),
  );

  return html(
    "section",
    { class: "program first", "aria-label": () => t.lesson.program },
    html(
      "div",
      { class: "program-head" },
      stepBy,
      createCopy(session, runner, (line) => commentOn(line, runner())),
    ),
    html("pre", { class: "listing", tabindex: 0 }, code),
    html(
      "p",
      { class: "narration", "aria-live": () => (runner().playing ? "off" : "polite") },
      () => narration(session, runner()),
    ),
    html(
      "div",
      { class: "program-foot" },
      createCompass(runner),
      html("ul", { class: "compass-key", "aria-hidden": true }, ...key),
      html(
        "div",
        {},
        html("h2", {}, () => t.lesson.stack),
        createStack(runner),
      ),
    ),
  );
}
