// Where a move is a walk and then a push, the player may walk the agent about by hand. Only the
// picture changes: which pushes are legal is still the state graph's to say.

import { cellsOf, OFFSETS, offsetBetween, shifted } from "./geometry.js";

/** The pictures of the agent's shortest walk to `end`, or null if there is none. @param {Level} level @param {Mark[]} marks @param {Cell} end @returns {Mark[][] | null} */
export function walkTo(level, marks, end) {
  const { board, looks } = level.pictures;
  const agent = marks.find((mark) => level.isAgent(mark));
  if (!board || board.scale > 1 || !agent) return null;
  const others = marks.filter((mark) => mark !== agent);
  const obstacles = others.filter((mark) => ["wall", "block", "done"].includes(level.lookOf(mark).role));
  const taken = new Set(obstacles.flatMap(cellsOf).map(String));
  const isFree = (/** @type {Cell} */ [row, col]) =>
    row >= 0 &&
    col >= 0 &&
    row < board.height &&
    col < board.width &&
    !taken.has(String([row, col])) &&
    looks[board.cells[row * board.width + col]].role !== "wall";

  /** @typedef {{ cell: Cell, previous: Footstep | null }} Footstep */
  /** @type {Footstep[]} */
  const queue = [{ cell: [agent[0], agent[1]], previous: null }];
  taken.add(String(queue[0].cell));
  for (const step of queue) {
    if (String(step.cell) === String(end)) {
      const pictures = [];
      for (let at = step; at.previous; at = at.previous)
        pictures.push([...others, shifted(agent, offsetBetween(agent, at.cell))]);
      return pictures.reverse();
    }
    for (const [rows, cols] of Object.values(OFFSETS)) {
      /** @type {Cell} */
      const cell = [step.cell[0] + rows, step.cell[1] + cols];
      if (!isFree(cell)) continue;
      taken.add(String(cell));
      queue.push({ cell, previous: step });
    }
  }
  return null;
}
