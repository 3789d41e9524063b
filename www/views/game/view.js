// A tour played by hand.

import { inputById } from "../../dom.js";
import { t } from "../../messages/index.js";
import { gameFault } from "../../solver.js";
import { sameSquare } from "../../squares.js";
import { tooLargeView } from "../too-large.js";
import { Game } from "./game.js";
import { gameNotice } from "./notice.js";

/** On smaller squares than this, in CSS pixels, a game opens zoomed in. */
const SMALLEST_PLAYABLE = 18;
/** A finished game is played back in about this time. */
const REPLAY_SECONDS = 10;

/** @type {import("../view.js").Opener} */
export function gameView(session, signal) {
  const { camera, address } = session;
  const fault = gameFault(address.size, [address.start]);
  if (fault)
    return tooLargeView(session, signal, () => t.gameLimit(fault.limit), { rows: 8, cols: 8 });

  const game = new Game(session, signal);
  if (camera.cell < SMALLEST_PLAYABLE)
    camera.jump(camera.over(game.walk.squareAt(game.position.step), 2 * SMALLEST_PLAYABLE));
  const counts = inputById("counts");
  counts.addEventListener("change", session.redraw, { signal });

  /** @param {import("../../solver.js").Square} to */
  function move(to) {
    game.move(to);
    const isHidden = game.position.moves.some(([square]) => !camera.shows(camera.centreOf(square)));
    if (isHidden) session.look(camera.over(to));
  }

  return {
    get player() {
      return game.view.player;
    },
    scene() {
      const { view, hint, position } = game;
      const scene = view.scene();
      for (const [square, onward] of view.player.playing ? [] : position.moves) {
        const text = counts.checked ? String(onward) : undefined;
        const ink = sameSquare(square, hint) ? "good" : "accent";
        scene.marks.push({ kind: "offer", square, text, ink });
      }
      if (hint) scene.marks.push({ kind: "box", square: hint, ink: "good" });
      return scene;
    },
    whole: () => game.view.whole(),
    picksMoves: true,
    pick(square) {
      const { position } = game;
      if (position.moves.some(([to]) => sameSquare(to, square))) move(square);
      else if (position.step === 1n) return sameSquare(square, address.start);
      else position.refused = true;
      return true;
    },
    speed: () => Math.max(4, Number(game.walk.length) / REPLAY_SECONDS),
    status: () => game.view.status(),
    summary: () => game.view.summary(),
    notice: () => gameNotice(session, game, { showsCounts: counts.checked, move }),
    commands() {
      const { player } = game.view;
      return {
        hint: !game.isWhole && (() => game.ask(false)),
        finish: !game.isWhole && (() => game.ask(true)),
        undo: player.step > 1n && (() => player.seek(player.step - 1n)),
        redo: player.step < player.last && (() => player.nudge(1)),
        // The moves stay, so Redo can bring them back until another is made.
        restart: player.step > 1n && (() => player.seek(1n)),
      };
    },
  };
}
