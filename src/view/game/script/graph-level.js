import { LevelBase } from "./level.js";

/** One level's state graph, read back from its columns. */
export class GraphLevel extends LevelBase {
  /** @param {LevelData} data @param {LevelGraph} graph */
  constructor(data, graph) {
    super(data, graph.pictures);
    this.graph = graph;
    const { moves, targets, outlooks } = graph.columns;
    /** By state, and one more: where its moves begin in `kinds` and `targets`. */
    this.firstMoves = new Int32Array(outlooks.length + 1);
    this.parents = new Int32Array(outlooks.length).fill(-1);
    this.kinds = new Int32Array(targets.length);
    this.targets = new Int32Array(targets.length);

    const lastTargets = new Int32Array(graph.kinds.length);
    /** @type {number[][]} By state: the earlier ones with a move to it. */
    const sources = [[]];
    let [state, link] = [0, 0];
    for (const entry of moves) {
      if (entry === 0) {
        this.firstMoves[++state] = link;
        continue;
      }
      const [kind, code] = [entry - 1, targets[link]];
      this.kinds[link] = kind;
      if (code % 2) {
        this.targets[link++] = sources[state].splice((code - 1) / 2, 1)[0];
        continue;
      }
      const target = code === 0 ? sources.length : lastTargets[kind] + (code % 4 ? (code - 2) / 4 : -code / 4);
      if (code === 0) {
        this.parents[target] = state;
        sources.push([]);
      }
      if (target > state) sources[target].push(state);
      this.targets[link++] = lastTargets[kind] = target;
    }
  }

  /** How many states can be asked about without making a move. */
  get size() {
    return this.parents.length;
  }

  get moveNames() {
    return this.graph.kinds.map(([name]) => name);
  }

  /** A goal has none, and nor has a state that is far into a lost game. @param {number} state @returns {Move[]} */
  movesFrom(state) {
    const first = this.firstMoves[state];
    return Array.from({ length: this.firstMoves[state + 1] - first }, (_, index) => {
      const [name, cost, agentMarks] = this.graph.kinds[this.kinds[first + index]];
      return { index, name, cost, agentMarks, target: this.targets[first + index] };
    });
  }

  /** @param {number} state */
  isGoal(state) {
    return this.graph.columns.outlooks[state] === 1;
  }

  /** @param {number} state */
  isLost(state) {
    return this.graph.columns.outlooks[state] === 0;
  }

  /** @param {number} state */
  isKnownToBeWinnable(state) {
    return !this.isLost(state);
  }

  /** The index of the first move on a cheapest way to a goal. @param {number} state */
  bestMove(state) {
    return this.graph.columns.outlooks[state] - 2;
  }

  /** The state in words, if there is no board. @param {number} state */
  descriptionOf(state) {
    return this.graph.columns.descriptions[state] ?? "";
  }

  /** What the game says on reaching a state. */
  messageAt() {
    return "";
  }

  /** @param {number} state */
  marksOf(state) {
    /** @type {Set<number>} */
    const shown = new Set();
    for (let id = state; id >= 0; id = this.parents[id]) {
      for (const mark of this.graph.changeLists[this.graph.columns.changes[id]]) {
        if (!shown.delete(mark)) shown.add(mark);
      }
    }
    return [...shown].sort((a, b) => a - b).map((mark) => this.pictures.marks[mark]);
  }

  /** @param {Move} move */
  marksAfter({ target, agentMarks }) {
    const marks = this.marksOf(target);
    if (!agentMarks) return marks;
    return [...marks.filter((mark) => !this.isAgent(mark)), ...agentMarks.map((mark) => this.pictures.marks[mark])];
  }
}
