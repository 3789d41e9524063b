// What a view is. It is opened for one link and lives until its signal is aborted. The page asks it
// afresh in every frame what to show, and knows nothing else about it.

/** @import { Picture, Route, Square } from "../../lib/solver.js" */
/** @import { Link, Place } from "./link.js" */

/**
 * @typedef {object} Entry A line of the registry.
 * @property {"tour" | "methods" | "play" | "check"} tab
 * @property {() => Opener | Promise<Opener>} load
 * @property {import("../../lib/solver.js").Method} [method] The method by which links name it.
 * @property {import("./request.js").Setting[]} [settings] Those that it has a use for. It is not given the others.
 * @property {import("../../lib/solver.js").Size} [usualSize] Its board until the user has chosen one.
 * @property {import("../../lib/solver.js").Size} [sizeInLinks] The board of a link that names none, if released links had another than the usual one.
 * @property {bigint} [mostSteps] If its steps are not the board's.
 * @property {number[][]} [readySizes] Rows and columns, if it offers others than the usual ones. Each has a tour from its corner.
 * @property {boolean} [needsRectangle] Whether a drawn board should open another view of its tab.
 * @property {boolean} [allowsLineOnly] Whether it makes sense without squares and numbers.
 * @property {boolean} [isUnlisted] Whether a button leads to it, rather than its tab's list.
 * @property {boolean} [hasOwnBoard] Whether it has no use for the size and the start.
 * @property {boolean} [hasOwnOpen] Whether its choice of open tours holds for it alone.
 * @property {boolean} [keepsBoardInSight] Whether, on a phone, its panel scrolls under the board, which that panel changes.
 *
 * @typedef {(session: import("./session.js").Session, link: Link, signal: AbortSignal) => View} Opener
 *
 * @typedef {object} View
 * @property {import("./playback.js").Player} player
 * @property {() => Shown} show It changes nothing.
 * @property {(isExact: boolean) => Place} place Unless it must be exact, it leaves out what play keeps changing.
 * @property {boolean} [isPending] Whether its player is yet to come, as the tour is still being found or combed.
 * @property {() => void} [update] Follows the player, once in each frame.
 * @property {() => void} [leave] Rests until the next `update`, as another view is shown.
 * @property {(square: Square) => boolean} [pick] Says whether it had a use for a chosen square.
 * @property {(square: Square) => string | undefined} [describe] What is on a square, if that is no step of the scene's route.
 * @property {(event: KeyboardEvent) => boolean} [onKey] Says whether it had a use for a key.
 * @property {(from?: Square, to?: Square) => void} [stroke] Follows a drag, in fractional squares. Without them, it has ended.
 * @property {HTMLElement} [panel] Controls of its own.
 * @property {HTMLElement} [excerpt] The panel's one essential line, shown by the board where the panel is out of sight.
 * @property {{ scrubber: HTMLElement, field: HTMLElement }} [position] They stand in the play bar while its player is not seekable.
 * @property {Labels} [labels] If it names squares in a way of its own.
 * @property {() => Record<string, OwnFile>} [files] They lead the export menu, and replace formats of the same name.
 * @property {() => HTMLElement} [printout] What is printed, unless the picture is asked for.
 * @property {() => (() => Still)[]} [combing] The steps by which its tour got its pattern.
 * @property {(step: bigint) => Still} [stageAt] Any of its stages, while its player has those.
 *
 * @typedef {object} OwnFile
 * @property {string} label
 * @property {string} ending Of the file's name, such as "-chart.svg".
 * @property {string} type
 * @property {(signal: AbortSignal, report: (share: number) => void) => Blob | Promise<Blob | null | undefined>} make
 *
 * @typedef {{ origin: Square, size: import("../../lib/solver.js").Size }} Area
 *
 * @typedef {object} Still What the screen, a picture, a print or a frame of an animation shows.
 * @property {Scene} scene
 * @property {string} [caption]
 * @property {Area} [focus] The part of the board to show, if not all.
 * @property {import("./camera.js").Position} [position] Where the camera is, in place of a focus.
 *
 * @typedef {object} Shown
 * @property {string} status
 * @property {string} summary The board and the result in a line, for screen readers and paper.
 * @property {Scene} [scene]
 * @property {Scene} [whole] The finished picture, for export.
 * @property {string} [whyNotWhole] What to tell someone who exports before there is one, if not the usual words.
 * @property {string} [name] What tells its files from others of that size, if not the view's name.
 * @property {HTMLElement} [cover] Takes the board's place.
 * @property {string} [caption]
 * @property {{ text: string, ink?: Mark["ink"] }[]} [guide] What to do, or what the marks in each ink mean, for a board without a panel.
 * @property {"start" | "move" | "stroke"} [picks] What a click on a square is for, if anything.
 * @property {Square} [cursor] Where the keyboard begins to point, if there is no knight.
 * @property {boolean} [hidesPlayBar]
 * @property {(Action | false)[]} [buttons] Right below the board, each in a place of its own.
 * @property {string[][]} [counters] Names and values.
 * @property {Notice} [notice]
 * @property {Action[]} [leads] To other views that explain the tour. They follow its facts.
 * @property {Partial<Link>} [shared] How a shared link differs from the page's own.
 * @property {boolean} [hasUnsharedText] Whether it is about a text that a link does not hold.
 * @property {boolean} [isToBeFilled] Whether a board without a route is a task, and not one that has no tour.
 *
 * @typedef {object} Action
 * @property {string} label
 * @property {(() => unknown) | false} run False while it has nothing to do.
 * @property {boolean} [repeats] Whether a double click does it twice.
 *
 * @typedef {object} Notice Entries that are false or undefined are left out.
 * @property {string} title
 * @property {(string | false | undefined)[]} text
 * @property {"good" | "bad"} [tone]
 * @property {boolean} [isReason] Whether it explains what the board shows, and so must share a phone's screen with it.
 * @property {boolean} [isNews] Repeats the title by the board, where the panel may be out of sight.
 * @property {(Action | false | undefined)[]} [actions]
 *
 * @typedef {object} Scene What is on the board.
 * @property {Route} route
 * @property {bigint} reached The steps that are complete; one more than the last includes the move home.
 * @property {Mark[]} marks
 * @property {import("./playback.js").Knight} [knight]
 * @property {boolean} [hasTrail] Whether the knight's last moves along the route are lit.
 * @property {boolean} [showsL] Whether its move is shown as two squares one way and one across.
 * @property {number} [light] How far the light that marks a closed tour has run round it, from 0 to 1.
 * @property {Picture["tint"]} [tint]
 * @property {Picture["parts"]} [parts] Shows the construction.
 * @property {number} [copies] The turned copies that make up a symmetric tour, each in its colour.
 * @property {boolean} [byDirection] Colours each move by its direction, whatever the look.
 * @property {{ rows: string[], cols: string[] }} [sums] They take the place of the edge labels.
 * @property {bigint} [firstNumber] What step 1 is called, if not 1.
 *
 * @typedef {object} Mark
 * @property {"ring" | "pulse" | "box" | "cross" | "offer" | "label" | "badge" | "given" | "number" | "line" | "thread" | "dashes"} kind
 * @property {Square} square
 * @property {"ink" | "muted" | "accent" | "good" | "bad"} ink
 * @property {Square} [to] The other end of a line.
 * @property {string} [text] A ring's label, the count on an offer, or what a label writes on its square,
 *   a badge in its corner, or a given or written number of a puzzle on its disc.
 * @property {boolean} [below] Puts the label under the ring, clear of a neighbour's.
 * @property {boolean} [isFaint] Keeps a thread in the background.
 * @property {number} [progress] Of a pulse, from 0 to 1.
 *
 * @typedef {object} Labels
 * @property {boolean} algebraic Whether the edges have chess names.
 * @property {number} firstLine What the top row and the left column are called otherwise.
 *
 * @typedef {Labels & { dark: boolean, path: boolean, numbers: boolean, look?: Partial<import("../../lib/solver.js").Look>, inks?: Record<"page" | "field" | "line" | "ink" | "muted" | "accent" | "good" | "bad" | "glow" | "glow-edge", string> }} Style How the user wants a scene drawn.
 */

export {};
