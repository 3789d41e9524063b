// The rarely used part of the play bar, which unfolds from a button that shows the speed.

import { t } from "../messages/index.js";
import { button, checkbox } from "../ui/controls.js";
import { holding, html, newId } from "../ui/dom.js";
import { createFinder } from "./finder.js";
import { createSpeed, speedText } from "./speed.js";

/** @param {import("../state/session.js").Session} session @param {() => HTMLElement | undefined} field For the player's place. */
export function createPlayMenu(session, field) {
  const { choices, signal } = session;
  const speed = () => speedText(session.view.player);
  let isUnfolded = false;

  /** @param {boolean} unfolds */
  function unfold(unfolds) {
    isUnfolded = unfolds;
    session.changed();
  }

  const menu = html(
    "div",
    { shown: () => isUnfolded, id: newId(), class: "play-menu" },
    createSpeed(session),
    holding(html("div"), field),
    createFinder(session),
    checkbox(
      session,
      () => t.loop,
      () => choices.loop,
      (loop) => Object.assign(choices, { loop }),
      { shown: () => session.view.player.seekable },
    ),
  );
  const opener = button(
    session,
    () => ({ label: `${t.playMenu}: ${speed()}`, run: () => unfold(!isUnfolded) }),
    { class: "unfolds", "aria-expanded": () => isUnfolded, "aria-controls": menu.id },
    html("span", {}, speed),
  );

  // It stays while the bar is used, so that a speed can be tried.
  addEventListener(
    "click",
    (event) => {
      const bar = menu.parentElement;
      if (isUnfolded && bar && !event.composedPath().includes(bar)) unfold(false);
    },
    { signal },
  );

  return {
    elements: [opener, menu],
    isUnfolded: () => isUnfolded,
    fold() {
      if (menu.matches(":focus-within")) opener.focus();
      unfold(false);
    },
  };
}
