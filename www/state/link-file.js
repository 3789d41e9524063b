// A link that is too long for browsers, as a file. docs/formats.md has its form.

/** Common web servers refuse a request line of more than 8 kB. */
export const LONGEST_QUERY = 7000;

const FORMAT = "knights-tour-link";

/** @param {string} query */
export const fileOfLink = (query) =>
  `${JSON.stringify({ format: FORMAT, version: 1, link: query })}\n`;

/** The query, if the text is such a file. @param {string} text @returns {string | undefined} */
export function linkInFile(text) {
  try {
    const { format, link } = JSON.parse(text);
    return format === FORMAT && typeof link === "string" ? link : undefined;
  } catch {
    return undefined;
  }
}
