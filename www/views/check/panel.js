// The checker's controls: the text, with what was read and its first flaw marked, and its settings.

import { parseSize } from "../../../lib/solver.js";
import { t } from "../../messages/index.js";
import { sizeText } from "../../state/squares.js";
import { buttons, checkbox, labelled, select } from "../../ui/controls.js";
import { changeDetector, html, onRefresh } from "../../ui/dom.js";
import { textField } from "../../ui/text-field.js";
import "./check.css";

/** @import { Span } from "../../../lib/solver.js" */
/** @typedef {{ read: Span[], flaw?: Span }} Marking */

/** A longer text would make the box itself slow, so it is kept aside. */
export const LONGEST_IN_BOX = 200_000;

/** The text in pieces, with the marks round them. @param {string} text @param {Marking} marking */
function marked(text, { read, flaw }) {
  const spans = flaw ? [...read, flaw] : read;
  const cuts = [0, ...spans.flatMap(({ start, end }) => [start, end]), text.length].sort(
    (a, b) => a - b,
  );
  return cuts.slice(1).map((end, i) => {
    const holds = (/** @type {Span | undefined} */ span) =>
      span && span.start <= cuts[i] && end <= span.end;
    const piece = text.slice(cuts[i], end);
    const kind = piece && (holds(flaw) ? "flaw" : read.some(holds) && "read");
    return kind ? html("mark", { class: kind }, piece) : piece;
  });
}

/** @param {import("../../state/session.js").Session} session @param {import("./source.js").Source} source @param {() => Marking | undefined} marking */
export function createPanel(session, source, marking) {
  const fits = () => source.text.length <= LONGEST_IN_BOX;
  const isOnDrawing = () => source.usesDrawing && Boolean(session.link.request.holes);
  // A text box cannot mark its own text, so the marks are on a copy behind it.
  const behind = html("pre", { "aria-hidden": true });
  const follow = () => behind.scrollTo(box.scrollLeft, box.scrollTop);

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    source.take(text);
  }

  /** @type {HTMLTextAreaElement} */
  const box = html("textarea", {
    rows: 8,
    wrap: "off",
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
    placeholder: () => (fits() ? t.pasteHint : t.longText(source.text.length)),
    value: () => (fits() ? source.text : ""),
    oninput: () => source.set({ text: box.value, replaced: fits() ? "" : source.text }),
    onscroll: follow,
    onpaste,
  });
  const field = labelled(() => t.pasteLabel, box);
  field.append(html("div", { class: "marked" }, behind, box));

  const hasChanged = changeDetector();
  let typed = "";
  box.addEventListener("input", (event) => {
    if (/** @type {InputEvent} */ (event).inputType !== "insertFromPaste") typed = box.value;
  });
  onRefresh(box, () => {
    const now = fits() ? marking() : undefined;
    if (!hasChanged(now)) return;
    behind.replaceChildren(...(now ? marked(source.text, now) : []));
    const flaw = behind.querySelector(".flaw");
    if (flaw instanceof HTMLElement && typed !== source.text)
      box.scrollTo(flaw.offsetLeft - box.clientWidth / 2, flaw.offsetTop - box.clientHeight / 2);
    follow();
  });

  function onchange() {
    source.open(file.files?.[0]);
    file.value = "";
  }
  const file = html("input", { shown: false, type: "file", onchange });
  const size = textField(
    session,
    {
      label: () => t.sizeSetting,
      value: () => source.size,
      apply: (text) => source.set({ size: text.trim() && sizeText(parseSize(text), "x") }),
    },
    { placeholder: () => t.automatic },
  );
  const bases = [
    html("option", { value: "" }, () => t.automatic),
    html("option", {}, "0"),
    html("option", {}, "1"),
  ];

  return html(
    "div",
    { class: "parts" },
    html(
      "div",
      { class: "stack first" },
      field,
      buttons(session, () => [
        { label: t.openFile, run: () => file.click() },
        { label: t.example, run: () => source.takeExample() },
      ]),
      checkbox(
        session,
        () => t.useDrawing,
        () => source.usesDrawing,
        (usesDrawing) => source.set({ usesDrawing }),
        { shown: () => Boolean(session.link.request.holes) },
      ),
      file,
    ),
    html(
      "div",
      { class: "pair after" },
      html("div", { shown: () => !isOnDrawing() }, size.field),
      select(
        session,
        () => t.baseSetting,
        bases,
        () => source.base,
        (base) => source.set({ base }),
      ),
      size.error,
    ),
    html(
      "div",
      { class: "stack after", shown: () => !isOnDrawing() },
      checkbox(
        session,
        () => t.holesSetting,
        () => source.hasHoles,
        (hasHoles) => source.set({ hasHoles }),
      ),
    ),
  );
}
