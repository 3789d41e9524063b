// Sizes of paper, upright and in millimetres.

export const PAPERS = {
  a4: { width: 210, height: 297 },
  a3: { width: 297, height: 420 },
  letter: { width: 215.9, height: 279.4 },
  square: { width: 300, height: 300 },
};

/** @typedef {keyof typeof PAPERS} Paper */
