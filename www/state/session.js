// The state of one board: a link, the view that was opened from it, and the camera. Input and the
// clock change this; drawing only reads it.

import { chessName } from "../../lib/solver.js";
import { Camera } from "./camera.js";
import { appearanceOf, formatLink, parseLink, USUAL_SIZE } from "./link.js";
import { Playback, whereabouts } from "./playback.js";
import { misfitsOf, revised } from "./request.js";
import { Shelf } from "./shelf.js";
import { sameSize, sameSquare } from "./squares.js";

/** @import { Square } from "../../lib/solver.js" */
/** @import { Request } from "./request.js" */
/** @import { Link, Place, Problem } from "./link.js" */
/** @import { Player } from "./playback.js" */
/** @import { Entry, Shown, Style, View } from "./view.js" */

/**
 * What the user chose that no link holds. It is plain data, which the history keeps over a reload.
 * @typedef {object} Choices
 * @property {Record<string, number>} speeds For each kind of player.
 * @property {boolean} loop
 * @property {number} shapeHeight Of the next shape, while the board is a plain one.
 * @property {string} shapeText
 * @property {boolean} [weaves] Whether a shape is woven into a full board, and not cut out.
 * @property {number} weaveHeight Of the next board that is woven.
 * @property {Partial<import("../export/poster.js").Design>} [poster]
 * @property {{ source: { outline: string } | { text: string }, holes: string }} [shape] The last shape that was made, and from what.
 */

/** Unless the user chooses a speed, the knight covers what is in view in this time. */
const NATURAL_SECONDS = 40;
const SLOWEST_NATURAL = 2.5;

/** Stands in until the first view has opened. @type {View} */
const BLANK = {
  player: new Playback(0n, false),
  show: () => ({ status: "", summary: "" }),
  place: () => ({}),
};

/** It announces `change` when there is something new to draw, and `leave` and `enter` round each `go`. */
export class Session extends EventTarget {
  camera = new Camera();
  view = BLANK;
  /** What was wrong with the link that it was opened from. @type {Problem[]} */
  problems = [];
  /** What was turned off because the present board cannot have it. @type {import("./request.js").Misfit[]} */
  turnedOff = [];
  /** The view whose code is being fetched. The present one stays until it has come. @type {string | undefined} */
  opening;
  /** Whether a view's code could not be fetched. */
  loadFailed = false;
  dark = false;
  /** The colours that a host page has given it. @type {Pick<Style, "inks" | "look">} */
  theme = {};
  /** If it need not be the page's. @type {string | undefined} */
  language;
  /** Whether the user has asked for reduced motion. */
  isStill = false;
  /** @type {Choices} */
  choices = { speeds: {}, loop: false, shapeHeight: 40, weaveHeight: 80, shapeText: "" };
  /** Until it is, each view shows its usual board. */
  isSizeChosen = false;
  /** A square that stays pointed at. @type {Square | undefined} */
  pinned;
  /** Whether open tours were accepted in a view that asks that for itself, and under "" in all others. @type {Map<string, boolean>} */
  #acceptsOpen = new Map();
  /** @type {Shown | undefined} */
  #shown;
  #shelf;
  #lifetime = new AbortController();
  /** It is aborted by `close`. */
  signal = this.#lifetime.signal;

  /** @param {Record<string, Entry>} views */
  constructor(views) {
    super();
    this.views = views;
    this.#shelf = new Shelf(this);
    this.link = parseLink("", views).link;
  }

  changed() {
    this.#shown = undefined;
    this.dispatchEvent(new Event("change"));
  }

  get shown() {
    this.#shown ??= this.view.show();
    return this.#shown;
  }

  /** @returns {Style} */
  get style() {
    const { path, numbers, labels, palette = "sunset", byDirection = false, view } = this.link;
    const lineOnly = Boolean(this.link.lineOnly && this.views[view].allowsLineOnly);
    const { rows, cols } = this.camera.size;
    const own = this.view.labels;
    const algebraic = labels
      ? labels === "algebraic"
      : (own?.algebraic ?? (cols <= 26 && rows < 100));
    const { inks, look } = this.theme;
    return {
      dark: this.dark,
      path: path || lineOnly,
      numbers: numbers && !lineOnly,
      algebraic,
      firstLine: own?.firstLine ?? 0,
      look: { palette, lineOnly, byDirection, ...look },
      inks,
    };
  }

  /** A square as the page names it, in the edge labels' terms. @param {Square} square */
  name(square) {
    const { algebraic, firstLine } = this.style;
    const [row, col] = [square.row + firstLine, square.col + firstLine];
    // A bare comma between long numbers could be taken for part of one.
    const numbers = `(${row},${Math.max(row, col) < 1e4 ? "" : " "}${col})`;
    return (algebraic && chessName(this.camera.size, square)) || numbers;
  }

  /** The link to what is shown now. Unless it must be exact, it leaves out what play keeps changing. */
  here(isExact = false) {
    const { link, view } = this;
    const isMoving = view.player.playing && link.follow && !isExact;
    const camera = isMoving ? link.camera : this.camera.destination;
    const { request, follow } = link;
    return {
      view: link.view,
      request,
      follow,
      camera,
      ...appearanceOf(link),
      ...view.place(isExact),
    };
  }

  /** @param {Link} link */
  format(link) {
    return formatLink(link, this.views);
  }

  /** Opens a link that came from outside. @param {Link} link @param {Problem[]} [problems] */
  async arrive(link, problems = []) {
    const open = await this.#shelf.load(link.view);
    if (open === "superseded") return;
    this.problems = problems;
    this.turnedOff = [];
    this.isSizeChosen = Boolean(link.isSizeChosen);
    const isSame = (/** @type {Link} */ kept) => this.format(kept) === this.format(link);
    if (open) return this.#enter({ isShared: true, ...link }, isSame);
    await this.arrive({ ...link, view: "tour", step: undefined }, problems);
    this.loadFailed = true;
  }

  /**
   * Opens another request or view. If that was open not long ago it is as it was left, unless a
   * place is given, even an empty one.
   * @param {Partial<Request> & { view?: string }} changes @param {Place} [place]
   */
  async go({ view = this.link.view, ...changes }, place) {
    this.opening = view;
    const open = this.#shelf.loaded(view) ?? (await this.#shelf.load(view));
    if (open === "superseded") return;
    this.opening = undefined;
    if (!open) return this.changed();
    const old = this.here(true);
    this.isSizeChosen ||= Boolean(changes.size || changes.holes || changes.end);
    const usual = !this.isSizeChosen && { size: this.views[view].usualSize ?? USUAL_SIZE };
    const asked = { ...usual, open: this.#openFor(view, old), ...changes };
    const request = this.#revise(old, view, asked);
    const keepsCamera = view === old.view && sameSize(request.size, old.request.size);
    const camera = keepsCamera ? { camera: old.camera, follow: old.follow } : { follow: false };
    this.dispatchEvent(new Event("leave"));
    this.problems = [];
    this.#enter({ view, request, ...appearanceOf(old), ...camera, ...place }, () => !place);
    this.dispatchEvent(new Event("enter"));
  }

  /**
   * The next request. An earlier symmetry or pattern gives way to a board that cannot have it, once
   * a view would use it. It comes back if the very next board can, as sides are typed one at a time.
   * @param {Link} old @param {string} view @param {Partial<Request>} changes
   */
  #revise(old, view, changes) {
    const isNewBoard = ["size", "holes", "end"].some((name) => name in changes);
    const request = revised(old.request, changes);
    const waiting = isNewBoard ? this.turnedOff.filter(({ name }) => !(name in changes)) : [];
    for (const { name, value } of waiting) Object.assign(request, { [name]: value });
    const { settings = [] } = this.views[view];
    const misfits = isNewBoard || view !== old.view ? misfitsOf(request) : [];
    const unfit = misfits.filter(({ name }) => settings.includes(name) && !changes[name]);
    for (const { name } of unfit) request[name] = undefined;
    this.turnedOff = unfit.filter(({ name }) => old.request[name]);
    return request;
  }

  /** Whether the next view accepts open tours. @param {string} view @param {Link} old */
  #openFor(view, old) {
    const [from, to] = [old.view, view].map((name) => (this.views[name].hasOwnOpen ? name : ""));
    const wasOpen = Boolean(old.request.open);
    this.#acceptsOpen.set(from, wasOpen);
    return this.#acceptsOpen.get(to) ?? (to !== "" && wasOpen);
  }

  /** @param {Link} link @param {(kept: Link) => boolean} resumes */
  #enter(link, resumes) {
    this.view.leave?.();
    this.#shelf.putBack(this.here(true));
    const { request } = link;
    const kept = this.#shelf.take(link, resumes);
    this.link = kept ? { ...kept.link, request, ...appearanceOf(link) } : link;
    this.#frame(request.size);
    this.view = kept?.view ?? this.#shelf.open(link);
    if (this.views[link.view].hasOwnBoard) this.#frame(this.view.show().scene?.route.size);
    this.loadFailed = false;
    this.pinned = undefined;
    this.changed();
  }

  /** Puts a board before the camera, as the link says. @param {import("../../lib/solver.js").Size} [size] */
  #frame(size = this.camera.size) {
    this.camera.size = size;
    this.camera.jump(this.link.camera);
  }

  /** Ends every view, and frees what they hold. */
  close() {
    this.view = BLANK;
    this.#shelf.clear();
    this.#lifetime.abort();
  }

  /** Makes a change within the view one that Back undoes. @param {() => unknown} change */
  move(change) {
    this.dispatchEvent(new Event("leave"));
    change();
    this.dispatchEvent(new Event("enter"));
  }

  /** Changes how the present view is shown. @param {Partial<Link>} changes */
  adjust(changes) {
    Object.assign(this.link, changes);
    this.changed();
  }

  /** @param {Square} [square] */
  pin(square) {
    this.pinned = square;
    this.changed();
  }

  /** Does something to the player by hand, and keeps the knight in sight. @param {(player: Player) => unknown} action */
  act(action) {
    const before = this.shown.scene?.knight?.to;
    action(this.view.player);
    this.problems = [];
    this.turnedOff = [];
    this.changed();
    const after = this.shown.scene?.knight?.to;
    if (after && !sameSquare(before, after)) this.reveal(after);
  }

  /** Takes the camera to a position, or to the whole board. @param {import("./camera.js").Position} [position] */
  look(position) {
    this.camera[this.isStill ? "jump" : "fly"](position);
    this.changed();
  }

  /** Brings a square into view if it is not. @param {Square} square */
  reveal(square) {
    const { camera } = this;
    if (camera.shows(camera.centreOf(square))) return;
    this.look({ ...camera.over(square), span: (camera.destination ?? camera.position).span });
  }

  get #kindOfPlayer() {
    return `${this.link.view} ${this.view.player.topSpeed}`;
  }

  /** @param {number} speed */
  chooseSpeed(speed) {
    this.choices.speeds[this.#kindOfPlayer] = speed;
    this.view.player.isFullSpeed &&= false;
    this.changed();
  }

  /** Lets time pass, and says whether anything is still moving. @param {number} seconds */
  advance(seconds) {
    const { camera, view } = this;
    const { player } = view;
    const natural = Math.max(SLOWEST_NATURAL, camera.squaresInView / NATURAL_SECONDS);
    const speed = this.choices.speeds[this.#kindOfPlayer] ?? player.usualSpeed ?? natural;
    Object.assign(player, { speed: Math.min(speed, player.topSpeed), loop: this.choices.loop });
    const isPlaying = player.advance(seconds, this.isStill);
    view.update?.();
    this.#shown = undefined;
    const knight = this.link.follow && this.shown.scene?.knight;
    const isPursuing = knight && camera.pursue(whereabouts(knight), seconds);
    if (!player.playing) this.link.camera = camera.destination;
    return camera.advance(seconds) || isPlaying || Boolean(isPursuing);
  }
}
