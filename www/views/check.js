// Judges a pasted, dropped or opened tour, and plays it up to its first flaw.

import { encodeMoves } from "../address.js";
import { byId, inputById, onPress, setError } from "../dom.js";
import { t, wordFault } from "../messages/index.js";
import { draft } from "../saved.js";
import {
  admitText,
  attempt,
  chunksOf,
  decodeFile,
  emptyWalk,
  parseSize,
  position,
  readText,
  solve,
} from "../solver.js";
import { areaOf, sameSize, squaresOf } from "../squares.js";
import { onTyped } from "../typing.js";
import { walkView } from "./view.js";

/** @import { Address } from "../address.js" */
/** @import { Fault, Report, Walk } from "../solver.js" */
/** @import { Notice } from "./view.js" */

/** A longer text would make the box itself slow, so it is kept aside. */
const LONGEST_IN_BOX = 200_000;
/** A checked tour is played in about this time. */
const REPLAY_SECONDS = 4;

/** The text that is too long for the box. It outlives the view, as the box's own does. @type {string | undefined} */
let keptAside;

/** @param {import("../session.js").Session} session @param {AbortSignal} signal @returns {import("./view.js").View} */
export function checkView(session, signal) {
  const [box, file, sizeField, baseField] = ["text", "file", "text-size", "text-base"].map(
    inputById,
  );
  let walk = emptyWalk(session.address.size);
  let view = walkView(session, walk, 1n);
  /** @type {Report | undefined} */
  let report;
  /** @type {Fault | undefined} */
  let fault;
  /** @type {Fault | undefined} */
  let sizeFault;
  /** The walk as a game, if it is small enough to be one. @type {Partial<Address> | undefined} */
  let game;
  let loads = 0;
  signal.addEventListener("abort", () => walk.free());

  /** @param {Walk} next */
  function present(next) {
    walk.free();
    walk = next;
    view = walkView(session, walk, undefined);
    if (!view.player.playing) view.player.seek(walk.length);
    const { size } = walk;
    if (!sameSize(size, session.camera.size)) Object.assign(session.camera, { size }).jump();
    const canBeGame =
      walk.length > 0n &&
      attempt(() => position(size, [walk.squareAt(1)]).walk.free()).fault === undefined;
    game = canBeGame
      ? { view: "play", size, start: walk.squareAt(1), moves: encodeMoves(squaresOf(walk)) }
      : undefined;
  }

  function judge() {
    loads++;
    draft(box.value);
    const text = keptAside ?? box.value;
    const size = sizeField.value.trim() ? attempt(() => parseSize(sizeField.value)) : undefined;
    const base = baseField.value ? Number(baseField.value) : undefined;
    const result = text.trim() ? attempt(() => readText(text, size?.value, base)) : undefined;
    sizeFault = size?.fault;
    fault = result?.fault;
    report = result?.value?.report;
    present(result?.value?.walk ?? emptyWalk(session.camera.size));
    session.redraw();
  }

  /** Takes a new text, unless it is refused: then the old one stays. @param {() => string} read */
  function take(read) {
    const { value, fault: refusal } = attempt(read);
    if (value === undefined) {
      fault = refusal;
      return session.redraw();
    }
    keptAside = value.length > LONGEST_IN_BOX ? value : undefined;
    box.value = keptAside ? "" : value;
    judge();
  }

  /** @param {File | undefined} chosen */
  async function open(chosen) {
    if (!chosen) return;
    const load = ++loads;
    const isAdmitted = !attempt(() => admitText(chosen.size)).fault;
    const bytes = isAdmitted ? await chosen.arrayBuffer().catch(() => undefined) : undefined;
    if (signal.aborted || load !== loads) return;
    file.value = "";
    take(() => {
      admitText(chosen.size);
      if (!bytes) throw Object.assign(new Error(), { kind: "unreadableFile" });
      return decodeFile(new Uint8Array(bytes));
    });
  }

  onTyped(
    box,
    () => {
      keptAside = undefined;
      judge();
    },
    signal,
  );
  box.addEventListener(
    "paste",
    (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_IN_BOX) return;
      event.preventDefault();
      take(() => {
        admitText(text.length);
        return text;
      });
    },
    { signal },
  );
  onTyped(sizeField, judge, signal);
  baseField.addEventListener("change", judge, { signal });
  onPress(byId("open-file"), () => file.click(), signal);
  file.addEventListener("change", () => open(file.files?.[0]), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      open(event.dataTransfer.files[0]);
    },
    { signal },
  );
  onPress(
    byId("example"),
    () => {
      const example = solve({ rows: 6, cols: 6 }, { row: 0, col: 0 }).walk;
      take(() =>
        Array.from(chunksOf(example.write("table", undefined, undefined)), decodeFile).join(""),
      );
      example.free();
    },
    signal,
  );
  box.value ||= draft();
  judge();

  /** @returns {Notice} */
  function notice() {
    if (fault) return { tone: "bad", title: t.unreadable, text: [wordFault(fault)] };
    if (!report) return { title: t.checkTitle, text: [t.checkHelp] };
    const { outcome, board, flaw, magic, rival } = report;
    function chooseRival() {
      if (rival?.base !== undefined) baseField.value = String(rival.base);
      else if (rival) sizeField.value = `${rival.board.rows}x${rival.board.cols}`;
      judge();
    }
    return {
      tone: outcome === "invalid" ? "bad" : outcome === "partial" ? undefined : "good",
      title: t.verdict(outcome, board),
      text: [
        flaw ? t.flaws[flaw.kind](flaw) : t.outcomeWhy(outcome, walk.length, areaOf(board)),
        magic && t.magic(...magic),
        t.reading(report),
        rival &&
          t.rival(
            t.verdict(rival.outcome, rival.board),
            rival.base === undefined ? t.sizeSetting : t.baseSetting,
          ),
      ],
      actions: [
        outcome === "partial" && game && { label: t.playOn, run: () => session.go(game ?? {}) },
        rival && { label: t.readThatWay, run: chooseRival },
      ],
    };
  }

  /** A table from 0 keeps its own numbers on the board. @param {import("../draw/board.js").Scene} scene */
  function annotated(scene) {
    const isFromZero = report?.base === 0 && ["table", "flat", "textbook"].includes(report.shape);
    const { kind, marks: squares = [] } = report?.flaw ?? {};
    /** @type {import("../draw/marks.js").Mark[]} */
    const marks = squares.map((square) => ({ kind: "box", square, ink: "bad" }));
    const last = walk.squareAt(walk.length);
    if (kind === "notAKnightsMove")
      marks.push({ kind: "dashes", square: last, to: squares[0], ink: "bad" });
    else if (kind && last && squares.length === 0)
      marks.push({ kind: "box", square: last, ink: "bad" });
    for (const square of squares.filter((square) => !walk.stepOf(square)))
      marks.push({ kind: "cross", square, ink: "bad" });
    return { ...scene, marks: [...scene.marks, ...marks], firstNumber: isFromZero ? 0n : 1n };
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
    speed: () => Math.max(6, Number(walk.length) / REPLAY_SECONDS),
    status: () => view.status(),
    summary: () => (report ? t.verdict(report.outcome, report.board) : view.summary()),
    link: () => ({ ...session.address, ...game }),
    pick: () => true,
    notice,
    render() {
      box.placeholder = keptAside ? t.longText(keptAside.length) : t.pasteHint;
      sizeField.placeholder = t.automatic;
      setError("text-size", wordFault(sizeFault));
    },
  };
}
