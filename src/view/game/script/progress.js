/** Raise this if `SavedProgress` changes its meaning. */
const PROGRESS_VERSION = 1;

/** What the player has done. It is kept in the browser if that allows it, and in memory anyway. */
export class Progress {
  /** @param {GameData} game */
  constructor({ id, levels }) {
    this.key = `statewise-game:${id}`;
    const saved = this.read();
    /** @type {number} */
    this.current = Number.isInteger(saved?.current) && levels[saved.current] ? saved.current : 0;
    /** @type {LevelProgress[]} */
    this.levels = levels.map((_, index) => checkedProgress(saved?.levels?.[index]));
  }

  /** Whatever is stored under our version, which may be anything. */
  read() {
    try {
      const saved = JSON.parse(localStorage.getItem(this.key) ?? "null");
      return saved?.version === PROGRESS_VERSION ? saved : null;
    } catch {
      return null;
    }
  }

  /** @param {number} index The level being played. @param {import("./attempt.js").Attempt} attempt */
  record(index, attempt) {
    this.current = index;
    const level = this.levels[index];
    level.moves = attempt.isWon ? [] : attempt.indices;
    if (attempt.isWon) level.best = lowerCost(level.best, attempt.now.cost);
    // The game may be open in another tab too, whose wins must not be lost.
    const saved = this.read();
    this.levels.forEach((level, index) => {
      level.best = lowerCost(level.best, checkedProgress(saved?.levels?.[index]).best);
    });
    /** @type {SavedProgress} */
    const progress = { version: PROGRESS_VERSION, current: index, levels: this.levels };
    try {
      localStorage.setItem(this.key, JSON.stringify(progress));
    } catch {
      // Storage is full or forbidden, so progress lasts only until the page is closed.
    }
  }

  /** The first level after the current one that is not solved, going round to the start; or -1. */
  nextUnsolved() {
    const later = this.levels.findIndex(({ best }, index) => best === null && index > this.current);
    return later >= 0 ? later : this.levels.findIndex(({ best }) => best === null);
  }
}

/** @param {{ best?: unknown, moves?: unknown } | null | undefined} saved @returns {LevelProgress} */
function checkedProgress(saved) {
  const { best, moves } = saved ?? {};
  return {
    best: typeof best === "number" && best >= 0 ? best : null,
    moves: Array.isArray(moves) && moves.every(Number.isInteger) ? moves : [],
  };
}

/** @param {number | null} a @param {number | null} b */
function lowerCost(a, b) {
  return a === null || b === null ? (a ?? b) : Math.min(a, b);
}
