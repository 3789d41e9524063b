// `<knights-tour>`: the board alone, for anyone's page. docs/embedding.md describes it.

import { releaseAll } from "../lib/handles.js";
import { load } from "../lib/load.js";
import { mountBoard } from "./embed/board.js";
import { adoptSheet } from "./embed/sheet.js";
import { followHost } from "./embed/theme.js";
import { fetchLanguage, speak, t } from "./messages/index.js";
import { parseLink } from "./state/link.js";
import { Session } from "./state/session.js";
import { html } from "./ui/dom.js";
import { VIEWS } from "./views/registry.js";

/** @import { KnightsTourElement } from "../lib/element.js" */
/** @typedef {(player: import("./state/playback.js").Player) => unknown} Action */

/** Those that any element may have, and that say nothing of the board. */
const OWN_TO_HTML = /^(id|class|style|hidden|title|slot|tabindex|role|data-.*|aria-.*)$/;
/** Fast play on a large board passes more steps in a frame than could each have an event. */
const MOST_EVENTS_A_FRAME = 1000n;
const FAILURE = "The solver (WebAssembly) could not be loaded. 求解器（WebAssembly）加载失败。";

/** An attribute without a value, such as `open`, is switched on. Frameworks write booleans as words. */
const SWITCHES = new Map([
  ["", "1"],
  ["true", "1"],
  ["false", "0"],
]);

/** Waits until the tour has been found and combed, and so can be walked, or the session is closed. @param {Session} session */
const whenReady = (session) =>
  new Promise((resolve) => {
    const look = () => session.view.isPending || resolve(undefined);
    session.addEventListener("change", look);
    session.signal.addEventListener("abort", look);
    look();
  });

// A server that renders the host page imports this too, and has no elements.
const Element = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

/** @implements {KnightsTourElement} */
class KnightsTour extends Element {
  #root = this.attachShadow({ mode: "open" });
  /** Of the board that is open or opening. @type {AbortController | undefined} */
  #lifetime;
  #changes = new MutationObserver((changes) => this.#onChanges(changes));
  /** @type {Promise<unknown> | undefined} */
  #opened;
  /** @type {Session | undefined} */
  #session;
  /** Where the board stood when it was taken out of the page. @type {{ link: import("./state/link.js").Link, choices: Session["choices"] } | undefined} */
  #left;
  /** The `lang` that it was opened under. @type {string | null | undefined} */
  #lang;
  /** What has been asked of a board that is not open yet. @type {Action[]} */
  #waiting = [];
  /** @type {{ player?: object, step: bigint, wasPlaying?: boolean }} */
  #announced = { step: 0n };

  constructor() {
    super();
    // Views have parameters of their own, so there is no list of attributes to observe.
    this.#changes.observe(this, { attributes: true });
    // A property that was set before the element was defined would hide the accessor.
    if (Object.hasOwn(this, "step")) {
      const { step } = this;
      Reflect.deleteProperty(this, "step");
      this.step = step;
    }
  }

  connectedCallback() {
    adoptSheet(this.#root);
    this.#onChanges(this.#changes.takeRecords());
    if (!this.#lifetime || this.#lang !== this.#nearestLang) this.#reopen();
  }

  disconnectedCallback() {
    // One that is only being moved is back by then, and goes on undisturbed.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#close();
      this.#root.replaceChildren();
      releaseAll();
    });
  }

  play() {
    return this.#act((player) => player.playing || player.toggle());
  }

  pause() {
    return this.#act((player) => player.playing && player.toggle());
  }

  /** @type {KnightsTourElement["step"]} */
  #step = (steps = 1) => {
    if (typeof steps !== "bigint" && !Number.isInteger(steps))
      throw new TypeError("the steps must be a whole number");
    const count = BigInt(steps);
    return this.#act((player) => {
      if (count === 1n || count === -1n) return player.nudge(Number(count));
      const step = player.step + count;
      player.seek(step < 1n ? 1n : step);
    });
  };

  /** @returns {KnightsTourElement["step"]} */
  get step() {
    return this.#step;
  }

  /** React and Vue set a property in place of any attribute that has a member's name. @param {import("../lib/element.js").StepValue} value */
  set step(value) {
    if (typeof value === "function") this.#step = value;
    else if (value === null || value === undefined) this.removeAttribute("step");
    else this.setAttribute("step", String(value));
  }

  get #nearestLang() {
    return this.closest("[lang]")?.getAttribute("lang");
  }

  /** Outside the page it only notes the action, as a promise that waited might never be kept. @param {Action} action */
  async #act(action) {
    this.#onChanges(this.#changes.takeRecords());
    this.#waiting.push(action);
    await this.#opened;
    this.#catchUp();
  }

  #catchUp() {
    const session = this.#session;
    if (!session) return;
    for (const action of this.#waiting.splice(0)) {
      this.#announce(session);
      session.act(action);
      this.#announce(session);
    }
  }

  /** @param {MutationRecord[]} changes */
  #onChanges(changes) {
    if (changes.every(({ attributeName }) => OWN_TO_HTML.test(attributeName ?? ""))) return;
    // What was asked of a board in the page was asked of that board.
    if (this.#lifetime) this.#waiting = [];
    this.#close();
    this.#left = undefined;
    if (this.isConnected) this.#reopen();
  }

  #close() {
    const session = this.#session;
    if (session) {
      const link = { ...session.here(true), playing: session.view.player.playing };
      this.#left = { link, choices: session.choices };
    }
    this.#lifetime?.abort();
    this.#lifetime = this.#session = this.#opened = undefined;
    this.#announced = { step: 0n };
  }

  #reopen() {
    this.#close();
    this.#lifetime = new AbortController();
    this.#lang = this.#nearestLang;
    this.#opened = this.#open(this.#lifetime.signal).catch((error) => {
      this.#root.replaceChildren(html("p", { role: "alert" }, FAILURE));
      reportError(error);
    });
  }

  /** The link that its attributes spell. */
  #readLink() {
    const query = new URLSearchParams();
    for (const { name, value } of this.attributes)
      if (!OWN_TO_HTML.test(name) && name !== "lang") query.set(name, SWITCHES.get(value) ?? value);
    return parseLink(String(query), VIEWS);
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    const [language] = await Promise.all([
      fetchLanguage([this.#lang, ...navigator.languages]),
      load(),
    ]);
    if (signal.aborted) return;
    speak(language);
    const session = Object.assign(new Session(VIEWS), { language });
    Object.assign(session.choices, this.#left?.choices);
    signal.addEventListener("abort", () => session.close());
    const { link, problems } = this.#readLink();
    const board = html("div");
    const themed = html("div", { lang: t.languageTag, "data-theme": "light" }, board);
    this.#root.replaceChildren(themed);
    mountBoard(board, session, link, { signal, afterFrame: () => this.#announce(session) });
    followHost(this, themed, board, session, signal);

    await session.arrive(this.#left?.link ?? link, problems);
    if (signal.aborted) return;
    this.#session = session;
    await whenReady(session);
    this.#catchUp();
  }

  /** Fires an event for each step that the knight has come to since the last call. @param {Session} session */
  #announce({ view: { player }, shown: { scene } }) {
    const { step, playing } = player;
    const before = this.#announced;
    this.#announced = { player, step, wasPlaying: playing };
    if (player.last === 0n || (player === before.player && step === before.step)) return;
    const hasWalked = player === before.player && before.wasPlaying && step > before.step;
    const isTraced = hasWalked && step - before.step <= MOST_EVENTS_A_FRAME;
    for (let each = isTraced ? before.step + 1n : step; each <= step; each++) {
      const square = scene?.knight && scene.route.squareAt(each);
      this.dispatchEvent(
        new CustomEvent("step", { detail: { step: each, square }, bubbles: true }),
      );
    }
  }
}

if (globalThis.customElements && !customElements.get("knights-tour"))
  customElements.define("knights-tour", KnightsTour);
