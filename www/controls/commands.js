// The buttons that belong to one view. They are disabled until that view has been fetched and
// opened, so that no press is lost.

import { all, enable, onPress } from "../dom.js";

/** @param {import("../session.js").Session} session */
export function createCommands(session) {
  const buttons = all("[data-command]");
  const offered = () => session.view?.commands?.() ?? {};
  for (const button of buttons) {
    onPress(button, () => {
      const run = offered()[button.dataset.command ?? ""];
      if (run) run();
      session.redraw();
    });
  }

  return function render() {
    const commands = offered();
    for (const button of buttons) enable(button, commands[button.dataset.command ?? ""]);
  };
}
