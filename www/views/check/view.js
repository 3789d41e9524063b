// Judges a tour in the user's own numbering, and plays it up to its first flaw.

import { encodeMoves } from "../../address.js";
import { inputById, setError } from "../../dom.js";
import { t, wordFault } from "../../messages/index.js";
import { attempt, emptyWalk, gameFault, parseSize, readText } from "../../solver.js";
import { areaOf, sameSize, sizeText, squaresOf } from "../../squares.js";
import { onTyped } from "../../typing.js";
import { walkView } from "../walk.js";
import { createSource } from "./source.js";

/** @import { Address } from "../../address.js" */
/** @import { Mark, Scene } from "../../draw/scene.js" */
/** @import { Fault, Flaw, Report, Walk } from "../../solver.js" */
/** @import { Notice } from "../view.js" */

/** A checked tour is played in about this time. */
const REPLAY_SECONDS = 4;

/** The walk as a game, if it is small enough to be one. @param {Walk} walk @returns {Partial<Address> | undefined} */
function asGame(walk) {
  const { size } = walk;
  const start = walk.squareAt(1);
  if (!start || gameFault(size, [start])) return undefined;
  return { view: "play", size, start, moves: encodeMoves(squaresOf(walk)), step: walk.length };
}

/** @param {Flaw} flaw @param {Walk} walk The tour up to it. */
function marksOf({ kind, marks: squares }, walk) {
  /** @type {Mark[]} */
  const marks = squares.map((square) => ({ kind: "box", square, ink: "bad" }));
  const last = walk.squareAt(walk.length);
  if (kind === "notAKnightsMove")
    marks.push({ kind: "dashes", square: last, to: squares[0], ink: "bad" });
  else if (last && squares.length === 0) marks.push({ kind: "box", square: last, ink: "bad" });
  for (const square of squares.filter((square) => !walk.stepOf(square)))
    marks.push({ kind: "cross", square, ink: "bad" });
  return marks;
}

/** @type {import("../view.js").Opener} */
export function checkView(session, signal) {
  const { camera } = session;
  const [sizeField, baseField] = ["text-size", "text-base"].map(inputById);
  let walk = emptyWalk(session.address.size);
  let view = walkView(session, walk, 1n);
  /** @type {Report | undefined} */
  let report;
  /** @type {Fault | undefined} */
  let fault;
  /** @type {Fault | undefined} */
  let sizeFault;
  /** @type {Partial<Address> | undefined} */
  let game;
  signal.addEventListener("abort", () => walk.free());

  /** @param {Walk} next */
  function present(next) {
    walk.free();
    walk = next;
    game = report?.flaw ? undefined : asGame(walk);
    view = walkView(session, walk, undefined);
    if (!view.player.playing) view.player.seek(walk.length);
    const { size } = walk;
    if (!sameSize(size, camera.size)) Object.assign(camera, { size }).jump();
  }

  function judge() {
    const { text } = source;
    const size = sizeField.value.trim() ? attempt(() => parseSize(sizeField.value)) : undefined;
    const base = baseField.value ? Number(baseField.value) : undefined;
    const result = text.trim() ? attempt(() => readText(text, size?.value, base)) : undefined;
    sizeFault = size?.fault;
    fault = result?.fault;
    report = result?.value?.report;
    present(result?.value?.walk ?? emptyWalk(camera.size));
    session.redraw();
  }

  const source = createSource(signal, {
    changed: judge,
    refused(refusal) {
      fault = refusal;
      session.redraw();
    },
  });
  onTyped(sizeField, judge, signal);
  baseField.addEventListener("change", judge, { signal });
  judge();

  /** @returns {Notice} */
  function notice() {
    const restore = source.restore && { label: t.restoreText, run: source.restore };
    if (fault)
      return {
        tone: "bad",
        isNews: true,
        title: t.unreadable,
        text: [wordFault(fault)],
        actions: [restore],
      };
    if (!report) return { title: t.checkTitle, text: [t.checkHelp], actions: [restore] };
    const { outcome, board, flaw, magic, rival } = report;
    function chooseRival() {
      if (rival?.base !== undefined) baseField.value = String(rival.base);
      else if (rival) sizeField.value = sizeText(rival.board, "x");
      judge();
    }
    const setting = rival?.base === undefined ? t.sizeSetting : t.baseSetting;
    return {
      tone: outcome === "invalid" ? "bad" : outcome === "partial" ? undefined : "good",
      isNews: true,
      title: t.verdict(outcome, board),
      text: [
        flaw ? t.flaws[flaw.kind](flaw) : t.outcomeWhy(outcome, walk.length, areaOf(board)),
        magic && t.magic(...magic),
        t.reading(report),
        rival && t.rival(t.verdict(rival.outcome, rival.board), setting),
      ],
      actions: [
        outcome === "partial" && game && { label: t.playOn, run: () => session.go(game ?? {}) },
        rival && { label: t.readThatWay, run: chooseRival },
        restore,
      ],
    };
  }

  /** @param {Scene} scene */
  function annotated(scene) {
    const marks = [...scene.marks, ...(report?.flaw ? marksOf(report.flaw, walk) : [])];
    return { ...scene, marks, firstNumber: BigInt(report?.firstStep ?? 1) };
  }

  return {
    get player() {
      return view.player;
    },
    scene: () => annotated(view.scene()),
    whole() {
      const scene = view.whole();
      return scene && annotated(scene);
    },
    labelling: () =>
      report && { algebraic: report.shape === "algebraic", firstLine: report.firstLine },
    pick: () => true,
    speed: () => Math.max(6, Number(walk.length) / REPLAY_SECONDS),
    status() {
      const isFromZero = report?.firstStep === 0 && walk.length > 0n;
      return view.status() + (isFromZero ? ` · ${t.numbered(view.player.step - 1n)}` : "");
    },
    summary: () => (report ? t.verdict(report.outcome, report.board) : view.summary()),
    notice,
    commands: () => source.commands,
    render() {
      source.render();
      sizeField.placeholder = t.automatic;
      setError("text-size", wordFault(sizeFault));
    },
    link: () => ({ ...session.address, ...game }),
    unlinked: ["step", "camera"],
  };
}
