// The types of `knights-tour/element`, which defines `<knights-tour>` and exports no values.

/** `square` is absent where steps are the stages of a story. */
export type StepEvent = CustomEvent<{ step: bigint; square?: { row: number; col: number } }>;

/** What `step` can be set to. Anything but a function sets or removes the attribute. */
export type StepValue = string | number | bigint | null | undefined | KnightsTourElement["step"];

/**
 * Each method may be called at once, and its promise is kept when it has taken effect. Outside the
 * page it is kept at once, and the call takes effect when the element is attached.
 */
export interface KnightsTourElement extends HTMLElement {
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Pauses, and goes that many steps forward, or back. By default, one forward. */
  get step(): (steps?: number | bigint) => Promise<void>;
  set step(value: StepValue);
}

declare global {
  interface HTMLElementTagNameMap {
    "knights-tour": KnightsTourElement;
  }
  interface HTMLElementEventMap {
    step: StepEvent;
  }
}
