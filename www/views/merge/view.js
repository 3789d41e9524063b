// Loop merging at work: the cover of loops, each in its colour, merging into one.

import { merging } from "../../../lib/solver.js";
import { Answer } from "../../answer/answer.js";
import { tooLargeView } from "../../answer/explain.js";
import { followFocus, wordStage } from "../../answer/stages.js";
import { t } from "../../messages/index.js";
import { Playback } from "../../state/playback.js";
import { longerSide } from "../../state/squares.js";
import { openSwitch } from "../../ui/open-switch.js";
import { mergeStep } from "./stills.js";

/** Each stage is worked out within a frame. */
const MOST_SIDE = 200;
/** Recording the stages takes as long as solving did, on the page's own thread. */
const LONGEST_RECORDING_MS = 400;
const SECONDS_A_STAGE = 2.5;
/** With many stages, all are shown in about this time. */
const WHOLE_SECONDS = 40;
/** At more stages a second than this, the camera has no time to go to each swap. */
const FASTEST_FOLLOWED = 0.75;

/** @type {import("../../state/view.js").Opener} */
export function open(session, link, signal) {
  const request = { ...link.request, method: /** @type {const} */ ("merge") };
  if (longerSide(request.size) > MOST_SIDE)
    return tooLargeView(session, link, MOST_SIDE, () => t.mergeLimit(MOST_SIDE));

  const answer = new Answer(session, { ...link, request, step: undefined }, signal);
  let player = new Playback(0n, false);
  /** @type {ReturnType<typeof merging> | undefined} */
  let stages;
  /** @type {ReturnType<typeof mergeStep> | undefined} */
  let present;

  function takeStep() {
    const { route, milliseconds } = answer.solving;
    if (!stages && route.length > 0n && milliseconds < LONGEST_RECORDING_MS) {
      stages = merging(request, signal);
      player = new Playback(BigInt(stages.length + 1), false).open(link, session.isStill);
      const usualSpeed = Math.max(1 / SECONDS_A_STAGE, stages.length / WHOLE_SECONDS);
      Object.assign(player, { hasStages: true, usualSpeed, topSpeed: Math.max(4, 8 * usualSpeed) });
    }
    if (stages && present?.step !== player.step) present = mergeStep(request, stages, player.step);
  }
  takeStep();
  const follow = followFocus(session, link, () =>
    player.playing && player.speed > FASTEST_FOLLOWED ? undefined : present?.focus,
  );

  return {
    get player() {
      return player;
    },
    panel: openSwitch(session),
    place: (isExact) => ({
      ...player.place(isExact),
      ...(player.playing && { camera: undefined }),
    }),
    update() {
      takeStep();
      follow();
    },
    get stageAt() {
      const known = stages;
      return known && ((/** @type {bigint} */ step) => mergeStep(request, known, step).still());
    },
    show() {
      const { whole, ...shown } = answer.show();
      if (!whole) return shown;
      if (!present) {
        const notice = { title: t.tooHardToShow, text: [] };
        return { ...shown, scene: whole, whole, status: shown.summary, notice };
      }
      const { status, summary } = wordStage("merge", request.size, player);
      const { name } = shown;
      return { ...present.still(), whole, name, summary, status: `${status} · ${present.count()}` };
    },
  };
}
