// A move: the turn that a key begins, and those that `again` sets off. It follows `run/turn.rs`.

import { ACTION, Cells, NOTHING } from "./cells.js";
import { Command, RuleRunner } from "./rules.js";

/** The name and the motion of each key. @type {[string, number | null][]} */
const KEYS = [
  ["up", 0],
  ["left", 3],
  ["down", 2],
  ["right", 1],
  ["action", ACTION],
  ["wait", null],
];
const MOST_RIGID_TRIES = 50;
/** A key whose turns go on for longer is taken never to come to rest. */
const MOST_TURNS = 5000;

/** @typedef {"at rest" | "again" | "won"} Ending */

/** @param {Uint16Array} a @param {Uint16Array} b */
const areSame = (a, b) => a === b || a.every((object, slot) => object === b[slot]);

export class Engine {
  /** @param {[Tables, Play, Drawn]} data */
  constructor([tables, [keys, player, early, late, conditions, mustMove, runsOnStart], drawn]) {
    const [height, start, checkpoint, sceneryDepths] = drawn;
    this.game = { keys, player, early, late, conditions, mustMove, runsOnStart };
    this.isDecoration = tables[4];
    /** @type {Position} */
    this.start = {
      objects: Uint16Array.from(start),
      checkpoint: Uint16Array.from(checkpoint),
      isWon: false,
      message: -1,
    };
    /** The position after the last whole turn. */
    this.now = this.start;
    this.cells = new Cells(tables, height, this.start.objects);
    this.allCells = sceneryDepths.map((_, cell) => cell);
    this.scenery = sceneryDepths.map((depth, cell) => this.stackOf(this.start, cell).slice(0, depth));
  }

  /** @param {Position} from @returns {[string, Position][]} */
  movesFrom(from) {
    return this.game.keys.flatMap((key) => {
      const [name, motion] = KEYS[key];
      const to = from.isWon ? null : this.press(from, motion);
      return to ? [/** @type {[string, Position]} */ ([name, to])] : [];
    });
  }

  /** Each is a row, a column and an object, from the bottom up. Scenery is left out. @param {Position} position */
  piecesOf(position) {
    const { height } = this.cells;
    return this.scenery.flatMap((scenery, cell) => {
      const stack = this.stackOf(position, cell);
      const shown = stack.slice(scenery.every((object, at) => stack[at] === object) ? scenery.length : 0);
      return shown.map((object) => [cell % height, Math.floor(cell / height), object, this.cells.layerOf[object]]);
    });
  }

  /** @param {Position} a @param {Position} b */
  looksTheSame(a, b) {
    return areSame(a.objects, b.objects) && areSame(a.checkpoint, b.checkpoint);
  }

  /** The same for positions that differ only in decoration. @param {Position} position */
  keyOf({ objects }) {
    return objects.filter((_, slot) => !this.isDecoration[slot % this.cells.layers]).join();
  }

  /** @param {Position} position @param {number} cell */
  stackOf({ objects }, cell) {
    const { layers } = this.cells;
    return [...objects.subarray(cell * layers, (cell + 1) * layers)].filter((object) => object !== NOTHING);
  }

  /** It is `null` if the key does nothing, or never comes to rest. @param {Position} from @param {number | null} motion */
  press(from, motion) {
    this.now = { ...from, message: -1 };
    this.cells.load(from.objects);
    let ending = this.turn(motion, true);
    // Brent's method: in a cycle, a board kept at turn 1, 2, 4, 8, … will come again.
    for (let turns = 1, kept = null; ending === "again"; turns++) {
      if (turns > MOST_TURNS || (kept && areSame(kept, this.now.objects))) return null;
      if ((turns & (turns - 1)) === 0) kept = this.now.objects;
      ending = this.turn(null, true);
    }
    const isIdle = this.now.message < 0 && this.looksTheSame(this.now, from);
    return isIdle && ending !== "won" ? null : { ...this.now, isWon: ending === "won" };
  }

  /** @param {number | null} motion @param {boolean} canWin It cannot as the level starts. @returns {Ending} */
  turn(motion, canWin) {
    const { cells, game } = this;
    const players = motion === null ? [] : this.allCells.filter((cell) => cells.has(game.player, cell));
    let { commands, message } = this.applyRulesAndMove(players, motion ?? 0);
    const hasAPlayer = (/** @type {number} */ cell) => cells.has([false, game.player[1]], cell);
    const lacksMovement = game.mustMove && players.length > 0 && players.every(hasAPlayer);
    const showsMessage = message >= 0 && !lacksMovement;
    if (showsMessage) this.now = { ...this.now, message };
    if (commands & Command.CANCEL || lacksMovement) {
      cells.load(this.now.objects);
      return showsMessage && this.meetsWinConditions() ? "won" : "at rest";
    }
    if (commands & Command.RESTART) {
      if (canWin) return this.restart();
      commands = 0;
    }
    const hasChanged = !areSame(cells.objects, this.now.objects);
    this.now = { ...this.now, objects: cells.objects.slice() };
    if (showsMessage ? this.meetsWinConditions() : canWin && (commands & Command.WIN || this.meetsWinConditions()))
      return "won";
    if (commands & Command.CHECKPOINT) this.now.checkpoint = this.now.objects;
    return commands & Command.AGAIN && hasChanged ? "again" : "at rest";
  }

  /** If part of a rigid body is blocked, all is tried again without the group that moved it. @param {number[]} players @param {number} motion */
  applyRulesAndMove(players, motion) {
    const { cells, game } = this;
    const [banned, below] = [new Set(), randomFrom(this.now.objects)];
    for (let tries = 0; tries < MOST_RIGID_TRIES; tries++) {
      const runner = new RuleRunner(cells, below);
      for (const cell of players)
        for (const [layer, plane] of game.player[1])
          if (cells.isIn(plane, cell)) cells.setMotion(cell * cells.layers + layer, motion);
      runner.applyPhase(game.early, banned);
      const before = banned.size;
      for (const slot of cells.resolveMotions())
        if (runner.rigidSlots.has(slot)) banned.add(runner.rigidSlots.get(slot));
      if (banned.size === before) {
        runner.applyPhase(game.late, new Set());
        return runner;
      }
      cells.load(this.now.objects);
    }
    return { commands: 0, message: -1 };
  }

  /** @returns {Ending} */
  restart() {
    this.now = { ...this.now, objects: this.now.checkpoint };
    this.cells.load(this.now.objects);
    const ending = this.game.runsOnStart ? this.turn(null, false) : "at rest";
    return this.meetsWinConditions() ? "won" : ending;
  }

  meetsWinConditions() {
    const isMet = (/** @type {WinCondition} */ [quantifier, subject, on]) => {
      const subjects = this.allCells.filter((cell) => this.cells.has(subject, cell));
      const count = subjects.filter((cell) => this.cells.has(on, cell)).length;
      return [count === subjects.length, count > 0, count === 0][quantifier];
    };
    return this.game.conditions.length > 0 && this.game.conditions.every(isMet);
  }
}

/** Random choices that depend only on the board, so that saved moves always have one result. @param {Uint16Array} objects */
function randomFrom(objects) {
  let state = objects.reduce((hash, object) => Math.imul(hash ^ object, 0x01000193), 1);
  return (/** @type {number} */ count) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return Math.floor(((Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32) * count);
  };
}
