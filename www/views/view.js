// What a view is. It is opened for one address, and lives until its signal is aborted. The page
// asks it afresh in every frame what to show, and knows nothing else about it.

/** @import { Address } from "../address.js" */
/** @import { Scene } from "../draw/scene.js" */
/** @import { Size, Square } from "../solver.js" */

/**
 * @typedef {(session: import("../session.js").Session, signal: AbortSignal) => View} Opener
 *
 * @typedef {object} View
 *
 * On the board:
 * @property {() => Scene} scene
 * @property {() => Scene | undefined} [whole] The finished picture, for export.
 * @property {() => string} [caption]
 * @property {() => Focus} [focus] Where the camera goes whenever this is another object.
 * @property {() => { algebraic: boolean, firstLine: number } | undefined} [labelling] How it names
 *   squares, if it has a way of its own.
 * @property {boolean} [hidesBoard] Whether it covers the stage with something of its own.
 * @property {(square: Square) => boolean} [pick] Says whether it had a use for the square.
 * @property {boolean} [picksMoves] Whether a chosen square is the knight's next.
 *
 * On the play bar:
 * @property {import("../playback.js").Player} player
 * @property {() => number | undefined} [speed] The speed to play at unless the user chooses one.
 * @property {() => string} [stepLabel] If the player's steps are not the knight's.
 * @property {() => string} status
 * @property {() => string} summary The board and the result in a line, for screen readers and paper.
 *
 * In the panel:
 * @property {() => Notice | undefined} [notice]
 * @property {() => string[][]} [counters]
 * @property {() => Record<string, (() => unknown) | false>} [commands] What each `data-command`
 *   button does. The others are disabled.
 * @property {() => void} [render] Updates anything else of its own.
 *
 * In links:
 * @property {() => Address} [link] What to share, if not the address itself.
 * @property {("step" | "camera")[]} [unlinked] What the address does not hold.
 * @property {boolean} [needsStep] Whether the address keeps a step even while it plays.
 *
 * @typedef {{ origin?: Square, size: Size }} Focus A rectangle of the board; all of it, without an origin.
 * @typedef {{ label: string, run: () => void, isDone?: boolean }} Action
 *
 * @typedef {object} Notice Entries that are false or undefined are left out.
 * @property {string} title
 * @property {(string | false | undefined)[]} text
 * @property {"good" | "bad"} [tone]
 * @property {boolean} [isNews] Repeats the title by the board, where the panel may be out of sight.
 * @property {(Action | false | undefined)[]} [actions]
 */

export {};
