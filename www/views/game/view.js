// A tour played by hand.

import { attempt, legalMoves, pack } from "../../../lib/solver.js";
import { tooLargeView } from "../../answer/explain.js";
import { endMarks } from "../../answer/proof.js";
import { showRoute } from "../../answer/route.js";
import { t } from "../../messages/index.js";
import { sameSquare, squareOf } from "../../state/squares.js";
import { button, checkbox } from "../../ui/controls.js";
import { html, repeat } from "../../ui/dom.js";
import { fold } from "../../ui/parts.js";
import { Game } from "./game.js";
import { gameNotice, isCelebrating, nextGames, resume, wordEffort } from "./notice.js";

/** @import { Player } from "../../state/playback.js" */

/** On smaller squares than this, in CSS pixels, a game opens zoomed in. */
const SMALLEST_PLAYABLE = 18;

let showsCounts = false;

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const { camera } = session;
  const { request } = link;
  const { refusal } = attempt(() => legalMoves(request, pack([request.start])));
  if (refusal?.kind === "tooLargeToSearch")
    return tooLargeView(session, link, refusal.limit, () => t.gameLimit(refusal.limit));

  const game = new Game(session, link, signal);
  const knight = () => squareOf(game.position.route, game.player.step);
  if (camera.cell < SMALLEST_PLAYABLE) camera.jump(camera.over(knight(), 2 * SMALLEST_PLAYABLE));

  /** @param {import("../../../lib/solver.js").Square} to */
  function move(to) {
    game.move(to);
    const isHidden = game.position.moves.some(
      ({ square }) => !camera.shows(camera.centreOf(square)),
    );
    if (isHidden) session.look(camera.over(to));
  }

  /** They are read from storage once in a frame, and not for each of their buttons. */
  let others = game.others;

  function buttons() {
    const { step, last } = game.player;
    if (isCelebrating(game))
      return [
        { label: t.restart, run: () => session.act((it) => it.seek(1n)) },
        ...nextGames(session, game),
      ];
    const isOver = step === game.position.route.total;
    const act = (/** @type {(player: Player) => void} */ action) => () => session.act(action);
    return [
      { label: t.hint, run: !isOver && (() => game.ask(false)) },
      { label: t.undo, run: step > 1n && act((it) => it.seek(it.step - 1n)), repeats: true },
      { label: t.redo, run: step < last && act((it) => it.nudge(1)), repeats: true },
      // The moves stay, so Redo can bring them back until another is made.
      { label: t.restart, run: step > 1n && act((it) => it.seek(1n)) },
      { label: t.finish, run: !isOver && (() => game.ask(true)) },
    ];
  }

  return {
    get player() {
      return game.player;
    },
    panel: html(
      "div",
      { class: "after" },
      checkbox(
        session,
        () => t.onwardCounts,
        () => showsCounts,
        (checked) => {
          showsCounts = checked;
        },
      ),
      html(
        "div",
        { shown: () => others.length > 0, class: "folds" },
        fold(
          () => t.savedGames(others.length),
          repeat(
            html("div", { class: "stack" }),
            () => others,
            (other) => button(session, () => resume(session, other())),
          ),
        ),
      ),
    ),
    place: () => game.place,
    leave: () => game.stopwatch.stop(),
    update() {
      game.update();
      others = game.others;
    },

    pick(square) {
      const { position } = game;
      if (position.moves.some((offer) => sameSquare(offer.square, square))) move(square);
      else if (sameSquare(square, knight())) return true;
      else if (game.player.step === 1n) return false;
      else position.isRefused = true;
      return true;
    },

    show() {
      const { position, player, hinted } = game;
      const shown = showRoute(session, position.route, player);
      for (const { square, onward } of player.playing ? [] : position.moves) {
        const ink = sameSquare(square, hinted) ? "good" : "accent";
        const text = showsCounts ? String(onward) : undefined;
        shown.scene.marks.push({ kind: "offer", square, ink, text });
      }
      if (player.step < position.route.total) shown.scene.marks.push(...endMarks(request));
      if (hinted) shown.scene.marks.push({ kind: "box", square: hinted, ink: "good" });
      const notice = gameNotice(session, game, showsCounts, move);
      return {
        ...shown,
        notice,
        caption: isCelebrating(game) ? `${t.solved} · ${wordEffort(game)}` : undefined,
        guide: [{ text: t.views.play.about }],
        picks: "move",
        buttons: buttons(),
        hidesPlayBar: !game.isFinished,
      };
    },
  };
}
