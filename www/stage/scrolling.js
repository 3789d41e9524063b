// Decides whether the wheel and a finger's swipe move the board, or scroll the page round it.

/**
 * @param {import("../state/session.js").Session} session @param {HTMLElement} canvas
 * @param {boolean} isGuest Whether the page is another's.
 */
export function shareScrolling(session, canvas, isGuest) {
  /** Whether Esc has given the wheel back. The focus stays, so that the keyboard keeps its place. */
  let isReleased = false;
  /** The view, and its stage if it has those, in which the user last zoomed. @type {unknown[]} */
  let zoomedIn = [];
  const present = () => [session.view, session.view.player.hasStages && session.view.player.step];
  const isInUse = () => !isGuest || (canvas.matches(":focus") && !isReleased);

  for (const type of ["pointerdown", "focus"])
    canvas.addEventListener(type, () => {
      isReleased = false;
    });

  return {
    takesWheel: isInUse,

    /** A close-up that a stage or a host page chose is there to be read, and then scrolled past. */
    takesSwipes() {
      if (session.shown.picks === "stroke") return isInUse();
      if (session.camera.isFitted) return false;
      const isChosenForUser = isGuest || session.view.player.hasStages;
      return !isChosenForUser || present().every((part, i) => part === zoomedIn[i]);
    },

    noteZoom() {
      zoomedIn = present();
    },

    release() {
      [isReleased, zoomedIn] = [true, []];
    },
  };
}
