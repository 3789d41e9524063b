// One step of loop merging on the board: the loops, the swap that comes next, and its caption.

import { Route, unpack } from "../../../lib/solver.js";
import { bold, closeUp, dashed } from "../../answer/stages.js";
import { t } from "../../messages/index.js";
import { sameSquare } from "../../state/squares.js";

/** @import { MergeStage } from "../../../lib/solver.js" */
/** @import { Mark } from "../../state/view.js" */

/** @param {Uint32Array} moves */
const edgesOf = (moves) =>
  Array.from({ length: moves.length / 4 }, (_, i) => unpack(moves.subarray(4 * i, 4 * i + 4)));

/**
 * Step 1 is the cover alone. Each later one shows a stage with what is changed next.
 * @param {import("../../state/request.js").Request} request
 * @param {{ stage: (index: number) => MergeStage }} stages @param {bigint} step
 */
export function mergeStep(request, stages, step) {
  const stage = stages.stage(Math.max(0, Number(step) - 2));
  const { squares, lengths, firstIsPath: hasPath } = stage;
  const route = Route.loops(request, stage);
  const loops = lengths.length - Number(hasPath);
  const path = hasPath ? unpack(squares.subarray(0, 2 * lengths[0])) : [];
  const change = step > 1n ? stage.next : undefined;
  const [removed, added] = change ? [change.removed, change.added].map(edgesOf) : [[], []];
  const isSwap = change?.kind === "merge";
  const isOnPath = isSwap && removed.some(([from]) => path.some((it) => sameSquare(it, from)));

  /** @returns {Mark[]} */
  const ends = () => [
    { kind: "ring", square: path[0], ink: "accent", text: t.startMark },
    { kind: "ring", square: path[path.length - 1], ink: "good", text: t.endMark, below: true },
  ];
  function caption() {
    if (step === 1n) return t.mergeCover(loops, hasPath);
    if (!change) return t.mergeEnd(route.total, !hasPath);
    return t.mergeChanges[change.kind](isSwap ? isOnPath : hasPath);
  }
  const focus = isSwap ? closeUp(removed.flat()) : undefined;

  return {
    step,
    focus,
    count: () => t.loops(loops, hasPath),
    /** @returns {import("../../state/view.js").Still} */
    still: () => ({
      scene: {
        route,
        reached: 0n,
        marks: [...dashed(removed), ...bold(added), ...(hasPath ? ends() : [])],
      },
      caption: caption(),
      focus,
    }),
  };
}
