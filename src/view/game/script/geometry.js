/** @type {Record<Direction, Offset>} */
export const OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** @param {number[]} mark @returns {Cell} In cells, so that a cell's own middle is its row and column. */
export function middleOf([row, col, height, width]) {
  return [row + (height - 1) / 2, col + (width - 1) / 2];
}

/** @param {number[]} from @param {number[]} to @returns {Offset} */
export function offsetBetween(from, to) {
  return [to[0] - from[0], to[1] - from[1]];
}

/** @param {number[]} a @param {number[]} b */
export function distanceBetween(a, b) {
  return Math.hypot(...offsetBetween(a, b));
}

/** @param {Slide} slide */
export function offsetOf({ from, to }) {
  return offsetBetween(middleOf(from), middleOf(to));
}

/** @param {Slide} slide */
export function lengthOf(slide) {
  return Math.hypot(...offsetOf(slide));
}

/** @param {Mark} mark @param {Offset} offset @returns {Mark} */
export function shifted([row, col, ...rest], [rows, cols]) {
  return [row + rows, col + cols, ...rest];
}

/** @param {Mark} mark @param {Cell} cell */
export function covers([top, left, height, width], [row, col]) {
  return row >= top && row < top + height && col >= left && col < left + width;
}

/** @param {Mark} mark @returns {Cell[]} */
export function cellsOf([top, left, height, width]) {
  return Array.from({ length: height * width }, (_, at) => [top + Math.floor(at / width), left + (at % width)]);
}

/** @param {Offset} offset @returns {Direction} */
export function nearestDirection([rows, cols]) {
  if (Math.abs(rows) > Math.abs(cols)) return rows < 0 ? "up" : "down";
  return cols < 0 ? "left" : "right";
}

/** The direction of an offset along a row or a column. @param {Offset} offset */
export function exactDirection(offset) {
  return (offset[0] === 0) === (offset[1] === 0) ? null : nearestDirection(offset);
}

/** The first of the items with the lowest score. @template T @param {T[]} items @param {(item: T) => number} score @returns {T | undefined} */
export function leastBy(items, score) {
  return items.toSorted((a, b) => score(a) - score(b))[0];
}
