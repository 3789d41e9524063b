// Makes a session's board from an outline, a text or a file, and makes it again at another height.

import { loadAll } from "../../lib/load.js";
import { MOST_COMBED, MOST_DRAWN } from "../../lib/solver.js";
import { t } from "../messages/index.js";
import { encodeHoles } from "../state/holes.js";
import { perSession } from "../ui/parts.js";
import { Job } from "../worker/job.js";

/** @import { Session } from "../state/session.js" */
/** @import { Source } from "./shapes.js" */

/** Woven and cut-out shapes each keep a height among the choices. @param {boolean} weaves */
const heightChoice = (weaves) => (weaves ? "weaveHeight" : "shapeHeight");

export class Shaper {
  /** Why the last shape was not made. @type {(() => string) | undefined} */
  trouble;
  /** The last picture that was made into a shape, which is too large to keep among the choices. @type {{ source: Source, holes: string } | undefined} */
  #picture;
  /** The shape that is being made, and what is then to be done with it. @type {{ source: Source, rows: number, weaves: boolean, next?: () => void } | undefined} */
  #making;
  /** Whether the user has typed a height, and so would miss it. */
  isHeightChosen = false;
  /** Whether no shape has been made at that height yet. */
  #isHeightNew = false;

  static of = perSession((session) => new Shaper(session));

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.job = new Job(session.signal, () => session.changed());
    // Whatever else the user turns to takes the place of a shape that is still being made.
    let { view } = session;
    session.addEventListener("change", () => {
      if (view === session.view) return;
      view = session.view;
      this.cancel();
    });
  }

  /** Gives up the shape that is being made, and forgets any trouble. */
  cancel() {
    this.job.cancel();
    this.trouble = this.#making = undefined;
  }

  /** The source of the shape that is being made, if one is. */
  get making() {
    return this.job.failure ? undefined : this.#making?.source;
  }

  /**
   * Does something to the board or, if a shape is being made, to that. A press that leaves the
   * field of a text comes before the text's shape is there. @param {() => void} action
   */
  whenMade(action) {
    if (this.#making && this.making) this.#making.next = action;
    else action();
  }

  /** Whether shapes are woven into a full board. Otherwise they are cut out. */
  get weaves() {
    const { link, choices } = this.session;
    const { weave, holes } = link.request;
    return link.view !== "draw" && Boolean(weave ?? (!holes && choices.weaves));
  }

  /** As `weaves`, but it does not wait for a shape that is being made. */
  get willWeave() {
    return this.#making?.weaves ?? this.weaves;
  }

  /** The table of the present shape, woven or cut out. */
  get #table() {
    return this.session.link.request[this.weaves ? "weave" : "holes"];
  }

  /** The height of the present shape, which the next one will have too. */
  get height() {
    const { link, choices } = this.session;
    if (this.#making) return this.#making.rows;
    return this.#table ? link.request.size.rows : choices[heightChoice(this.weaves)];
  }

  set height(rows) {
    this.isHeightChosen = true;
    if (rows === this.height) return;
    this.#isHeightNew = true;
    const source = this.making ?? this.#source;
    if (source) this.make(source, { rows, cols: MOST_DRAWN });
    else this.session.choices[heightChoice(this.weaves)] = rows;
  }

  /** What the present shape was made from if that is at hand and nothing was edited, and else its squares. @returns {Source | undefined} */
  get #source() {
    const holes = this.#table;
    if (!holes) return undefined;
    const made = [this.session.choices.shape, this.#picture].find(
      (made) => made?.holes === encodeHoles(holes),
    );
    return made?.source ?? { board: { size: this.session.link.request.size, holes } };
  }

  /** Makes the present shape again in that way. @param {boolean} weaves @param {Source} [otherwise] If there is none. */
  chooseWeaving(weaves, otherwise) {
    const { choices } = this.session;
    const source = this.making ?? this.#source ?? otherwise;
    const height = heightChoice(weaves);
    if (weaves === this.willWeave || this.#isHeightNew)
      choices[height] = Math.min(this.height, weaves ? MOST_COMBED : MOST_DRAWN);
    choices.weaves = weaves;
    if (source) this.make(source, { rows: choices[height], cols: MOST_DRAWN }, weaves);
  }

  /** Notes what the present board was made from. @param {Source} source @param {Uint8Array} table Its holes. */
  #noteMade(source, table) {
    const { choices } = this.session;
    const holes = encodeHoles(table);
    if ("file" in source) this.#picture = { source, holes };
    else if (!("board" in source)) choices.shape = { source, holes };
    if ("file" in source || "outline" in source) choices.shapeText = "";
    choices[heightChoice(this.weaves)] = this.height;
    this.#isHeightNew = false;
  }

  /** @param {() => string} trouble */
  say(trouble) {
    this.trouble = trouble;
    this.#making = undefined;
    this.#isHeightNew = false;
    this.session.changed();
  }

  /** @param {Source} source @param {import("../../lib/solver.js").Size} [room] The most rows and columns. */
  async make(source, room = { rows: this.height, cols: MOST_DRAWN }, weaves = this.willWeave) {
    this.cancel();
    this.#making = { source, rows: room.rows, weaves };
    const making = this.#making;
    this.session.changed();
    const loaded = await Promise.all([import("./shapes.js"), loadAll()]).catch(() =>
      this.say(() => t.loadFailed),
    );
    if (this.#making !== making) return;
    await loaded?.[0].openShape(this, source, room, weaves, (table) => {
      this.#making = undefined;
      this.#noteMade(source, table);
      making.next?.();
    });
  }

  /** Makes the present shape larger or smaller. @param {import("../../lib/solver.js").Size} [room] */
  scale(room) {
    const source = this.#source;
    if (source) this.make(source, room);
  }
}
