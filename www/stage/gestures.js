// Turns pointers and the wheel into pans, zooms, taps and long presses.
//
// d3-zoom would do this too, but scales both axes alike and keeps a second copy of the camera.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {object} Handlers
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, point: Point) => void} zoom
 * @property {(isTouch: boolean) => boolean} isSpent Whether a press that begins now does something else, and so can be no tap.
 * @property {(point: Point, how: { isDouble: boolean, isTouch: boolean }) => void} tap
 * @property {(point: Point) => boolean} hold Says whether it had a use for a long press, which is then no tap.
 * @property {(from: Point, to: Point) => boolean} stroke Says whether a drag with one pointer draws, rather than pans.
 * @property {(point?: Point) => void} hover
 * @property {() => boolean} takesWheel If not, the wheel scrolls the page.
 * @property {() => boolean} takesSwipes If not, one finger scrolls the page, and only two move the board.
 * @property {(isDragging: boolean) => void} drag
 */

/** A press that strays further than this many pixels is a drag, and never a tap. */
const TAP_SLOP = { mouse: 4, touch: 10 };
/** A second tap this soon, and about as near, makes a double one. */
export const DOUBLE_TAP_MS = 400;
/** Before the half second at which a phone begins its own long press. */
const HOLD_MS = 450;

/** @param {PointerEvent} event */
const slopOf = ({ pointerType }) => TAP_SLOP[pointerType === "mouse" ? "mouse" : "touch"];

/** @param {PointerEvent | undefined} first @param {PointerEvent} second */
export const isDoubleTap = (first, second) =>
  first !== undefined &&
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.x - first.x, second.y - first.y) <= 2 * slopOf(second);

/** @param {HTMLElement} element @param {(event: MouseEvent) => Point} pointOf @param {Handlers} on */
export function listen(element, pointOf, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let isDragging = false;
  let hasPinched = false;
  let isSpent = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let holding;
  /** @type {PointerEvent | undefined} */
  let lastTap;

  /** @param {PointerEvent} event */
  function tap(event) {
    const isDouble = isDoubleTap(lastTap, event);
    lastTap = event;
    on.tap(pointOf(event), { isDouble, isTouch: event.pointerType !== "mouse" });
  }

  function grip() {
    const [a, b = a] = pressed.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    isDragging = hasPinched = pressed.size > 1;
    const isTouch = event.pointerType !== "mouse";
    isSpent = on.isSpent(isTouch);
    clearTimeout(holding);
    if (!isTouch) return;
    holding = setTimeout(() => {
      if (!isDragging && on.hold(pointOf(event))) isSpent = true;
    }, HOLD_MS);
  });

  element.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    const previous = pressed.get(event.pointerId);
    if (!previous) return on.hover(event.pointerType === "mouse" ? point : undefined);
    isDragging ||= Math.hypot(point.x - previous.x, point.y - previous.y) > slopOf(event);
    // A browser reports the first move of a swipe before it takes that for scrolling.
    if (!isDragging || (event.pointerType !== "mouse" && !hasPinched && !on.takesSwipes())) return;
    const before = grip();
    pressed.set(event.pointerId, point);
    const after = grip();
    on.drag(true);
    if (pressed.size === 1 && !hasPinched && on.stroke(previous, point)) return;
    if (before.spread > 0 && after.spread > 0) on.zoom(after.spread / before.spread, before);
    on.pan(after.x - before.x, after.y - before.y);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      if (!pressed.delete(event.pointerId) || pressed.size > 0) return;
      clearTimeout(holding);
      on.drag(false);
      if (!isDragging && !isSpent && type === "pointerup") tap(event);
    });
  }
  element.addEventListener("pointerleave", () => on.hover());

  element.addEventListener(
    "wheel",
    (event) => {
      if (!on.takesWheel()) return;
      event.preventDefault();
      const pixels = event.deltaY * [1, 32, 400][event.deltaMode];
      // A pinch on a trackpad arrives as a wheel with Control held, in much smaller amounts.
      const isPinch = event.ctrlKey && Math.abs(pixels) < 50;
      on.zoom(2 ** (-pixels / (isPinch ? 60 : 200)), pointOf(event));
    },
    { passive: false },
  );
}
