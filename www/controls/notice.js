// What the view has to say: a verdict or an explanation with ways forward, and its counters.

import {
  byId,
  changeDetector,
  create,
  enable,
  onPress,
  setAttribute,
  setPairs,
  setText,
  show,
} from "../dom.js";

/** @import { Action } from "../views/view.js" */

/** @param {import("../views/view.js").Notice | undefined} notice */
const actionsOf = (notice) => notice?.actions?.filter((action) => typeof action === "object") ?? [];

/** @param {import("../session.js").Session} session */
export function createNotice(session) {
  const [box, text, buttons, status] = ["notice", "notice-text", "notice-actions", "status"].map(
    byId,
  );
  const hasChanged = changeDetector();

  /** Buttons are reused, so that the focus survives a change of label. @param {Action[]} actions */
  function renderActions(actions) {
    while (buttons.children.length > actions.length) {
      if (buttons.lastChild === document.activeElement) byId("play").focus();
      buttons.lastChild?.remove();
    }
    for (const [i, { label, isDone }] of actions.entries()) {
      if (!buttons.children[i]) {
        const button = buttons.appendChild(create("button"));
        onPress(button, () => {
          // The view may have been replaced since the button was labelled.
          actionsOf(session.view?.notice?.())
            .find(({ label }) => label === button.textContent)
            ?.run();
          session.redraw();
        });
      }
      setText(buttons.children[i], label);
      enable(buttons.children[i], !isDone);
    }
  }

  return function render() {
    const notice = session.view?.notice?.();
    const paragraphs = notice?.text.filter((line) => typeof line === "string") ?? [];
    renderActions(actionsOf(notice));
    box.classList.toggle("unseen", !notice);
    for (const element of [box, status]) setAttribute(element, "data-tone", notice?.tone ?? "");
    setAttribute(status, "data-news", notice?.isNews ? notice.title : "");
    if (hasChanged(notice?.title, ...paragraphs)) {
      text.replaceChildren(
        ...(notice ? [create("h2", notice.title)] : []),
        ...paragraphs.map((line) => create("p", line)),
      );
    }
    const counters = session.view?.counters?.() ?? [];
    setPairs(byId("counters"), counters);
    show(byId("counters"), counters.length);
  };
}
