// The verdict on a text in words, or why there is none.

import { t, wordKind } from "../../messages/index.js";
import { areaOf, sizeText } from "../../state/squares.js";
import { LONGEST_IN_BOX } from "./panel.js";
import { MOST_MEBIBYTES } from "./source.js";

/** @import { Reading, Route, Span } from "../../../lib/solver.js" */
/** @import { Action, Notice } from "../../state/view.js" */
/** @import { Source } from "./source.js" */

/** The characters that are quoted on each side of a flaw. */
const CONTEXT = 18;
/** These remarks explain the verdict, so they come before how the text was read. */
const OF_LOOPS = ["loop", "moreLoops", "joinMissing"];

/** Says where the spans lie, since the box may show only a few lines or none. @param {string} text @param {Span[]} spans @param {Span} [flaw] */
export function locate(text, spans, flaw) {
  /** @param {number} offset */
  function lineOf(offset) {
    let line = 1;
    for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1))
      line++;
    return line;
  }
  /** @param {Span} span */
  function quote({ start, end }) {
    const before = text
      .slice(Math.max(0, start - CONTEXT), start)
      .split("\n")
      .at(-1);
    const [after] = text.slice(end, end + CONTEXT).split("\n");
    return `${before}▸${text.slice(start, Math.min(end, start + 2 * CONTEXT))}◂${after}`;
  }
  return {
    lines: [lineOf(spans[0]?.start ?? 0), lineOf((spans.at(-1)?.end ?? 1) - 1)],
    flaw: flaw && {
      line: lineOf(flaw.start),
      quoted: text.length > LONGEST_IN_BOX ? quote(flaw) : "",
    },
  };
}

/**
 * @param {Source} source @param {Reading | undefined} reading
 * @param {ReturnType<typeof locate> & { route: Route, isOnDrawing: boolean }} where @param {(Action | false)[]} leads To other views.
 * @returns {Notice | undefined}
 */
export function checkNotice(source, reading, where, leads) {
  const { trouble, replaced, size } = source;
  const restore = replaced !== "" && { label: t.restoreText, run: () => source.take(replaced) };
  const forgetSize = { label: t.forgetSize, run: () => source.set({ size: "" }) };
  const ownBoard = where.isOnDrawing && {
    label: t.useOwnBoard,
    run: () => source.set({ usesDrawing: false }),
  };
  const bad = /** @type {const} */ ({ tone: "bad", isNews: true, title: t.unreadable });
  if (trouble === "notKept")
    return { ...bad, title: t.notKept, text: [t.notKeptWhy], actions: [restore] };
  if (trouble)
    return {
      ...bad,
      text: [trouble === "tooLong" ? t.textTooLong(MOST_MEBIBYTES) : t.unopened],
      actions: [restore],
    };
  if (reading?.unreadable) {
    const { kind } = reading.unreadable;
    const isOfSize = kind === "wrongCount" || kind === "wrongSize";
    const why =
      isOfSize && where.isOnDrawing
        ? t.notOfDrawing(where.route.size)
        : wordKind(t.whyUnreadable, reading.unreadable);
    return {
      ...bad,
      text: [why],
      actions: [ownBoard || (isOfSize && forgetSize), restore],
    };
  }
  if (!reading?.report)
    return restore ? { title: t.noText, text: [], actions: [restore] } : undefined;

  const { outcome, board, flaw, remarks, sizeDecided, holesAssumed } = reading.report;
  const other = remarks.find((remark) => remark.kind === "otherReading");
  const readOtherwise = other && {
    label: t.readThatWay,
    run: () =>
      source.set(
        other.base === undefined
          ? { size: sizeText(other.board, "x") }
          : { base: String(other.base) },
      ),
  };
  const withHoles = remarks.some((remark) => remark.kind === "withHoles") && {
    label: t.readWithHoles,
    run: () => source.set({ hasHoles: true }),
  };
  const withoutHoles = { label: t.readWithoutHoles, run: () => source.set({ hasHoles: false }) };
  const { total } = where.route;
  const worded = (/** @type {boolean} */ isOfLoops) =>
    remarks
      .filter(({ kind }) => OF_LOOPS.includes(kind) === isOfLoops)
      .map((remark) => wordKind(t.remarks, remark));
  return {
    tone: outcome === "invalid" ? "bad" : outcome === "partial" ? undefined : "good",
    isNews: true,
    title: t.verdict(outcome, board),
    text: [
      flaw ? t.flaws[flaw.kind](flaw) : t.outcome(outcome, reading.squares.length / 2, total),
      where.flaw && t.flawAt(where.flaw.line, where.flaw.quoted),
      ...worded(true),
      holesAssumed && t.holesAssumed,
      where.isOnDrawing && t.judgedOnDrawing,
      sizeDecided && t.sizeDecided(size),
      t.howRead(reading.report, Number(areaOf(board) - total), where.lines[0], where.lines[1]),
      ...worded(false),
    ],
    actions: [
      ...leads,
      flaw && ownBoard,
      withHoles,
      holesAssumed && withoutHoles,
      sizeDecided && forgetSize,
      readOtherwise,
      restore,
    ],
  };
}

/**
 * Says which of a text's tours the notice is about, and offers the others.
 * @param {Notice | undefined} notice @param {Reading["among"]} among @param {(number: number) => void} show
 * @returns {Notice | undefined}
 */
export function amongSeveral(notice, among, show) {
  if (!notice || !among) return notice;
  const { number, count, flawed } = among;
  return {
    ...notice,
    title: `${t.tourAmong(number, count)}${notice.title}`,
    text: [t.severalJudged(count, flawed), ...notice.text],
    actions: [
      { label: t.tourBefore, run: number > 1 && (() => show(number - 1)), repeats: true },
      { label: t.tourAfter, run: number < count && (() => show(number + 1)), repeats: true },
      ...(notice.actions ?? []),
    ],
  };
}
