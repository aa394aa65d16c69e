import { oldProgress } from "./old-progress.js";
import { checkedCost, PREFIX, readStored, store } from "./storage.js";

/** Raise this if what is stored changes its meaning. */
const VERSION = 2;

/** @param {any} step */
const isAStep = (step) => step instanceof Object && (!("walk" in step) || Array.isArray(step.walk));

/**
 * What the player has done. It is kept in the browser if that allows it, and in memory anyway.
 * Each level has a record of its own, so a change to one level leaves the others as they were.
 */
export class Progress {
  /** @param {GameData} game @param {(index: number) => void} onChange Called when another tab has played a level. */
  constructor(game, onChange) {
    this.key = PREFIX + game.id;
    this.ids = game.levels.map(({ id }) => id);
    const stored = this.ids.map((_, index) => this.read(index));
    const old = stored.includes(null) ? oldProgress(game) : undefined;
    /** @type {LevelProgress[]} */
    this.levels = stored.map((level, index) => level ?? old?.levels[index] ?? { best: null, moves: [] });
    if (old) for (const index of this.ids.keys()) this.write(index);
    const places = [this.ids.indexOf(readStored(this.key, VERSION)?.current), old?.current];
    this.current = Number(places.find((place) => Number.isInteger(place) && this.ids[Number(place)]) ?? 0);
    addEventListener("storage", ({ key }) => {
      const index = this.ids.findIndex((id) => key === `${this.key}:${id}`);
      const changed = index < 0 ? null : this.read(index);
      if (!changed) return;
      this.levels[index] = changed;
      onChange(index);
    });
  }

  /** @param {number} index @returns {LevelProgress | null} */
  read(index) {
    const stored = readStored(`${this.key}:${this.ids[index]}`, VERSION);
    const isWhole = Array.isArray(stored?.moves) && stored.moves.every(isAStep);
    return stored && { best: checkedCost(stored.best), moves: isWhole ? stored.moves : [] };
  }

  /** @param {number} index */
  write(index) {
    const { best, moves } = this.levels[index];
    store(`${this.key}:${this.ids[index]}`, { version: VERSION, best, moves });
  }

  /** @param {number} index */
  visit(index) {
    this.current = index;
    store(this.key, { version: VERSION, current: this.ids[index] });
  }

  /** Writes only what is new, so a tab that merely shows a level never undoes another's moves. @param {import("./attempt.js").Attempt} attempt */
  record({ isWon, now, saved }) {
    const before = this.levels[this.current];
    const best = isWon ? Math.min(before.best ?? Infinity, now.cost) : before.best;
    this.levels[this.current] = { best, moves: isWon ? [] : saved };
    if (JSON.stringify(before) !== JSON.stringify(this.levels[this.current])) this.write(this.current);
  }

  /** The first level after the current one that is not solved, going round to the start; or -1. */
  nextUnsolved() {
    const later = this.levels.findIndex(({ best }, index) => best === null && index > this.current);
    return later >= 0 ? later : this.levels.findIndex(({ best }) => best === null);
  }
}
