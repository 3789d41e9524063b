// The controls that the whole page is made of, each with the manners that all of its kind need.

import { html, newId, onRefresh, refresh, repeat, svg, withCounts } from "./dom.js";

/** @import { Session } from "../state/session.js" */
/** @import { Action } from "../state/view.js" */
/** @import { Properties } from "./dom.js" */

const ICONS = {
  play: "M9 6l9 6-9 6z",
  pause: "M7 6h2v12H7zM15 6h2v12h-2z",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  first: "M18 6l-6 6 6 6M7 6v12",
  last: "M6 6l6 6-6 6M17 6v12",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  close: "M7 7l10 10M17 7L7 17",
  darkTheme: "M20 14A8 8 0 0110 4a8 8 0 1010 10z",
};

/**
 * A button does what it said when the press began, or nothing. It may say something else by the end,
 * as the press applies the field that it leaves. Likewise the second click of a double click does
 * nothing unless the button repeats, since by then another button may lie under the pointer.
 * A button with nothing to do is dimmed rather than disabled, which would throw the keyboard's focus away.
 * @param {Session} session @param {() => Action | false | undefined} action
 * @param {Properties} [properties] @param {Node} [face] Instead of its label.
 */
export function button(session, action, properties = {}, face = undefined) {
  const current = () => action() || { label: "", run: false, repeats: false };
  const label = () => current().label;
  /** @type {string | undefined} */
  let pressed;
  function onpointerdown() {
    pressed = label();
  }
  /** @param {MouseEvent} event Its `detail` counts the clicks, and is 0 for a key. */
  function onclick({ detail }) {
    const { run, repeats } = current();
    const isMeant = detail === 0 || ((pressed ?? label()) === label() && (detail < 2 || repeats));
    pressed = undefined;
    if (typeof run === "function" && isMeant) run();
    session.changed();
  }
  const state = { type: "button", "aria-disabled": () => !current().run, onpointerdown, onclick };
  const name = face && { "aria-label": label, title: label };
  return html(
    "button",
    { shown: () => Boolean(action()), ...properties, ...state, ...name },
    face ?? label,
  );
}

/** @param {Session} session @param {() => keyof typeof ICONS} icon @param {() => Action | false} action @param {Properties} [properties] */
export function iconButton(session, icon, action, properties) {
  const face = svg("svg", { "aria-hidden": true }, svg("path", { d: () => ICONS[icon()] }));
  return button(session, action, { class: "icon", ...properties }, face);
}

/** A row of buttons. An entry that is false leaves its place empty. @param {Session} session @param {() => (Action | false)[]} actions */
export const buttons = (session, actions) =>
  repeat(html("div", { class: "buttons" }), actions, (action) =>
    html("span", {}, button(session, action)),
  );

/** @param {() => string[][]} pairs Names and values. */
export const counters = (pairs) =>
  repeat(html("dl", { shown: () => pairs().length > 0, class: "counters" }), pairs, (pair) =>
    html(
      "div",
      {},
      html("dt", {}, () => pair()[0]),
      html(
        "dd",
        {},
        withCounts(() => pair()[1]),
      ),
    ),
  );

/** @param {Session} session @param {() => string} label @param {() => boolean} checked @param {(checked: boolean) => void} choose @param {Properties} [properties] */
export function checkbox(session, label, checked, choose, properties) {
  function onchange() {
    choose(box.checked);
    session.changed();
  }
  const box = html("input", { type: "checkbox", checked, onchange });
  return html("label", { ...properties, class: "switch" }, box, html("span", {}, label));
}

/**
 * One of several choices, as a row of segments.
 * @param {() => string} legend @param {{ value: string, label: () => string, shown?: () => boolean }[]} choices
 * @param {() => string} chosen @param {(value: string) => void} choose @param {Properties} [properties]
 */
export function radios(legend, choices, chosen, choose, properties) {
  const name = newId();
  const labels = choices.map(({ value, label, shown = true }) =>
    html(
      "label",
      { shown },
      html("input", {
        type: "radio",
        name,
        checked: () => value === chosen(),
        onchange: () => choose(value),
      }),
      html("span", {}, label),
    ),
  );
  return html(
    "fieldset",
    { ...properties, class: "choices" },
    html("legend", { class: "unseen" }, legend),
    ...labels,
  );
}

/** A control under its label. @param {() => string} label @param {HTMLElement} control */
export function labelled(label, control) {
  control.id = newId();
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

/**
 * @param {Session} session @param {() => string} label
 * @param {HTMLElement[] | ((menu: HTMLElement) => unknown)} options Or what keeps the menu filled with them.
 * @param {() => string} value @param {(value: string) => void} choose */
export function select(session, label, options, value, choose) {
  function onchange() {
    choose(menu.value);
    session.changed();
  }
  const menu = html("select", { onchange });
  if (typeof options === "function") options(menu);
  else menu.append(...options);
  // Its value must be one of its options, so those come first.
  onRefresh(menu, () => {
    for (const option of menu.options) refresh(option);
    if (menu.value !== value()) menu.value = value();
  });
  return labelled(label, menu);
}
