// Translates the comments of a program by their English text, so that it has only one source.

/** What lies between two words of a comment: a space, or a line break and the next line's opening. */
const GAP = / |\n *(?:\/\/ |# |\* )?/g;

/**
 * @param {string} source In C++, Python or Java.
 * @param {Record<string, string>} translations By the whole comment, written on one line. A
 *   translation keeps its line breaks where the source wraps that comment too.
 */
export function translateComments(source, translations) {
  // The longest go first, since a short comment such as "top left" occurs within others.
  const entries = Object.entries(translations).sort(([a], [b]) => b.length - a.length);
  return entries.reduce((text, [english, translation]) => {
    const words = english.split(" ").map((word) => word.replace(/\W/g, "\\$&"));
    return text.replace(new RegExp(words.join(`(?:${GAP.source})`), "g"), (comment) => {
      const lineBreak = comment.match(GAP)?.find((gap) => gap !== " ");
      return translation.replaceAll("\n", lineBreak ?? "");
    });
  }, source);
}
