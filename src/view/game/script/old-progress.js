// Progress of version 1: one record for the whole game, under a hash of its title and all its graphs.

import { openLevel } from "./rule-level.js";
import { checkedCost, PREFIX, readStored, storedKeys } from "./storage.js";

/** @param {GameData} game @returns {{ current: unknown, levels: LevelProgress[] } | undefined} */
export function oldProgress({ oldId, levels }) {
  const migrate = (/** @type {string} */ key) => {
    const old = readStored(key, 1);
    if (!Array.isArray(old?.levels) || old.levels.length !== levels.length) return [];
    return [{ current: old.current, levels: levels.map((level, index) => migrateLevel(level, old.levels[index])) }];
  };
  const [own] = migrate(PREFIX + oldId);
  // A graph then held decoration, so the hash of such a game is lost. Its record is the one that fits.
  if (own || !levels.some(({ rules }) => rules)) return own;
  const fitting = storedKeys()
    .flatMap(migrate)
    .filter((old) => old.levels.every(({ fits }) => fits));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** A move was saved as its index among the legal ones. @param {LevelData} data @param {{ best?: unknown, moves?: unknown } | null} old */
function migrateLevel(data, old) {
  const [best, indices] = [checkedCost(old?.best), Array.isArray(old?.moves) ? old.moves : []];
  const [level, moves] = [indices.length ? openLevel(data) : null, /** @type {Move[]} */ ([])];
  for (const index of indices) {
    const legal = level?.movesFrom(moves.at(-1)?.target ?? 0).filter(({ cost }) => cost > 0 || !data.rules);
    if (!Number.isInteger(index) || !legal?.[index]) break;
    moves.push(legal[index]);
  }
  const fits = moves.length === indices.length && (best === null || best >= (data.graph?.bestCost ?? 0));
  return { best, moves: moves.map(({ name, index }) => ({ name, index })), fits };
}
