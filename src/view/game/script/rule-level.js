import { Engine } from "../../../../problems/puzzlescript/page/engine.js";
import { GraphLevel } from "./graph-level.js";
import { LevelBase } from "./level.js";

/** @typedef {{ position: Position, node: number, moves: Move[] | null }} Visited `node` is its state in the graph, if there is one. */

const MILLISECONDS_TO_SEARCH = 400;

/** @param {LevelData} data @returns {Level} */
export function openLevel(data) {
  if (data.rules) return new RuleLevel(data, data.rules);
  return new GraphLevel(data, /** @type {LevelGraph} */ (data.graph));
}

/** A level that is played by running its rules. Hints come from its graph, or else from one solution. */
export class RuleLevel extends LevelBase {
  /** @param {LevelData} data @param {RulesData} rules */
  constructor(data, rules) {
    super(data, rules.pictures);
    this.messages = rules.messages;
    this.engine = new Engine(JSON.parse(rules.data));
    this.guide = data.graph && new GraphLevel(data, data.graph);
    /** @type {Visited[]} A state is an index into these. */
    this.visited = [{ position: this.engine.start, node: 0, moves: null }];
    /** @type {Map<string, string> | null} For the key of each position on the solution, the move from it. */
    this.knownWay = null;
    this.size = 0;
    this.moveNames = data.keys.map(([, name]) => name);
  }

  /** @param {number} state @returns {Move[]} */
  movesFrom(state) {
    const from = this.visited[state];
    const links = this.guide?.movesFrom(from.node);
    if (links?.length === 0) return [];
    from.moves ??= this.engine.movesFrom(from.position).map(([name, position], index) => {
      const node = links?.find((link) => link.name === name)?.target ?? from.node;
      // A key that only shows a message is free.
      const cost = Number(position.isWon || !this.engine.looksTheSame(position, from.position));
      return { index, name, cost, agentMarks: null, target: this.visited.push({ position, node, moves: null }) - 1 };
    });
    return from.moves;
  }

  /** @param {number} state */
  isGoal(state) {
    return this.visited[state].position.isWon;
  }

  /** Whether it is known to be lost. @param {number} state */
  isLost(state) {
    return this.guide?.isLost(this.visited[state].node) ?? false;
  }

  /** @param {number} state */
  isKnownToBeWinnable(state) {
    const { position, node } = this.visited[state];
    return this.guide?.isKnownToBeWinnable(node) ?? this.followSolution().has(this.engine.keyOf(position));
  }

  /** The index of the first move on a way to a goal, or -1 if none is known. @param {number} state */
  bestMove(state) {
    const { position, node } = this.visited[state];
    const best = this.guide
      ? this.guide.movesFrom(node)[this.guide.bestMove(node)]?.name
      : this.moveTowardsSolution(position);
    return this.movesFrom(state).findIndex(({ name }) => name === best);
  }

  /** The first move on a way to a goal, found by a short search for the known way. @param {Position} start */
  moveTowardsSolution(start) {
    const [way, deadline] = [this.followSolution(), performance.now() + MILLISECONDS_TO_SEARCH];
    /** @typedef {{ position: Position, key: string, move: string, previous: Reached | null }} Reached */
    /** @type {Reached[]} */
    const queue = [{ position: start, key: this.engine.keyOf(start), move: "", previous: null }];
    const seen = new Set([queue[0].key]);
    for (const reached of queue) {
      if (reached.position.isWon || way.has(reached.key)) {
        for (let at = reached; at.previous; at = at.previous) way.set(at.previous.key, at.move);
        break;
      }
      if (performance.now() > deadline) break;
      for (const [move, position] of this.engine.movesFrom(reached.position)) {
        const key = this.engine.keyOf(position);
        if (seen.size < seen.add(key).size) queue.push({ position, key, move, previous: reached });
      }
    }
    return way.get(queue[0].key);
  }

  followSolution() {
    if (this.knownWay) return this.knownWay;
    this.knownWay = new Map();
    let position = this.engine.start;
    for (const move of this.data.solution ?? []) {
      this.knownWay.set(this.engine.keyOf(position), move);
      position = this.engine.movesFrom(position).find(([name]) => name === move)?.[1] ?? position;
    }
    return this.knownWay;
  }

  descriptionOf() {
    return "";
  }

  /** What the game says on reaching a state. @param {number} state */
  messageAt(state) {
    return this.messages[this.visited[state].position.message] ?? "";
  }

  /** @param {number} state @returns {Mark[]} */
  marksOf(state) {
    const pieces = this.engine.piecesOf(this.visited[state].position);
    return pieces.map(([row, col, look, depth]) => [row, col, 1, 1, look, 1, depth]);
  }

  /** @param {Move} move */
  marksAfter({ target }) {
    return this.marksOf(target);
  }
}
