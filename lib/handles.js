// The one owner of wasm objects. Nothing else frees one.
//
// Finalizers never run inside a synchronous loop, so the garbage collector alone cannot keep memory
// bounded. Instead each JS value keeps the means to make its wasm object again, and the objects are
// held in a segmented LRU cache: when a segment is full, it frees its least recently used. The
// segments are separate so that a stream of new tours never pushes out what is costly or in use.

/**
 * @typedef {{ bytes: number, free(): void }} Handle
 * @typedef {{ handle?: Handle, bytes: number, segment: Segment }} Entry
 */

/** A segment holds this many objects whatever their size, since one picture may use several. */
const FEWEST_HELD = 4;

class Segment {
  /** The least recently used first. @type {Set<Entry>} */
  #entries = new Set();
  #bytes = 0;
  #mostBytes;

  /** @param {number} mostBytes */
  constructor(mostBytes) {
    this.#mostBytes = mostBytes;
  }

  /** Moves an entry here, as the most recently used. @param {Entry} entry */
  take(entry) {
    entry.segment.#remove(entry);
    entry.segment = this;
    this.#entries.add(entry);
    this.#bytes += entry.bytes;
    while (this.#bytes > this.#mostBytes && this.#entries.size > FEWEST_HELD) {
      const [oldest] = this.#entries;
      this.free(oldest);
    }
  }

  /** @param {Entry} entry */
  free(entry) {
    this.#remove(entry);
    entry.handle?.free();
    entry.handle = undefined;
  }

  freeAll() {
    for (const entry of this.#entries) this.free(entry);
  }

  /** @param {Entry} entry */
  #remove(entry) {
    if (this.#entries.delete(entry)) this.#bytes -= entry.bytes;
  }
}

/** Every object begins here. Most are used briefly and never again. */
const recent = new Segment(24e6);
/** Objects that were needed again after they had been freed, which shows that they are in use. */
const reused = new Segment(256e6);
/** Objects that take long to make for their size. */
const costly = new Segment(512e6);

/** The two large segments need not fill up with objects that nobody can reach. */
const unreachable = new FinalizationRegistry((/** @type {Entry} */ entry) =>
  entry.segment.free(entry),
);

/** A wasm object that is made when it is needed, and may be freed in between. @template {Handle} T */
export class Held {
  #make;
  #wasMade = false;
  /** @type {Entry} */
  #entry = { handle: undefined, bytes: 0, segment: recent };

  /** @param {() => T} make */
  constructor(make) {
    this.#make = make;
  }

  /** The object. It is valid until another is borrowed. */
  borrow() {
    const entry = this.#entry;
    if (!entry.handle) {
      entry.handle = this.#make();
      entry.bytes = entry.handle.bytes;
      if (this.#wasMade && entry.segment === recent) this.#moveTo(reused);
      this.#wasMade = true;
    }
    entry.segment.take(entry);
    return /** @type {T} */ (entry.handle);
  }

  /** From now on, only other costly objects can push this one out. */
  markCostly() {
    this.borrow();
    this.#moveTo(costly);
  }

  /** @param {Segment} segment */
  #moveTo(segment) {
    if (this.#entry.segment === recent) unreachable.register(this, this.#entry);
    segment.take(this.#entry);
  }
}

/** Frees all that can be made again. */
export function releaseAll() {
  for (const segment of [recent, reused, costly]) segment.freeAll();
}

/**
 * Holds an object that cannot be made again, such as a search, until the signal is aborted.
 * @template {{ free(): void }} T @param {T} handle @param {AbortSignal} signal
 * @returns {Omit<T, "free">}
 */
export function holdUntil(handle, signal) {
  signal.addEventListener("abort", () => handle.free());
  return handle;
}

/**
 * Holds an object for as long as a generator works with it.
 * @template {{ free(): void }} T @template Y, R
 * @param {T} handle @param {(handle: Omit<T, "free">) => Generator<Y, R>} work
 */
export function* holdDuring(handle, work) {
  try {
    return yield* work(handle);
  } finally {
    handle.free();
  }
}
