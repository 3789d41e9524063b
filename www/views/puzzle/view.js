// A puzzle: a tour through given steps, played by hand.

import "./puzzle.css";
import { writePuzzle } from "../../../lib/puzzle.js";
import { attempt, pack, Route } from "../../../lib/solver.js";
import { decodePuzzle, encodePuzzle } from "../../answer/puzzle.js";
import { showRoute } from "../../answer/route.js";
import { t } from "../../messages/index.js";
import { runOfDays } from "../../state/effort.js";
import { isHole } from "../../state/holes.js";
import { Playback } from "../../state/playback.js";
import { firstPuzzle, LEVELS, puzzleAfter } from "./choose.js";
import { Coach } from "./coach.js";
import { keysFor } from "./keys.js";
import { panelOf } from "./panel.js";
import { savedPuzzles } from "./saves.js";
import { captionOf, marksOf, wordConflict } from "./scene.js";
import { Sheet } from "./sheet.js";
import { exercisesLike, worksheet } from "./worksheet.js";

/** @import { Puzzle } from "../../../lib/puzzle.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Notice, Shown } from "../../state/view.js" */

/** The knight runs a solved puzzle in about this time. */
const RUN_SECONDS = 5;

/** The link's puzzle or, if it has none, the one that suits the player. @param {Session} session @param {import("../../state/link.js").Link} link */
function puzzleOf(session, { params: asked = {} }) {
  const { value, refusal } = attempt(() => (asked.given ? decodePuzzle(asked.given) : undefined));
  if (asked.given && !value) session.problems.push({ name: "given", refusal });
  const { given = "", level, day } = value ? asked : firstPuzzle();
  const puzzle = value ?? /** @type {Puzzle} */ (decodePuzzle(given));
  const params = {
    given: encodePuzzle(puzzle),
    level: LEVELS.find((name) => name === level),
    day: /^\d{4}-\d\d-\d\d$/.exec(day ?? "")?.[0],
  };
  return { puzzle, params, showsAnswer: Boolean(value && asked.answer) };
}

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { puzzle, params, showsAnswer } = puzzleOf(session, link);
  const sheet = new Sheet(puzzle, params);
  const coach = new Coach(sheet, signal, () => session.changed());
  const panel = panelOf(session);
  const [empty, still] = [Route.listed(puzzle), new Playback(0n, false)];
  const isBeginner = !savedPuzzles().some(({ isSolved }) => isSolved);
  if (isBeginner && sheet.own.length === 0) coach.leadIn();
  const title = () =>
    t.puzzleTitle(puzzle.size, params.level && t.puzzleLevels[params.level], params.day);
  const onKey = keysFor(session, sheet, coach);
  /** The whole tour, while the player's numbers make one or the answer is shown. @type {{ route: Route, player: Playback } | undefined} */
  let run;

  /** @param {boolean} plays */
  function followSheet(plays) {
    const { solved } = coach;
    const answer = solved && "squares" in solved ? solved.squares : undefined;
    const own = () =>
      pack(sheet.written.given.toSorted((a, b) => a.step - b.step).map(({ square }) => square));
    if (!(showsAnswer ? answer : sheet.isSolved)) run = undefined;
    else if (!run) {
      const route = Route.listed(puzzle, showsAnswer ? answer : own());
      const place = plays && !session.isStill ? {} : { step: route.length, isHome: true };
      run = {
        route,
        player: new Playback(route.length, route.closed).open(place, session.isStill),
      };
      run.player.usualSpeed = Math.max(5, sheet.length / RUN_SECONDS);
    }
  }
  followSheet(false);
  addEventListener(
    "storage",
    () => {
      sheet.restore();
      session.changed();
    },
    { signal },
  );

  /** @param {import("../../../lib/solver.js").Square} square */
  function pick(square) {
    if (run || showsAnswer) return false;
    const [step, { next }] = [sheet.stepOn(square), sheet];
    coach.forgetClash();
    if (step) sheet.select(step);
    else if (next && !isHole(puzzle, square)) {
      const other = sheet.write(square);
      if (other) coach.say({ kind: "clash", square, step: next, other });
    }
    return true;
  }

  const next = () => ({
    label: t.nextPuzzle,
    run: () => session.go({}, { params: puzzleAfter(puzzle, params.level) }),
  });
  /** @type {(label: string, answer?: string) => import("../../state/view.js").Action} */
  const reopen = (label, answer) => ({
    label,
    run: () => panel.open({ ...params, answer }),
  });

  /** Whether the given steps have one answer, in words. @returns {Notice} */
  function verdict() {
    const { solved, solving } = coach;
    if (!solved)
      return solving.isRunning
        ? solving.notice(t.solving)
        : solving.stoppedNotice(() => coach.solve());
    if (solved.kind === "none")
      return { title: title(), tone: "bad", text: [wordConflict(session, solved.reason)] };
    return { title: title(), text: [t.answers[solved.kind]] };
  }

  /** @returns {Shown} */
  function showPlay() {
    const { remark, wrong, solved } = coach;
    const { erasable, pen } = sheet;
    const teaches = isBeginner && sheet.own.length < 2;
    const scene = { route: empty, reached: 0n, marks: marksOf(sheet, coach, teaches) };
    const stage = remark && remark.kind !== "clash" && remark.advice.kind === "step" && remark.kind;
    const hint =
      wrong.length > 0
        ? t.eraseWrong
        : stage === "look"
          ? t.tellMe
          : stage === "reason"
            ? t.writeHinted
            : t.hint;
    const canTurn = Boolean(sheet.squareOf(pen.from)) && sheet.lacks(pen.from - pen.way);
    const notice = verdict();
    const restart = sheet.own.length > 0 && { label: t.restart, run: () => sheet.erase(sheet.own) };
    return {
      scene,
      caption: captionOf(session, sheet, coach, teaches),
      status: `${title()} · ${t.squaresLeft(sheet.missing.length)}`,
      summary: title(),
      notice: {
        ...notice,
        actions: [
          ...(notice.actions ?? []),
          restart,
          solved && "squares" in solved && reopen(t.showAnswer, "1"),
        ],
      },
      picks: "move",
      cursor: sheet.squareOf(pen.from) ?? { row: 0, col: 0 },
      hidesPlayBar: true,
      isToBeFilled: true,
      buttons: [
        { label: pen.way > 0 ? t.goDown : t.goUp, run: canTurn && (() => sheet.select(pen.from)) },
        {
          label: t.erase,
          run: erasable ? () => sheet.erase(wrong.length > 0 ? wrong : [erasable]) : false,
          repeats: true,
        },
        { label: t.undo, run: sheet.canUndo && sheet.undo, repeats: true },
        { label: t.redo, run: sheet.canRedo && sheet.redo, repeats: true },
        { label: t.checkNumbers, run: sheet.own.length > 0 && (() => coach.check()) },
        { label: hint, run: () => coach.hint() },
      ],
    };
  }

  /** @returns {Shown} */
  function show() {
    if (!run && !showsAnswer) return showPlay();
    const shown = run
      ? showRoute(session, run.route, run.player)
      : { ...showPlay(), picks: undefined };
    const unlabelled = (/** @type {import("../../state/view.js").Scene | undefined} */ scene) =>
      scene && {
        ...scene,
        marks: scene.marks.map((mark) =>
          mark.kind === "ring" ? { ...mark, text: undefined } : mark,
        ),
      };
    const scenes = { scene: unlabelled(shown.scene), whole: unlabelled(shown.whole) };
    if (showsAnswer) {
      const notice = verdict();
      return {
        ...shown,
        ...scenes,
        notice,
        caption: notice.text[0] || notice.title,
        buttons: [reopen(t.playPuzzle)],
      };
    }
    const effort = t.effort(sheet.seconds, sheet.hints, runOfDays());
    return {
      ...shown,
      ...scenes,
      caption: `${t.solved} · ${effort}`,
      notice: { tone: "good", title: t.solved, text: [title(), effort] },
      buttons: [{ label: t.restart, run: () => sheet.erase(sheet.own) }, next()],
    };
  }

  return {
    get player() {
      return run?.player ?? still;
    },
    panel: panel.element,
    labels: { algebraic: puzzle.size.cols <= 26, firstLine: 0 },
    place: () => ({ params: { ...params, answer: showsAnswer ? "1" : undefined } }),
    update() {
      sheet.stopwatch.run();
      followSheet(true);
      panel.follow(sheet, params.level);
    },
    leave: () => sheet.stopwatch.stop(),
    describe: (square) =>
      run ? undefined : isHole(puzzle, square) ? t.hole : sheet.stepOn(square)?.toString(),
    pick,
    onKey: (event) => !run && !showsAnswer && onKey(event),
    show,
    files: () => ({
      puzzle: {
        label: t.puzzleFile,
        ending: "-puzzle.txt",
        type: "text/plain",
        make: () => new Blob([writePuzzle(puzzle)], { type: "text/plain" }),
      },
    }),
    printout() {
      const { count, paper } = panel.worksheet;
      return worksheet(exercisesLike(puzzle, params.level, coach.solved, count), paper);
    },
  };
}
