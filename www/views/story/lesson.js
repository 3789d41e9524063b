// Where the reader is in the story: a stage, and a branch of the recursion.

import { attempt, parseSquare } from "../../../lib/solver.js";
import { branchTo } from "../../../lib/story.js";
import { dashed } from "../../answer/stages.js";
import { Playback } from "../../state/playback.js";
import { sameSquare } from "../../state/squares.js";
import { stagesOf } from "./stages.js";

/** @import { Route, Square, Story } from "../../../lib/solver.js" */
/** @import { Branch, Part } from "../../../lib/story.js" */
/** @import { Area, Mark } from "../../state/view.js" */
/** @import { Stage } from "./stages.js" */

const SECONDS_A_STAGE = 4;

/** @type {(area: Area, square: Square) => boolean} */
const holds = ({ origin, size }, { row, col }) =>
  row >= origin.row &&
  row < origin.row + size.rows &&
  col >= origin.col &&
  col < origin.col + size.cols;

/** The piece at a depth of a branch, or its block if the branch ends sooner. @param {Branch} branch */
export const partOf = ({ levels }, depth = Infinity) =>
  /** @type {Part} */ (levels[Math.min(depth, levels.length - 1)].find((part) => part.isOnBranch));

export class Lesson {
  /** A square of the block that the reader chose. @type {Square | undefined} */
  chosen;
  /** The last branch that was asked for. @type {{ square: Square, branch: Branch } | undefined} */
  #known;
  #deepest;

  /** @param {import("../../state/link.js").Link} link @param {Route} route @param {Story} story It has a level. */
  constructor({ request, params }, route, story) {
    this.request = { ...request, open: true };
    this.story = story;
    this.stages = stagesOf(story, route.size, route.closed);
    this.player = Object.assign(new Playback(BigInt(this.stages.length), false), {
      hasStages: true,
      usualSpeed: 1 / SECONDS_A_STAGE,
      topSpeed: 4,
    });
    this.#deepest = story.levels[story.levels.length - 1].shown[0];
    this.chosen = attempt(() => parseSquare(route.size, params?.block ?? "")).value;
    const { rows, cols } = route.size;
    /** Which rule splits the board. @type {"strip" | "loops" | "odd"} */
    this.rule = Math.min(rows, cols) < 5 ? "strip" : route.closed ? "loops" : "odd";
  }

  get #index() {
    return Number(this.player.step) - 1;
  }

  get stage() {
    return this.stages[this.#index];
  }

  /** @param {Stage} stage */
  branchAt({ kind, join } = this.stage) {
    const square = join?.origin ?? ((kind === "blocks" && this.chosen) || this.#deepest.origin);
    if (!this.#known || !sameSquare(this.#known.square, square))
      this.#known = { square, branch: branchTo(this.request, square) };
    return this.#known.branch;
  }

  /** The join that is being made, or else that of the whole board. */
  get join() {
    return this.stage.join ?? this.story.levels[0].shown[0];
  }

  /** A stage, with the chosen block's numbers and edges where the blocks are shown. @returns {Stage} */
  marked(stage = this.stage) {
    if (stage.kind !== "blocks") return stage;
    const branch = this.branchAt(stage);
    const { origin, size } = partOf(branch);
    /** @type {Mark[]} */
    const numbers = branch.table.map((step, i) => ({
      kind: "label",
      ink: "ink",
      square: { row: origin.row + Math.floor(i / size.cols), col: origin.col + (i % size.cols) },
      text: String(step),
    }));
    const isInSight = !stage.focus || holds(stage.focus, origin);
    const focus = isInSight ? stage.focus : partOf(branch, branch.levels.length - 2);
    return { ...stage, marks: [...dashed(branch.needs), ...numbers], focus };
  }

  /** The number, from 0, of the stage of that kind for a piece; -1 if it has none. @param {Stage["kind"]} kind @param {Part} part @param {number} depth */
  #find(kind, part, depth) {
    return this.stages.findIndex(
      (stage) =>
        stage.kind === kind && stage.depth === depth && sameSquare(stage.join?.origin, part.origin),
    );
  }

  /** Whether a piece has its loop or path by now. @param {Part} part @param {number} depth */
  isSolved(part, depth) {
    const { kind, depth: now } = this.stage;
    if (kind === "start" || kind === "split") return false;
    if (part.isBlock || depth !== now) return part.isBlock || depth > now;
    const merged = this.#find("merged", part, depth);
    return merged < 0 ? kind !== "join" : merged <= this.#index;
  }

  /** Shows the table of the block that holds a square. @param {Square} square */
  chooseBlock(square) {
    this.chosen = square;
    this.player.seek(BigInt(this.stages.findIndex(({ kind }) => kind === "blocks") + 1));
  }

  /** Goes to a piece's join or, if the story leaves that out, to its first block. @param {Part} part @param {number} depth */
  choosePart(part, depth) {
    const join = this.#find("join", part, depth);
    if (join < 0) this.chooseBlock(part.origin);
    else this.player.seek(BigInt(join + 1));
  }
}
