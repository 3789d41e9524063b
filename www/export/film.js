// What an animation shows: a list of shots, and the painting of one.

import { captionLines, drawCaption, LEADING } from "../stage/draw/caption.js";
import { inksOf, prepare } from "../stage/draw/inks.js";
import { paintPicture } from "../stage/draw/picture.js";
import { squareOf } from "../state/squares.js";

/** @import { Still, Style, View } from "../state/view.js" */
/** @typedef {{ still: () => Still, seconds: number }} Shot Its still is worked out when it is painted. */

/** How long the finished tour stays. */
const LAST_SECONDS = 2;
/** A move on a small board takes this long. */
const MOVE_SECONDS = 0.25;
const COMBED_SECONDS = 0.15;
const CAPTION_LINES = 4;
/** A stage stays for this long, unless all of them would then take longer than that. */
const STAGE_SECONDS = 4;
const ALL_STAGES_SECONDS = 90;
const MOST_STAGES = 100;

/**
 * A view's stages or, if they are too many, evenly spaced ones from the first to the last. Those
 * show the whole board, since their close-ups would tell no story.
 * @param {bigint} last @param {NonNullable<View["stageAt"]>} stageAt @returns {Shot[]}
 */
export function stagesOf(last, stageAt) {
  const count = Math.min(Number(last), MOST_STAGES);
  return Array.from({ length: count }, (_, i) => {
    const step = 1n + ((last - 1n) * BigInt(i)) / BigInt(count - 1 || 1);
    return {
      still: () => ({ ...stageAt(step), ...(count < last && { focus: undefined }) }),
      seconds: Math.min(STAGE_SECONDS, ALL_STAGES_SECONDS / count),
    };
  });
}

/** Each better tour of a combing, with a rest on the first and the last. @param {Shot["still"][]} stills @returns {Shot[]} */
export const combingOf = (stills) =>
  stills.map((still, i) => ({
    still,
    seconds: i === stills.length - 1 ? LAST_SECONDS : i === 0 ? LAST_SECONDS / 2 : COMBED_SECONDS,
  }));

/** The walk, with its rest at the end, in at most `seconds`. @param {Still} finished @param {number} seconds @param {number} rate Frames a second. @returns {Shot[]} */
export function walkOf({ scene: whole, caption }, seconds, rate) {
  const { route } = whole;
  const moves = route.length - BigInt(!route.closed);
  const mostFrames = (seconds - LAST_SECONDS) * rate;
  const framesAMove = Math.floor(Math.min(MOVE_SECONDS * rate, mostFrames / Number(moves || 1n)));
  const frames = framesAMove > 0 ? framesAMove * Number(moves) : mostFrames;
  const stepAt = (/** @type {bigint} */ count) => ((count - 1n) % route.length) + 1n;
  return Array.from({ length: frames + 1 }, (_, frame) => {
    const reached = 1n + (moves * BigInt(frame)) / BigInt(frames || 1);
    const hop = framesAMove > 0 ? (frame % framesAMove) / framesAMove : 0;
    const [from, step] = [squareOf(route, stepAt(reached)), stepAt(reached + BigInt(hop > 0))];
    const knight = { from, to: squareOf(route, step), hop: hop || 1, step };
    return {
      still: () => ({ scene: { ...whole, reached, knight, hasTrail: frame < frames }, caption }),
      seconds: frame < frames ? 1 / rate : LAST_SECONDS,
    };
  });
}

/** Paints the stills of one film on one canvas. */
export class StillPainter {
  canvas = document.createElement("canvas");
  #picture = document.createElement("canvas");
  #style;
  #frame;
  #type;

  /** @param {Shot[]} shots @param {Style} style @param {{ width: number, height: number }} frame In pixels. */
  constructor(shots, style, frame) {
    this.#style = style;
    this.#frame = frame;
    const hasCaptions = Boolean(shots[0].still().caption);
    this.#type = hasCaptions ? Math.round(Math.min(frame.width, frame.height) / 38) : 0;
  }

  /**
   * Yields now and then, so that the page stays alive.
   * @param {Still} still @param {boolean} [mayShrink] Whether a picture without a caption may be smaller than the frame.
   */
  *paint({ scene, caption = "", focus }, mayShrink) {
    const [picture, style, type] = [this.#picture, this.#style, this.#type];
    const band = Math.round(type * LEADING * CAPTION_LINES);
    const room = { pixels: this.#frame.width, height: this.#frame.height - band };
    yield* paintPicture(picture, { scene, focus }, style, room);
    const { width, height } = mayShrink && !band ? picture : this.#frame;
    const pen = prepare(this.canvas, width, height, 1);
    const inks = inksOf(style.dark);
    pen.fillStyle = inks.field;
    pen.fillRect(0, 0, width, height);
    pen.drawImage(
      picture,
      (width - picture.width) >> 1,
      band + ((height - band - picture.height) >> 1),
    );
    const lines = captionLines(pen, caption, type, width);
    drawCaption(pen, lines, type, { x: width / 2, y: band / 2 + 0.3 * type }, inks.ink);
    return pen;
  }
}
