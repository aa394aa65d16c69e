/** The moves that the player has made in a level. */
export class Attempt {
  /** @param {Level} level @param {SavedMove[]} saved Moves to make at once, as far as they are legal. */
  constructor(level, saved) {
    this.level = level;
    /** @type {Turn[]} */
    this.turns = [{ state: 0, marks: level.marksOf(0), cost: 0, move: null }];
    for (const { name, index } of saved) {
      const named = level.movesFrom(this.now.state).filter((move) => move.name === name);
      if (named.length === 0) break;
      this.make(named.find((move) => move.index === index) ?? named[0]);
    }
  }

  get now() {
    return this.turns[this.turns.length - 1];
  }

  /** @returns {SavedMove[]} */
  get saved() {
    return this.turns.flatMap(({ move }) => (move ? { name: move.name, index: move.index } : []));
  }

  get isWon() {
    return this.level.isGoal(this.now.state);
  }

  /** Whether the level is lost, and the page has no more moves for it. */
  get isStuck() {
    return !this.isWon && this.level.movesFrom(this.now.state).length === 0;
  }

  /** @param {Move} move */
  make(move) {
    // Rounding keeps 0.1 + 0.2 at 0.3.
    const cost = Number((this.now.cost + move.cost).toPrecision(15));
    this.turns.push({ state: move.target, marks: this.level.marksAfter(move), cost, move });
  }

  /** Replaces the last two moves by one, if it costs less: three presses may be one slide of three cells. */
  joinLastTwo() {
    const [before, last] = [this.turns.at(-3), this.now];
    if (!before) return;
    const isShortcut = (/** @type {Move} */ move) => move.target === last.state && before.cost + move.cost < last.cost;
    const shortcut = this.level.movesFrom(before.state).find(isShortcut);
    if (!shortcut) return;
    this.turns.length -= 2;
    this.make(shortcut);
  }

  /** Takes back all but the first `count` moves. @param {number} count */
  keepMoves(count) {
    this.turns.length = Math.max(0, count) + 1;
    if (count <= 0) this.now.marks = this.level.marksOf(0);
  }

  /** How many moves were made while the level could still be won. */
  get movesBeforeLosing() {
    return this.turns.findLastIndex(({ state }) => !this.level.isLost(state));
  }
}
