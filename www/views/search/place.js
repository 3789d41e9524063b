// A place in a search: as a link holds it, and as the play bar shows and changes it.

import { attempt, parseStep } from "../../../lib/solver.js";
import { t } from "../../messages/index.js";
import { countField } from "../../stage/position.js";
import { html } from "../../ui/dom.js";
import { refusal } from "../../ui/parts.js";

/** @import { Link, Place } from "../../state/link.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Runner } from "./runner.js" */

/** The most that a link's `placement` can hold. */
const MOST_PLACEMENTS = 10n ** 18n - 1n;
/** The scrubber is logarithmic, with this many stops to a billion placements. */
const [STOPS, POWERS] = [900, 9];

/** A whole number from 1 to `most`, however it is typed. @param {string} text @param {bigint} most */
export const wholeNumber = (text, most) => attempt(() => parseStep(text, most)).value;

/** One of the view's own parameters, which is a small number. @param {Session} session @param {Link} link @param {string} name */
export function numberIn(session, { params }, name) {
  const text = params?.[name];
  const number = text === undefined ? undefined : wholeNumber(text, 100n);
  if (text !== undefined && !number) session.problems.push({ name });
  return number ? Number(number) : undefined;
}

/** Unless it must be exact, it leaves out what play keeps changing. @param {Runner} runner @returns {Place} */
export function placeOf(runner, isExact = true) {
  const { placement, depth, line } = runner.target ?? runner.spot;
  const isKept = isExact || !runner.playing;
  const params = {
    line: runner.byLine ? String(isKept ? line + 1 : 1) : undefined,
    array: runner.program?.unchecked?.toString(),
  };
  if (!isKept || placement === 0n) return { params };
  return { placement, depth: depth <= runner.last ? depth : undefined, params };
}

/** The scrubber and the field that go to any placement. @param {Session} session @param {Runner} runner */
export function createPosition(session, runner) {
  const placement = () => (runner.target ?? runner.spot).placement;
  /** @param {bigint} placement */
  const goTo = (placement) => session.act(() => runner.goTo({ placement }));
  /** @type {HTMLInputElement} */
  const scrubber = html("input", {
    shown: Boolean(runner.program),
    type: "range",
    class: "scrubber",
    max: STOPS,
    value: () =>
      String(Math.min(STOPS, Math.round((Math.log10(Number(placement()) + 1) * STOPS) / POWERS))),
    "aria-label": () => t.lesson.scrubber,
    "aria-valuetext": () => (runner.playing ? undefined : String(placement())),
    oninput() {
      const power = (Number(scrubber.value) * POWERS) / STOPS;
      goTo(BigInt(power && Number((10 ** power).toPrecision(Math.min(3, Math.ceil(power))))));
    },
  });

  const field = countField(session, {
    label: () => t.lesson.placement,
    value: () => String(placement()),
    apply(text) {
      const typed = /^\s*[0０]+\s*$/.test(text) ? 0n : wholeNumber(text, MOST_PLACEMENTS);
      if (typed === undefined) throw refusal(() => t.lesson.badPlacement);
      goTo(typed);
    },
  });
  return { scrubber, field };
}
