// The knight's figure as SVG paths. It stands in a box of 100, centred on the origin, and faces left.

export const KNIGHT_OUTLINE =
  "M-21 29C-21 15-12 9-5 1C-3-2-3-5-4-7C-8-2-15-3-19 1C-22 5-25 8-30 5C-35 3-37-2-35-6" +
  "C-31-13-25-18-21-25C-19-29-16-31-13-32L-14-44L-3-35C19-35 30-15 28 7C27 16 26 22 26 29Z" +
  "M-24 29H29Q33 29 33 34V41H-28V34Q-28 29-24 29Z";
export const KNIGHT_DETAILS = "M3-27C17-23 22-9 20 8M-20 29.5H25M-13-19h.01M-30-3h.01";
