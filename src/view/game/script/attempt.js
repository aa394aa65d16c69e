import { walkTo } from "./walking.js";

/** All that the player has done in a level. Each move, walk and restart is a turn that can be undone. */
export class Attempt {
  /** @param {Level} level @param {SavedStep[]} saved Steps to take at once, as far as they are legal. */
  constructor(level, saved) {
    this.level = level;
    /** @type {Turn[]} */
    this.turns = [];
    this.restart();
    saved.every((step) => this.repeat(step));
  }

  get now() {
    return this.turns[this.turns.length - 1];
  }

  /** @returns {SavedStep[]} */
  get saved() {
    return this.turns.slice(1).map(({ step }) => step);
  }

  get isAtTheStart() {
    return "restart" in this.now.step;
  }

  get isWon() {
    return this.level.isGoal(this.now.state);
  }

  /** Whether the level is lost, and the page has no more moves for it. */
  get isStuck() {
    return !this.isWon && this.level.movesFrom(this.now.state).length === 0;
  }

  /** Says whether it could. @param {SavedStep} step */
  repeat(step) {
    const before = this.now;
    if ("restart" in step) this.restart();
    else if ("walk" in step) this.walk(step.walk);
    else {
      const named = this.level.movesFrom(before.state).filter(({ name }) => name === step.name);
      if (named.length) this.make(named.find(({ index }) => index === step.index) ?? named[0]);
    }
    return this.now !== before;
  }

  restart() {
    this.turns.push({ state: 0, marks: this.level.marksOf(0), cost: 0, step: { restart: true } });
  }

  /** @param {Move} move */
  make(move) {
    // Rounding keeps 0.1 + 0.2 at 0.3.
    const cost = Number((this.now.cost + move.cost).toPrecision(15));
    const step = { name: move.name, index: move.index };
    this.turns.push({ state: move.target, marks: this.level.marksAfter(move), cost, step });
  }

  /** Walks the agent for free, and gives the pictures on the way; none if it cannot. @param {Cell} cell */
  walk(cell) {
    const pictures = walkTo(this.level, this.now.marks, cell) ?? [];
    if (pictures.length) this.turns.push({ ...this.now, marks: pictures[pictures.length - 1], step: { walk: cell } });
    return pictures;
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

  undo() {
    if (this.turns.length > 1) this.turns.pop();
  }

  undoUntilWinnable() {
    while (this.turns.length > 1 && !this.level.isKnownToBeWinnable(this.now.state)) this.turns.pop();
  }
}
