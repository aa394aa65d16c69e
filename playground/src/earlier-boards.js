// The user's own boards that generated levels have replaced. They are kept apart from the saved puzzle.

import { storage } from "./storage.js";

const MOST_KEPT = 20;

/** @param {string} id */
export const boardsKey = (id) => `statewise-boards ${id}`;

/** The newest is first. @param {string} id @returns {string[]} */
export function earlierBoards(id) {
  try {
    const { version, boards } = JSON.parse(storage.get(boardsKey(id)) ?? "{}");
    return version === 1 ? boards.map(String) : [];
  } catch {
    return [];
  }
}

/** @param {string} id @param {string} board */
export function keepBoard(id, board) {
  const boards = [...new Set([board, ...earlierBoards(id)])].slice(0, MOST_KEPT);
  storage.set(boardsKey(id), JSON.stringify({ version: 1, boards }));
}
