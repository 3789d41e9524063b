// The play bar's speed, on a logarithmic slider.

import { byId, inputById, setAttribute, setText } from "../dom.js";
import { t } from "../messages/index.js";

/** @import { Player } from "../playback.js" */

/** Unless the user chooses a speed, the knight covers what is in view in this time. */
const NATURAL_SECONDS = 40;
const SLOWEST_NATURAL = 2.5;

/** @param {Player} player */
const slowestOf = (player) => player.slowestSpeed ?? 1;
/** @param {Player} player */
const rangeOf = (player) => player.topSpeed / slowestOf(player);

/** @param {Player} player */
function speedText({ speed, last, seekable, isFlatOut }) {
  const whole = Number(last) / speed;
  if (isFlatOut) return t.atFullSpeed;
  if (speed < 1) return t.secondsEach(1 / speed);
  return seekable && speed >= 1000 && whole < 1000
    ? t.wholeTourIn(Math.round(whole))
    : t.perSecond(speed);
}

/** @param {import("../session.js").Session} session */
export function createSpeed(session) {
  const slider = inputById("speed");
  /** The speed that the user chose, and for what. @type {{ speed: number, scope: string } | undefined} */
  let chosen;
  const scope = () => `${session.address.view} ${session.view?.player.topSpeed}`;

  slider.addEventListener("input", () => {
    const player = session.view?.player;
    if (!player) return;
    const speed = slowestOf(player) * rangeOf(player) ** (Number(slider.value) / 100);
    chosen = { speed, scope: scope() };
    session.redraw();
  });

  /** @param {Player} player */
  return function render(player) {
    const inView = Math.max(SLOWEST_NATURAL, session.camera.squaresInView / NATURAL_SECONDS);
    const wanted = chosen?.scope === scope() ? chosen.speed : (session.view?.speed?.() ?? inView);
    player.speed = Math.min(wanted, player.topSpeed);
    slider.disabled = player.last === 0n;
    const share = player.isFlatOut
      ? 1
      : Math.log(player.speed / slowestOf(player)) / Math.log(rangeOf(player));
    const place = String(Math.round(100 * share) || 0);
    if (slider.value !== place) slider.value = place;
    const text = speedText(player);
    setText(byId("speed-text"), slider.disabled ? "" : text);
    setAttribute(slider, "aria-valuetext", text);
  };
}
