// The play bar's scrubber and its field for a step.

import { inputById, setAttribute, setError } from "../dom.js";
import { t, wordFault, wordProblem } from "../messages/index.js";
import { attempt, parseStep } from "../solver.js";
import { onTyped } from "../typing.js";

/** @import { Player } from "../playback.js" */

/** A range input holds a double, so a longer tour is scrubbed in this many stops. Its ends are exact. */
const MOST_STOPS = 10_000n;

/** @param {Player} player */
const stopsOf = ({ last }) => (last < MOST_STOPS ? last : MOST_STOPS);

/** @param {Player} player @param {bigint} stop */
const stepAt = (player, stop) =>
  1n + ((stop - 1n) * (player.last - 1n)) / (stopsOf(player) - 1n || 1n);

/** The first stop at or after the player's step. @param {Player} player */
function stopOf(player) {
  const { step, last } = player;
  if (last <= 1n) return 1n;
  return 1n + ((step - 1n) * (stopsOf(player) - 1n) + last - 2n) / (last - 1n);
}

/** @param {import("../session.js").Session} session @param {(action: (player: Player) => void) => void} act */
export function createPosition(session, act) {
  const [scrubber, field] = ["scrubber", "step"].map(inputById);
  /** @type {import("../solver.js").Fault | undefined} */
  let fault;
  /** What the field was last filled from, or made. @type {{ step: bigint, player: Player } | undefined} */
  let shown;
  /** The step at which the present edit began. */
  let before = 1n;
  /** The player that waits for the field, until something is typed. @type {Player | undefined} */
  let paused;

  scrubber.addEventListener("input", () =>
    act((player) => player.seek(stepAt(player, BigInt(scrubber.value)))),
  );
  // A field that keeps counting cannot be typed in.
  field.addEventListener("focus", () =>
    act((player) => {
      paused = player.playing ? player : undefined;
      paused?.toggle();
    }),
  );
  field.addEventListener("input", () => {
    paused = undefined;
  });
  // Only the Tab key goes on at once: a click elsewhere may be on Play, or on another step.
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Tab") act((player) => player === paused && !player.playing && player.toggle());
  });
  field.addEventListener("blur", () => {
    if (!fault) shown = undefined;
    session.redraw();
  });
  const isTyping = onTyped(field, (goesOn) => {
    const { view } = session;
    if (!view) return;
    const { player } = view;
    const parsed = attempt(() => parseStep(field.value, player.last));
    if (!goesOn) before = player.step;
    act(() => (parsed.value || goesOn) && player.seek(parsed.value ?? before));
    fault = parsed.fault;
    shown = { step: player.step, player };
    const knight = parsed.value && view.scene().knight;
    if (knight) session.reveal(knight.to);
  });

  /** @param {Player} player */
  return function render(player) {
    const { step, last, seekable } = player;
    const isScrubbable = seekable && last > 0n;
    scrubber.disabled = field.disabled = !isScrubbable;
    setAttribute(scrubber, "max", String(stopsOf(player) || 1n));
    const stop = String(stopOf(player));
    if (scrubber.value !== stop) scrubber.value = stop;
    if (!player.playing) setAttribute(scrubber, "aria-valuetext", t.stepOf(step, last));
    if ((shown?.step !== step || shown.player !== player) && !isTyping()) {
      shown = { step, player };
      fault = undefined;
      field.value = last > 0n ? String(step) : "";
      field.style.setProperty("--digits", String(Math.max(3, String(last).length)));
    }
    setError("step", wordFault(fault) || wordProblem(session.problems, "step"));
  };
}
