// Judges a tour in the user's own numbering, and plays it up to its first flaw. Loops that were not
// joined, and steps that have no beginning, are shown as a still picture instead.

import { puzzleInText } from "../../../lib/puzzle.js";
import { attempt, legalMoves, pack, parseSize, Route, readText } from "../../../lib/solver.js";
import { encodePuzzle, numberMarks } from "../../answer/puzzle.js";
import { showRoute } from "../../answer/route.js";
import { t } from "../../messages/index.js";
import { encodeMoves } from "../../state/link.js";
import { Playback } from "../../state/playback.js";
import { boardOf } from "../../state/request.js";
import { areaOf, sameSize, squareOf } from "../../state/squares.js";
import { Job } from "../../worker/job.js";
import { flawMarks, runsInColour, stepMarks } from "./drawing.js";
import { showJoin } from "./join.js";
import { amongSeveral, checkNotice, locate } from "./notice.js";
import { createPanel } from "./panel.js";
import { Source } from "./source.js";

/** @import { Reading } from "../../../lib/solver.js" */
/** @import { Scene } from "../../state/view.js" */

/** A checked tour is played in about this time. */
const REPLAY_SECONDS = 4;
/** A longer text is read in a worker. */
const LONGEST_READ_AT_ONCE = 20_000;
/** A route is drawn from a table of its whole board, so on a larger one it gets just its verdict. */
const MOST_SQUARES_DRAWN = 1n << 23n;

/** The route as a game, if it is small enough to be one. @param {Route} route @param {Uint8Array | undefined} holes */
function asGame(route, holes) {
  const { size, length } = route;
  const start = route.squareAt(1);
  if (!start || attempt(() => legalMoves({ size, holes }, pack([start]))).refusal) return undefined;
  const squares = Array.from({ length: Number(length) }, (_, i) => squareOf(route, i + 1));
  return {
    request: { size, holes, start, end: undefined, open: false },
    place: { moves: encodeMoves(squares), step: length },
  };
}

/** It outlives the view, as a long text has no other copy. @type {Source | undefined} */
let kept;
/** Judges the text in the view that was opened last. */
let judgeLatest = () => {};

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { camera } = session;
  kept ??= new Source(() => judgeLatest());
  const source = kept;
  const job = new Job(signal, () => session.changed());
  /** The drawn board that the text was judged on. @type {ReturnType<typeof boardOf> | undefined} */
  let judgedOn;
  const drawnHoles = () => (source.usesDrawing ? session.link.request.holes : undefined);
  /** @type {Reading | undefined} */
  let reading;
  /** All that follows from the last reading. */
  let result = resultOf(undefined);

  /** @param {Reading | undefined} read */
  function resultOf(read) {
    const puzzle =
      read && source.text.length <= LONGEST_READ_AT_ONCE ? puzzleInText(source.text) : undefined;
    const { report, flaw, squares, holes } = puzzle ? { holes: puzzle.holes } : (read ?? {});
    const size = puzzle?.size ?? report?.board ?? (judgedOn ?? link.request).size;
    const isDrawn = areaOf(size) <= MOST_SQUARES_DRAWN;
    const shape = puzzle || report ? holes : judgedOn?.holes;
    const route = Route.listed({ size, holes: shape }, isDrawn ? squares : undefined);
    const lacksJoin = Boolean(report?.remarks.some(({ kind }) => kind === "joinMissing"));
    const isStill = !puzzle && isDrawn && read?.runs.length && (lacksJoin || route.length === 0n);
    const drawn = isStill ? runsInColour(size, read) : route;
    const player = new Playback(drawn.length, drawn.closed).open({}, session.isStill);
    if (!player.playing) player.seek(route.length);
    player.usualSpeed = Math.max(6, Number(route.length) / REPLAY_SECONDS);
    const marking = puzzle ? undefined : read && { read: report?.spans ?? [], flaw };
    const where = locate(source.text, report?.spans ?? [], flaw);
    return {
      report,
      route,
      drawn,
      lacksJoin,
      puzzle,
      beyond: read && isDrawn && !puzzle ? stepMarks(read, drawn) : undefined,
      player,
      marking,
      where,
      game: asGame(route, holes),
    };
  }

  /** @param {number} [number] Of the tour to show, if the text has several. */
  function judge(number) {
    const { text, base } = source;
    judgedOn = drawnHoles() && boardOf(session.link.request);
    const size = judgedOn ? undefined : attempt(() => parseSize(source.size)).value;
    /** @type {Parameters<typeof readText>} */
    const args = [text, size, base ? Number(base) : undefined, judgedOn, source.hasHoles, number];
    /** @param {Reading} [read] */
    function present(read) {
      [reading, result] = [read, resultOf(read)];
      session.changed();
    }
    job.cancel();
    if (text.length <= LONGEST_READ_AT_ONCE)
      return present(text.trim() ? readText(...args) : undefined);
    job.run("readText", args, present);
    present();
  }

  function update() {
    if (judgedOn?.holes !== drawnHoles()) judge();
    const { size } = result.route;
    if (!sameSize(size, camera.size)) Object.assign(camera, { size }).jump();
  }

  /** A table of given steps is no failed tour. @param {import("../../../lib/puzzle.js").Puzzle} puzzle @returns {import("../../state/view.js").Shown} */
  function showPuzzle(puzzle) {
    const given = encodePuzzle(puzzle);
    /** @type {(label: string, answer?: string) => import("../../state/view.js").Action} */
    const lead = (label, answer) => ({
      label,
      run: () => session.go({ view: "puzzle" }, { params: { given, answer } }),
    });
    const flaw = reading?.report?.flaw;
    const title = t.puzzleTitle(puzzle.size);
    return {
      scene: { route: result.route, reached: 0n, marks: numberMarks(puzzle.given) },
      status: title,
      summary: title,
      hidesPlayBar: true,
      isToBeFilled: true,
      notice: {
        title,
        text: [t.isPuzzleWhy(puzzle.given.length), flaw && t.asATour + t.flaws[flaw.kind](flaw)],
        actions: [lead(t.solvePuzzle, "1"), lead(t.playPuzzle)],
      },
      shared: { view: "puzzle", params: { given } },
    };
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    if (session.view !== view || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") source.open(event.dataTransfer.files[0]);
  }

  /** @type {import("../../state/view.js").View} */
  const view = {
    get player() {
      return result.player;
    },
    get labels() {
      const { report } = result;
      return report && { algebraic: report.layout === "algebraic", firstLine: report.firstRow };
    },
    panel: createPanel(session, source, () => result.marking),
    place: (isExact) => (isExact ? result.player.place(true) : { camera: undefined }),
    update,

    show() {
      if (result.puzzle) return showPuzzle(result.puzzle);
      const { report, route, drawn, lacksJoin, beyond, player, where, game } = result;
      const shown = showRoute(session, drawn, player);
      const { path, numbers, lineOnly } = session.link;
      const marks = [
        ...((path && drawn === route && beyond?.moves) || []),
        ...(report?.flaw ? flawMarks(report.flaw, route) : []),
        ...((numbers && !lineOnly && beyond?.numbers) || []),
      ];
      const firstNumber = BigInt(report?.firstStep ?? 1);
      const annotated = (/** @type {Scene} */ scene) => ({
        ...scene,
        marks: [...scene.marks, ...marks],
        firstNumber,
      });
      const isFromZero = firstNumber === 0n && drawn.length > 0n;
      const playOn = game
        ? {
            label: t.playOn(route.length),
            run: () => session.go({ view: "play", ...game.request }, game.place),
          }
        : false;
      const toJoin = lacksJoin && { label: t.showJoin, run: () => showJoin(session, route.size) };
      const status = report && drawn !== route ? t.stepsRead(report.steps) : shown.status;
      return {
        scene: annotated(shown.scene),
        whole: drawn === route ? shown.whole && annotated(shown.whole) : annotated(shown.scene),
        status: status + (isFromZero ? ` · ${t.numbered(player.step - 1n)}` : ""),
        summary: report ? t.verdict(report.outcome, report.board) : shown.summary,
        notice: job.isRunning
          ? job.notice(t.readingText)
          : job.failure
            ? job.stoppedNotice(() => judge())
            : amongSeveral(
                checkNotice(source, reading, { ...where, route, isOnDrawing: Boolean(judgedOn) }, [
                  toJoin,
                  route.length < route.total && playOn,
                ]),
                reading?.among,
                judge,
              ),
        hasUnsharedText: true,
        shared: report?.flaw
          ? undefined
          : game && { view: "play", request: game.request, ...game.place },
      };
    },
  };

  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  judgeLatest = judge;
  judge();
  update();
  camera.jump(link.camera);
  if (link.step) result.player.open(link, true);
  return view;
}
