import { contextOf, element } from "./dom.js";

/** @param {number} count */
export function grouped(count) {
  return count.toLocaleString("en");
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A cost with every whole digit, and the first few decimals. @param {string} cost */
export function short(cost) {
  return cost.replace(/(\.0*[1-9]\d\d)\d{2,}$/, "$1…");
}

/** One cost plus or minus another. @param {string} a @param {string} b @param {1 | -1} sign */
export function sum(a, b, sign = 1) {
  if (/^\d+$/.test(a + b)) return String(BigInt(a) + BigInt(sign) * BigInt(b));
  return String(Number((Number(a) + sign * Number(b)).toPrecision(11)));
}

/** The first few of `items` in words. @template T @param {T[]} items @param {(item: T) => string} describe */
export function listOf(items, describe) {
  const shown = items.slice(0, items.length > 4 ? 3 : 4).map(describe);
  if (shown.length < items.length) shown.push(`${grouped(items.length - shown.length)} more`);
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

const NAME_MARK = "\u2063";

/** Marks a state's name within a sentence, since a name may hold spaces and commas. @param {string} name */
export function named(name) {
  return NAME_MARK + name.replaceAll(NAME_MARK, "") + NAME_MARK;
}

/** A sentence, with its names set apart. @param {string} sentence */
export function withNames(sentence) {
  return sentence.split(NAME_MARK).map((part, index) => (index % 2 ? element("strong", {}, part) : part));
}

const measuringContext = contextOf(document.createElement("canvas"), 1, 1);

/** Lines that are no wider than `width`, at a font of `size`. @param {string} text @param {number} width @param {number} size */
export function wrap(text, width, size) {
  measuringContext.font = `${size}px system-ui, sans-serif`;
  const fits = (/** @type {string} */ line) => measuringContext.measureText(line.trimEnd()).width <= width;
  const lines = [""];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
