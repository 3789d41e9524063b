// The play bar and its keys, for whichever player the view has.

import { t } from "../messages/index.js";
import { iconButton } from "../ui/controls.js";
import { holding, html } from "../ui/dom.js";
import { isTyping } from "../ui/text-field.js";
import { createPlayMenu } from "./play-menu.js";
import { createPosition } from "./position.js";

/** @import { Player } from "../state/playback.js" */

/** @param {Player} player */
const canGoBack = ({ seekable, step, canGoBack }) => canGoBack ?? (seekable && step > 1n);

/** When each action can be done, and what it does. @satisfies {Record<string, [(player: Player) => boolean, (player: Player) => void]>} */
const ACTIONS = {
  first: [canGoBack, (player) => player.seek(1n)],
  back: [canGoBack, (player) => player.nudge(-1)],
  play: [(player) => player.canGoOn || canGoBack(player), (player) => player.toggle()],
  forward: [(player) => player.canGoOn, (player) => player.nudge(1)],
  // From the last step of a closed tour there is still the move home.
  last: [
    (player) => player.canGoOn,
    (player) =>
      player.seekable && player.step === player.last ? player.nudge(1) : player.seek(player.last),
  ],
};

/** @type {Record<string, keyof typeof ACTIONS | undefined>} */
const KEYS = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  // A presenter's clicker sends these.
  PageUp: "back",
  PageDown: "forward",
};

/** @param {import("../state/session.js").Session} session */
export function createPlayBar(session) {
  const player = () => session.view.player;
  const isShown = () => player().last > 1n && !session.shown.hidesPlayBar;
  const isSeekable = () => player().seekable;

  /** @param {keyof typeof ACTIONS} name */
  function runnerOf(name) {
    const [isPossible, action] = ACTIONS[name];
    return isPossible(player()) && (() => session.act(action));
  }

  /** @param {Exclude<keyof typeof ACTIONS, "play">} name */
  const control = (name) =>
    iconButton(
      session,
      () => name,
      () =>
        (isSeekable() || name === "forward" || (name !== "last" && "canGoBack" in player())) && {
          label: t[name],
          run: runnerOf(name),
          repeats: true,
        },
      { class: `icon ${name}-step` },
    );
  // What is being typed will start a new walk, so a press on the button then asks for that to play.
  const face = () => (player().playing && !isTyping(element) ? "pause" : "play");
  const ownPosition = createPosition(session);
  const position = () => (isSeekable() ? ownPosition : session.view.position);
  const menu = createPlayMenu(session, () => position()?.field);

  /** @type {HTMLElement} */
  const element = html(
    "div",
    {
      shown: isShown,
      class: () => (player().last > 99_999n ? "bar long" : "bar"),
    },
    control("first"),
    control("back"),
    iconButton(session, face, () => ({ label: t[face()], run: runnerOf("play") }), {
      class: "icon primary",
    }),
    control("forward"),
    control("last"),
    holding(html("div", { class: "position" }), () => position()?.scrubber),
    ...menu.elements,
  );

  return {
    element,
    isUnfolded: menu.isUnfolded,
    fold: menu.fold,

    /** Says whether the key is one of its own. @param {KeyboardEvent} event */
    onKey({ key, shiftKey }) {
      const scrolls = key.startsWith("Page") && !isShown();
      const name = shiftKey || scrolls ? undefined : KEYS[key];
      if (name) (runnerOf(name) || undefined)?.();
      return Boolean(name);
    },
  };
}
