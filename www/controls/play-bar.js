// The play bar and its keys, for whichever player the view has.

import {
  all,
  byId,
  enable,
  inputById,
  onPress,
  setAttribute,
  setError,
  setName,
  setText,
} from "../dom.js";
import { t, wordFault, wordProblem } from "../messages/index.js";
import { attempt, parseStep } from "../solver.js";
import { onTyped } from "../typing.js";

/** @import { Player } from "../playback.js" */
/** @import { Fault } from "../solver.js" */

/** A range input holds a double, so a longer tour is scrubbed in this many stops. Its ends are exact. */
const MOST_STOPS = 10_000n;
/** Unless the user chooses a speed, the knight covers what is in view in this time. */
const NATURAL_SECONDS = 40;
const SLOWEST_NATURAL = 2.5;

/** @type {Record<string, (player: Player) => void>} */
const ACTIONS = {
  first: (player) => player.seek(1n),
  back: (player) => player.nudge(-1),
  play: (player) => player.toggle(),
  forward: (player) => player.nudge(1),
  last: (player) => player.seek(player.last),
};

/** @type {Record<string, string>} */
const KEYS = { " ": "play", ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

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

/** Whether the focused control has its own use for the key. @param {KeyboardEvent} event */
function isTaken({ target, key }) {
  if (!(target instanceof HTMLElement) || target.id === "scrubber") return false;
  const takesSpace = target.matches("button, summary, [type=checkbox]");
  return takesSpace ? key === " " : target.matches("input, select, textarea");
}

/** @param {import("../session.js").Session} session */
export function createPlayBar(session) {
  const [scrubber, stepField, slider] = ["scrubber", "step", "speed"].map(inputById);
  const main = all("main")[0].classList;
  let loop = false;
  /** The speed that the user chose, and for what. @type {{ speed: number, scope: string } | undefined} */
  let chosen;
  /** @type {Fault | undefined} */
  let fault;
  /** What the step field was last filled from, or made. */
  let shown = { step: 0n, player: /** @type {Player | undefined} */ (undefined) };
  const scope = () => `${session.address.view} ${session.view?.player.topSpeed}`;
  const stopsOf = (/** @type {Player} */ { last }) => (last < MOST_STOPS ? last : MOST_STOPS);

  /** @param {(player: Player) => void} action */
  function act(action) {
    if (session.view && session.view.player.last > 0n) action(session.view.player);
    session.problems = [];
    fault = undefined;
    session.redraw();
  }

  for (const [id, action] of Object.entries(ACTIONS)) onPress(byId(id), () => act(action));
  onPress(byId("loop"), () => {
    loop = !loop;
    session.redraw();
  });
  addEventListener("keydown", (event) => {
    const isPlain = !(
      event.defaultPrevented ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey
    );
    if (!isPlain || !KEYS[event.key] || isTaken(event)) return;
    event.preventDefault();
    act(ACTIONS[KEYS[event.key]]);
  });
  scrubber.addEventListener("input", () =>
    act((player) =>
      player.seek(
        1n + ((BigInt(scrubber.value) - 1n) * (player.last - 1n)) / (stopsOf(player) - 1n || 1n),
      ),
    ),
  );
  slider.addEventListener("input", () =>
    act((player) => {
      chosen = {
        speed: slowestOf(player) * rangeOf(player) ** (Number(slider.value) / 100),
        scope: scope(),
      };
    }),
  );
  // A field that keeps counting cannot be typed in.
  stepField.addEventListener("focus", () => session.view?.player.playing && act(ACTIONS.play));
  stepField.addEventListener("blur", () => fault || act(() => Object.assign(shown, { step: 0n })));
  let before = 1n;
  const isTyping = onTyped(stepField, (goesOn) => {
    const player = session.view?.player;
    if (!player) return;
    const parsed = attempt(() => parseStep(stepField.value, player.last));
    if (!goesOn) before = player.step;
    act(() => (parsed.value || goesOn) && player.seek(parsed.value ?? before));
    fault = parsed.fault;
    shown = { step: player.step, player };
    const knight = parsed.value && session.view?.scene().knight;
    if (knight) session.reveal(knight.to);
  });

  /** @param {Player} player */
  function renderPosition(player) {
    const { step, last, seekable } = player;
    const isScrubbable = seekable && last > 0n;
    scrubber.disabled = stepField.disabled = !isScrubbable;
    setAttribute(scrubber, "max", String(isScrubbable ? stopsOf(player) : 1));
    const stop =
      isScrubbable && last > 1n
        ? 1n + ((step - 1n) * (stopsOf(player) - 1n) + last - 2n) / (last - 1n)
        : 1n;
    if (scrubber.value !== String(stop)) scrubber.value = String(stop);
    if (!player.playing) setAttribute(scrubber, "aria-valuetext", t.stepOf(step, last));
    if ((shown.step !== step || shown.player !== player) && !isTyping()) {
      shown = { step, player };
      fault = undefined;
      stepField.value = last > 0n ? String(step) : "";
      stepField.style.setProperty("--digits", String(Math.max(3, String(last).length)));
    }
    setError("step", wordFault(fault) || wordProblem(session.problems, "step"));
  }

  /** @param {Player} player @param {number | undefined} natural */
  function renderSpeed(player, natural) {
    const inView = Math.max(SLOWEST_NATURAL, session.camera.squaresInView / NATURAL_SECONDS);
    player.speed = Math.min(
      chosen?.scope === scope() ? chosen.speed : (natural ?? inView),
      player.topSpeed,
    );
    slider.disabled = player.topSpeed <= 1 || player.last === 0n;
    const share = player.isFlatOut
      ? 1
      : Math.log(player.speed / slowestOf(player)) / Math.log(rangeOf(player));
    const place = String(Math.round(100 * share) || 0);
    if (slider.value !== place) slider.value = place;
    const text = speedText(player);
    setText(byId("speed-text"), slider.disabled ? "" : text);
    setAttribute(slider, "aria-valuetext", text);
  }

  return function render() {
    const { view } = session;
    const player = view?.player;
    setName(byId("play"), player?.playing ? t.pause : t.play);
    setAttribute(byId("play-icon"), "href", player?.playing ? "#icon-pause" : "#icon-play");
    if (!view || !player) return;
    player.loop = loop;
    setAttribute(byId("loop"), "aria-pressed", loop);
    const canGoBack = player.seekable && player.step > 1n;
    enable(byId("play"), player.canGoOn || canGoBack);
    enable(byId("first"), canGoBack || !player.seekable);
    enable(byId("back"), canGoBack);
    enable(byId("forward"), player.canGoOn);
    enable(byId("last"), player.canGoOn);
    enable(byId("loop"), player.seekable && player.last > 1n);
    main.toggle("long", player.last > 9_999_999n);
    main.toggle("idle", player.last === 0n);
    setText(
      byId("step-label"),
      session.address.view === "story" && !view.notice ? t.stage : t.step,
    );
    renderPosition(player);
    renderSpeed(player, view.speed?.());
    // A screen reader hears the step when the knight stops, not every step on the way.
    setAttribute(byId("status"), "aria-live", player.playing ? "off" : "polite");
    setText(byId("status"), view.status());
  };
}
