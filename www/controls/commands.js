// The buttons that belong to one view. They are disabled until that view has been fetched and
// opened, so that no press is lost.

import { all, enable, onPress } from "../dom.js";

/** @param {import("../session.js").Session} session */
export function createCommands(session) {
  const buttons = all("[data-command]");
  /** @param {HTMLElement} button */
  const commandOf = (button) => session.view?.commands?.()[button.dataset.command ?? ""];
  for (const button of buttons) {
    onPress(button, () => {
      const run = commandOf(button);
      if (run) run();
      session.redraw();
    });
  }

  return function render() {
    for (const button of buttons) enable(button, commandOf(button));
  };
}
