// Builds elements whose text and attributes follow the state. A value that is a function is asked
// again by `refresh`, which touches only what has changed. Text is only ever written as text.

/**
 * @typedef {string | number | boolean | undefined} Value
 * @typedef {Record<string, Value | (() => Value) | ((event: any) => unknown)>} Properties Attributes,
 *   listeners named `on…`, and `shown`, which says whether the element is there at all.
 */

/** @type {WeakMap<Element, (() => void)[]>} */
const updates = new WeakMap();

/** Has `refresh` call `update` for as long as the element is shown. @template {Element} T @param {T} element @param {() => void} update */
export function onRefresh(element, update) {
  updates.set(element, [...(updates.get(element) ?? []), update]);
  return element;
}

/** @param {Element} element */
export function refresh(element) {
  for (const update of updates.get(element) ?? []) {
    update();
    if (element.hasAttribute("hidden")) return;
  }
  // Iterating over `children` takes several times as long.
  for (let child = element.firstElementChild; child; child = child.nextElementSibling)
    refresh(child);
}

/** @param {Element} element @param {string} name @param {Value} value */
function set(element, name, value) {
  if (name === "shown") element.toggleAttribute("hidden", !value);
  else if (name === "checked" || (name === "value" && !(element instanceof HTMLOptionElement))) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @template {Element} T @param {T} element @param {Properties} properties `shown` must come first.
 * @param {(Node | string | (() => string | undefined))[]} children A function must be the only one.
 */
function fill(element, properties, children) {
  for (const child of children) {
    if (typeof child !== "function") element.append(child);
  }
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value !== "function") set(element, name, value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else onRefresh(element, () => set(element, name, /** @type {() => Value} */ (value)()));
  }
  const [text] = children;
  if (typeof text !== "function") return element;
  const write = "hasCounts" in text ? setCounts : setText;
  return onRefresh(element, () => write(element, text() ?? ""));
}

/** @type {<T extends keyof HTMLElementTagNameMap>(tag: T, properties?: Properties, ...children: Parameters<typeof fill>[2]) => HTMLElementTagNameMap[T]} */
export const html = (tag, properties = {}, ...children) =>
  fill(document.createElement(tag), properties, children);

/** @type {(tag: string, properties?: Properties, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, properties = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

/**
 * Gives `parent` a child for each item. Children are reused, so the focus survives a change.
 * @template {Element} P @template T
 * @param {P} parent @param {() => T[]} items @param {(item: () => T) => Element} make
 */
export function repeat(parent, items, make) {
  return onRefresh(parent, () => {
    const { length } = items();
    while (parent.children.length > length) parent.lastChild?.remove();
    for (let i = parent.children.length; i < length; i++) parent.append(make(() => items()[i]));
  });
}

/** Makes `parent` hold whichever element is current. @template {Element} P @param {P} parent @param {() => Element | undefined} current */
export function holding(parent, current) {
  return onRefresh(parent, () => {
    const child = current() ?? null;
    if (parent.firstChild !== child) parent.replaceChildren(...(child ? [child] : []));
  });
}

/** @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Marks a text that states quantities, so that its long counts are set in groups of three digits.
 * Any other text is shown as it is.
 * @param {() => string | undefined} text
 */
export const withCounts = (text) => Object.assign(() => text(), { hasCounts: true });

/** A long number that is a word of its own, and so no part of a name, a size or a square. Quotations are matched to be passed over. */
const COUNT = /(“[^”]*”|\(\d+,\s?\d+\)|(?<![\w×.,=-])\d{5,}(?![\w×]|[.,]\d))/;

/** @param {Element} element @param {string} text */
function setCounts(element, text) {
  const old = element.textContent ?? "";
  if (old === text) return;
  if (old.replace(/\d/g, "0") === text.replace(/\d/g, "0")) return setDigits(element, text);
  const grouped = (/** @type {string} */ number) =>
    number.split(/(?=(?:\d{3})+$)/).map((digits) => html("span", { class: "digits" }, digits));
  const parts = text
    .split(COUNT)
    .map((part, i) => (i % 2 && /^\d/.test(part) ? html("span", {}, ...grouped(part)) : part));
  element.replaceChildren(parts.length > 1 ? html("span", {}, ...parts) : text);
  if (!text) element.replaceChildren();
}

/** A running count keeps its elements, since new ones would have to be styled in every frame. @param {Element} element @param {string} text */
function setDigits(element, text) {
  const pieces = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let at = 0; pieces.nextNode(); ) {
    const piece = /** @type {Text} */ (pieces.currentNode);
    const data = text.slice(at, at + piece.length);
    if (piece.data !== data) piece.data = data;
    at += data.length;
  }
}

let ids = 0;

/** An id that no other part of the document has, however many boards it holds. */
export const newId = () => `knights-tour-${++ids}`;

/** Makes a function that says whether its arguments differ from those of its last call. */
export function changeDetector() {
  /** @type {unknown[] | undefined} */
  let before;
  return (/** @type {unknown[]} */ ...now) => {
    const isSame = before?.length === now.length && now.every((part, i) => part === before?.[i]);
    before = now;
    return !isSame;
  };
}
