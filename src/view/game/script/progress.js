import { oldProgress } from "./old-progress.js";
import { checkedCost, PREFIX, readStored, store } from "./storage.js";

/** Raise this if what is stored changes its meaning. */
const VERSION = 2;

/**
 * What the player has done. It is kept in the browser if that allows it, and in memory anyway.
 * Each level has a record of its own, so a change to one level leaves the others as they were.
 */
export class Progress {
  /** @param {GameData} game */
  constructor(game) {
    this.key = PREFIX + game.id;
    this.ids = game.levels.map(({ id }) => id);
    const stored = this.ids.map((_, index) => this.read(index));
    const old = stored.includes(null) ? oldProgress(game) : undefined;
    /** @type {LevelProgress[]} */
    this.levels = stored.map((level, index) => level ?? old?.levels[index] ?? { best: null, moves: [] });
    if (old) for (const index of this.ids.keys()) this.write(index);
    const places = [this.ids.indexOf(readStored(this.key, VERSION)?.current), old?.current];
    this.current = Number(places.find((place) => Number.isInteger(place) && this.ids[Number(place)]) ?? 0);
  }

  /** @param {number} index @returns {LevelProgress | null} */
  read(index) {
    const stored = readStored(`${this.key}:${this.ids[index]}`, VERSION);
    const isWhole = Array.isArray(stored?.moves) && stored.moves.every((/** @type {unknown} */ move) => move);
    return stored && { best: checkedCost(stored.best), moves: isWhole ? stored.moves : [] };
  }

  /** @param {number} index */
  write(index) {
    const { best, moves } = this.levels[index];
    store(`${this.key}:${this.ids[index]}`, { version: VERSION, best, moves });
  }

  /** @param {number} index The level being played. @param {import("./attempt.js").Attempt} attempt */
  record(index, attempt) {
    // The game may be open in another tab too, whose win must not be lost.
    const costs = [this.levels[index].best, this.read(index)?.best, attempt.isWon ? attempt.now.cost : null];
    const known = costs.filter((cost) => typeof cost === "number");
    this.levels[index] = { best: known.length ? Math.min(...known) : null, moves: attempt.isWon ? [] : attempt.saved };
    this.current = index;
    this.write(index);
    store(this.key, { version: VERSION, current: this.ids[index] });
  }

  /** The first level after the current one that is not solved, going round to the start; or -1. */
  nextUnsolved() {
    const later = this.levels.findIndex(({ best }, index) => best === null && index > this.current);
    return later >= 0 ? later : this.levels.findIndex(({ best }) => best === null);
  }
}
