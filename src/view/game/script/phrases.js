import { grouped } from "../../page/script/words.js";

/** A screen reader is told of no more pieces than this. */
const MOST_DESCRIBED = 40;

/** @type {Record<Scheme, string>} */
const INSTRUCTIONS = {
  steer: "Move with the arrow keys or WASD, or swipe or tap the board.",
  pick: "Drag a piece, or tap it and then a dot. With keys, Space picks a piece and the arrows move it.",
  walk: "Walk and push with the arrow keys, WASD or swipes. Or tap a piece and then a dot.",
};

/** @param {import("./options.js").MoveOptions} options */
export function instructionsFor({ level, scheme, hasAgent, namesDirections }) {
  const hasArrows = level.pictures.board && (hasAgent || namesDirections || scheme !== "steer");
  return hasArrows ? INSTRUCTIONS[scheme] : "Choose a move with its button, or press its number.";
}

/** Such as "Level 3: The hall". A title that only numbers the level adds nothing. @param {LevelData} level */
export function headingOf({ name, presentation: { title } }) {
  return title && !/^(level)?\s*\d*$/i.test(title) ? `${name}: ${title}` : name;
}

/** @param {LevelData} level */
function countsMoves({ graph }) {
  return graph?.kinds.every(([, cost]) => cost === 1) ?? true;
}

/** @param {number} cost */
function costDigits(cost) {
  return Number.isInteger(cost) ? grouped(cost) : String(Number(cost.toPrecision(6)));
}

/** Such as "3 pushes" or "cost 2.5". @param {LevelData} level @param {number} cost */
export function costInWords(level, cost) {
  return countsMoves(level) ? `${grouped(cost)} ${level.moveWords[Number(cost !== 1)]}` : `cost ${costDigits(cost)}`;
}

/** Sums of fractions differ in their last digits with the order of adding. @param {LevelData} level @param {number} cost */
export function isBestCost({ graph }, cost) {
  return graph !== null && cost <= graph.bestCost * (Number.isInteger(graph.bestCost) ? 1 : 1 + 1e-6);
}

/** @param {LevelData} level @param {number} cost */
export function winSentence(level, cost) {
  const solved = `Solved ${countsMoves(level) ? "in" : "at"} ${costInWords(level, cost)}`;
  if (!level.graph) return `${solved}!`;
  return isBestCost(level, cost)
    ? `★ ${solved}, the best possible!`
    : `${solved}! The best possible is ${costDigits(level.graph.bestCost)}.`;
}

/** @param {Level} level @param {Mark} mark */
export function pieceInWords(level, mark) {
  const { name, label, sprite } = level.lookOf(mark);
  const [row, col, height, width] = mark;
  const span = (/** @type {string} */ what, /** @type {number} */ first, /** @type {number} */ count) =>
    count > 1 ? `${what}s ${first} to ${first + count - 1}` : `${what} ${first}`;
  const shownLabel = !sprite && /[\p{L}\d]/u.test(label) ? ` ${label}` : "";
  return `${name}${shownLabel} at ${span("row", row, height)}, ${span("column", col, width)}`;
}

/** @param {Level} level @param {Mark[]} marks */
export function boardInWords(level, marks) {
  const { height = 0, width = 0 } = level.pictures.board ?? {};
  const agentsFirst = marks.toSorted((a, b) => Number(level.isAgent(b)) - Number(level.isAgent(a)));
  const pieces = agentsFirst.slice(0, MOST_DESCRIBED).map((mark) => pieceInWords(level, mark));
  return [`${height} rows and ${width} columns, counted from 0`, ...pieces].join("; ");
}
