// The play bar's speed, on a logarithmic slider.

import { t } from "../messages/index.js";
import { html, newId } from "../ui/dom.js";

/** @import { Player } from "../state/playback.js" */

/** @param {Player} player */
const slowestOf = (player) => (player.hasStages ? 0.1 : 1);
/** @param {Player} player */
const rangeOf = (player) => player.topSpeed / slowestOf(player);

/** @param {Player} player */
export function speedText({ speed, last, seekable, isFullSpeed, hasStages, speedInWords }) {
  const whole = Number(last) / speed;
  if (isFullSpeed) return t.atFullSpeed;
  if (speedInWords) return speedInWords;
  if (hasStages) return t.secondsAStage(1 / speed);
  return seekable && speed >= 1000 && whole < 1000
    ? t.wholeTourIn(Math.round(whole))
    : t.perSecond(speed);
}

/** @param {import("../state/session.js").Session} session */
export function createSpeed(session) {
  const player = () => session.view.player;
  const text = () => speedText(player());

  function value() {
    const { isFullSpeed, speed } = player();
    const share = isFullSpeed
      ? 1
      : Math.log(speed / slowestOf(player())) / Math.log(rangeOf(player()));
    return String(Math.round(100 * share));
  }

  const oninput = () =>
    session.chooseSpeed(slowestOf(player()) * rangeOf(player()) ** (Number(slider.value) / 100));
  /** @type {HTMLInputElement} */
  const slider = html("input", {
    type: "range",
    id: newId(),
    value,
    "aria-valuetext": text,
    oninput,
  });
  return html(
    "div",
    { class: "speed" },
    html("label", { for: slider.id }, () => t.speed),
    slider,
  );
}
