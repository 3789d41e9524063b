// The choices that fold away: the end square, and how the board is drawn.

import { t } from "../messages/index.js";
import { checkbox, select } from "../stage/controls.js";
import { html } from "../stage/dom.js";
import { openSwitch } from "../views/open-switch.js";
import { createEndField } from "./fields.js";

/** @param {import("../state/session.js").Session} session */
export const createOptions = (session) =>
  html(
    "div",
    { class: "stack" },
    createEndField(session),
    openSwitch(
      session,
      () => session.views[session.link.view].tab === "tour" && Boolean(session.link.request.holes),
    ),
    checkbox(
      session,
      () => t.showPath,
      () => session.link.path,
      (path) => session.adjust({ path }),
    ),
    checkbox(
      session,
      () => t.showNumbers,
      () => session.link.numbers,
      (numbers) => session.adjust({ numbers }),
    ),
    select(
      session,
      () => t.edgeLabels,
      [
        html("option", { value: "algebraic" }, () => t.algebraicLabels),
        html("option", { value: "numbers" }, () => t.numberLabels),
      ],
      () => (session.style.algebraic ? "algebraic" : "numbers"),
      (labels) => session.adjust({ labels: labels === "numbers" ? labels : "algebraic" }),
    ),
  );
