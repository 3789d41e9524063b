// The play bar and its keys, for whichever player the view has.

import { all, byId, enable, onPress, setAttribute, setName, setText } from "../dom.js";
import { t } from "../messages/index.js";
import { Playback } from "../playback.js";
import { createPosition } from "./position.js";
import { createSpeed } from "./speed.js";

/** @import { Player } from "../playback.js" */

/** Stands in while a view is being fetched. */
const NOTHING = new Playback(0n, false);

/** @type {Record<string, (player: Player) => void>} */
const ACTIONS = {
  first: (player) => player.seek(1n),
  back: (player) => player.nudge(-1),
  play: (player) => player.toggle(),
  forward: (player) => player.nudge(1),
  last: (player) => player.seek(player.last),
};

/** @type {Record<string, string>} */
const KEYS = { " ": "play", ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

/** Whether the focused control has its own use for the key. @param {KeyboardEvent} event */
function isTaken({ target, key }) {
  if (!(target instanceof HTMLElement) || target.id === "scrubber") return false;
  const takesSpace = target.matches("button, summary, [type=checkbox]");
  return takesSpace ? key === " " : target.matches("input, select, textarea");
}

/** @param {import("../session.js").Session} session */
export function createPlayBar(session) {
  const main = all("main")[0].classList;
  let loop = false;

  /** @param {(player: Player) => void} action */
  function act(action) {
    if (session.view && session.view.player.last > 0n) action(session.view.player);
    session.problems = [];
    session.redraw();
  }

  for (const [id, action] of Object.entries(ACTIONS)) onPress(byId(id), () => act(action));
  onPress(byId("loop"), () => {
    loop = !loop;
    session.redraw();
  });
  addEventListener("keydown", (event) => {
    const isPlain = !(
      event.defaultPrevented ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey
    );
    if (!isPlain || !KEYS[event.key] || isTaken(event)) return;
    event.preventDefault();
    act(ACTIONS[KEYS[event.key]]);
  });
  const renderPosition = createPosition(session, act);
  const renderSpeed = createSpeed(session);

  return function render() {
    const { view } = session;
    const player = view?.player ?? NOTHING;
    player.loop = loop;
    setName(byId("play"), player.playing ? t.pause : t.play);
    setAttribute(byId("play-icon"), "href", player.playing ? "#icon-pause" : "#icon-play");
    setAttribute(byId("loop"), "aria-pressed", loop);
    const canGoBack = player.seekable && player.step > 1n;
    enable(byId("play"), player.canGoOn || canGoBack);
    enable(byId("first"), canGoBack || !player.seekable);
    enable(byId("back"), canGoBack);
    enable(byId("forward"), player.canGoOn);
    enable(byId("last"), player.canGoOn);
    enable(byId("loop"), player.seekable && player.last > 1n);
    main.toggle("long", player.last > 9_999_999n);
    main.toggle("idle", view?.player.last === 0n);
    main.toggle("covered", view?.hidesBoard === true);
    setText(byId("step-label"), view?.stepLabel?.() ?? t.step);
    renderPosition(player);
    renderSpeed(player);
    // A screen reader hears the step when the knight stops, not every step on the way.
    setAttribute(byId("status"), "aria-live", player.playing ? "off" : "polite");
    setText(byId("status"), view?.status() ?? t.loading);
  };
}
