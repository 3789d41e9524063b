// English: the programs that the lessons offer.

const words = {
  programLanguage: "Programming language",
  /** The programs are written in English. @type {Record<string, string>} */
  comments: {},
};

export default words;
