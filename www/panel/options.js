// The choices that fold away: the end square, the seed, how the board is drawn, and the help.

import { checkRequest, parseSquare } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { PALETTES, parseSeed } from "../state/link.js";
import { boardOf } from "../state/request.js";
import { sameSquare } from "../state/squares.js";
import { checkbox, select } from "../ui/controls.js";
import { html, repeat } from "../ui/dom.js";
import { fold, withError } from "../ui/parts.js";
import { textField } from "../ui/text-field.js";
import { spelling } from "./fields.js";

/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
const entryOf = (session) => session.views[session.link.view];

/** @param {Session} session @param {"lineOnly" | "byDirection" | "path" | "numbers"} name @param {import("../ui/dom.js").Properties} [properties] */
const createSwitch = (session, name, properties) =>
  checkbox(
    session,
    () => t.switches[name],
    () => Boolean(session.link[name]),
    (isOn) => session.adjust({ [name]: isOn }),
    properties,
  );

/** @param {Session} session */
function createEndField(session) {
  const request = () => session.link.request;

  /** @param {string} text */
  function apply(text) {
    const end = text.trim() ? parseSquare(request().size, text) : undefined;
    checkRequest({ ...boardOf(request()), end });
    if (!sameSquare(end, request().end)) session.go({ end });
  }

  function value() {
    const { end } = request();
    return end ? spelling(session, end) : "";
  }

  const field = textField(
    session,
    { label: () => t.end, value, apply },
    { placeholder: () => t.noEnd },
  );
  return withError(field, () => !entryOf(session).hasOwnBoard);
}

const createHelp = () =>
  repeat(
    html("dl", { class: "help" }),
    () => t.help,
    (entry) =>
      html(
        "div",
        {},
        html("dt", {}, () => entry()[0]),
        html("dd", {}, () => entry()[1]),
      ),
  );

/** @param {Session} session */
function createSeedField(session) {
  /** @param {string} typed */
  function apply(typed) {
    const text = typed.normalize("NFKC").trim();
    const seed = parseSeed(text);
    if (text && seed === undefined) throw Object.assign(new Error(), { kind: "badSeed", text });
    if (seed !== session.link.request.seed) session.go({ seed });
  }
  const value = () => String(session.link.request.seed ?? "");
  const field = textField(
    session,
    { label: () => t.seed, value, apply },
    { inputmode: "numeric", placeholder: () => t.noSeed },
  );
  return withError(field, () => Boolean(entryOf(session).settings?.includes("seed")));
}

/** @param {Session} session */
export const createOptions = (session) =>
  html(
    "div",
    { class: "stack" },
    createEndField(session),
    createSeedField(session),
    select(
      session,
      () => t.palette,
      PALETTES.map((value) => html("option", { value }, () => t.palettes[value])),
      () => session.link.palette ?? PALETTES[0],
      (chosen) => session.adjust({ palette: PALETTES.find((name) => name === chosen) }),
    ),
    createSwitch(session, "byDirection"),
    createSwitch(session, "lineOnly", { shown: () => Boolean(entryOf(session).allowsLineOnly) }),
    html(
      "div",
      { shown: () => !session.style.look?.lineOnly, class: "stack" },
      createSwitch(session, "path"),
      createSwitch(session, "numbers"),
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
    ),
    fold(() => t.helpTitle, createHelp()),
  );
