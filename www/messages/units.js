// Quantities that read the same in both languages.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Two figures, with a power of ten once the number is long. @param {number} number */
export function rough(number) {
  if (number < 1e4) return String(Number(number.toPrecision(2)));
  const [figures, power] = number.toExponential(0).split("e+");
  return `${figures}×10${power.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;
}

/** @param {number} count */
export function bytes(count) {
  const power = Math.min(6, Math.floor(Math.log10(Math.max(1, count)) / 3));
  return `${rough(count / 1000 ** power)} ${["B", "kB", "MB", "GB", "TB", "PB", "EB"][power]}`;
}
