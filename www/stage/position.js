// The play bar's scrubber and its field for a step.

import { parseStep } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { html, refresh } from "../ui/dom.js";
import { withError } from "../ui/parts.js";
import { textField } from "../ui/text-field.js";

/** @import { Player } from "../state/playback.js" */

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

/** @param {import("../state/session.js").Session} session */
export function createPosition(session) {
  const player = () => session.view.player;
  /** @type {HTMLInputElement} */
  const scrubber = html("input", {
    type: "range",
    class: "scrubber",
    min: 1,
    max: () => String(stopsOf(player())),
    value: () => String(stopOf(player())),
    "aria-label": () => t.scrubber,
    "aria-valuetext": () => (player().playing ? undefined : t.stepOf(player().step, player().last)),
    oninput: () => session.act((player) => player.seek(stepAt(player, BigInt(scrubber.value)))),
  });

  const field = countField(session, {
    label: () => (player().hasStages ? t.stage : t.step),
    value: () => String(player().step),
    apply: (text) => session.act((player) => player.seek(parseStep(text, player.last))),
  });
  return { scrubber, field };
}

/**
 * A field in the play bar for a number that play keeps changing.
 * @param {import("../state/session.js").Session} session @param {Parameters<typeof textField>[1]} model
 */
export function countField(session, model) {
  /** The value when the field got the focus. A field that kept counting could not be typed in. @type {string | undefined} */
  let frozen;
  const { input, field, error } = textField(
    session,
    { ...model, value: () => (session.view.player.playing && frozen) || model.value() },
    {
      inputmode: "numeric",
      onfocus() {
        frozen = model.value();
        // In fast play the field may be a few frames behind, and a later change would end the selection.
        refresh(input);
        input.select();
      },
      onfocusout() {
        frozen = undefined;
      },
      oninput: () => session.act((player) => player.playing && player.toggle()),
    },
  );
  return withError({ field, error });
}
