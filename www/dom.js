// Writes to the page. Every frame restates the whole page through these, and they touch only what
// has changed. Text is only ever written as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const canvasById = (id) => /** @type {HTMLCanvasElement} */ (byId(id));

/** @param {string} selector */
export const all = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector)),
];

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {string} [text] */
export function create(tag, text = "") {
  const element = document.createElement(tag);
  setText(element, text);
  return element;
}

/** Long numbers are set in groups of three digits. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent === text) return;
  const parts = text.split(/(\d{5,})/);
  if (parts.length === 1) {
    element.textContent = text;
    return;
  }
  const group = (/** @type {string} */ digits) =>
    Object.assign(create("span", digits), { className: "digits" });
  const line = create("span");
  line.append(
    ...parts.map((part, i) => {
      if (i % 2 === 0) return part;
      const number = create("span");
      number.append(...part.split(/(?=(?:\d{3})+$)/).map(group));
      return number;
    }),
  );
  element.replaceChildren(line);
}

/** @param {Element} element @param {string} name @param {string | number | boolean} value */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Names a control for a screen reader, and for the pointer if it has only an icon. @param {HTMLElement} element @param {string} name */
export function setName(element, name) {
  setAttribute(element, "aria-label", name);
  if (element instanceof HTMLButtonElement) setAttribute(element, "title", name);
}

/** @param {HTMLElement} element @param {unknown} shown */
export function show(element, shown) {
  if (element.hidden !== !shown) element.hidden = !shown;
}

/** @param {Element} button @param {unknown} enabled */
export function enable(button, enabled) {
  setAttribute(button, "aria-disabled", !enabled);
}

/** @param {HTMLElement} button @param {() => void} act */
export function onPress(button, act) {
  /** @param {MouseEvent} event */
  function press(event) {
    // After a click, Space should play or pause, not press the same button again.
    if (event.detail > 0) button.blur();
    if (button.getAttribute("aria-disabled") !== "true") act();
  }
  button.addEventListener("click", press);
}

/** Changes the page, and scrolls so that a field being typed in stays where it is. @param {() => void} change */
export function keepingFieldStill(change) {
  const field = document.querySelector("aside :is(input:not([type]), textarea):focus");
  const top = () => field?.getBoundingClientRect().top ?? 0;
  const before = top();
  change();
  if (top() !== before) scrollBy(0, top() - before);
}

/** Shows a message beside a field, or clears it. @param {string} id @param {string} [message] */
export function setError(id, message = "") {
  setText(byId(`${id}-error`), message);
  setAttribute(byId(id), "aria-invalid", message !== "");
}

/** Fills a description list. @param {HTMLElement} list @param {string[][]} pairs */
export function setPairs(list, pairs) {
  if (list.children.length !== 2 * pairs.length)
    list.replaceChildren(...pairs.flatMap(() => [create("dt"), create("dd")]));
  for (const [i, text] of pairs.flat().entries()) setText(list.children[i], text);
}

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

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
