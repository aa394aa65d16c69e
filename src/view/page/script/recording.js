/** What became of a successor, in the order of the library's `Fate`. */
export const Fate = {
  KEPT: 0,
  IMPROVED: 1,
  REOPENED: 2,
  SKIPPED: 3,
  DEAD_END: 4,
  CUT_OFF: 5,
  DROPPED: 6,
  PUT_OFF: 7,
  OUTDONE: 8,
  OUT_OF_BOUNDS: 9,
};

/** @param {number[]} differences */
function runningSums(differences) {
  let total = 0;
  return Int32Array.from(differences, (difference) => {
    total += difference;
    return total;
  });
}

/** @param {number} from @param {number} to */
export function range(from, to) {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
}

/** A recorded search. It holds no algorithm: any step is looked up, and is as quick as the next. */
export class Recording {
  /** @param {SearchData} data @param {import("./state-table.js").StateTable} stateTable */
  constructor(data, stateTable) {
    this.data = data;
    this.stateTable = stateTable;
    this.steps = data.operations.length;
    this.state = runningSums(data.state);
    this.parent = runningSums(data.parent);
    this.joined = runningSums(data.joined);
    this.left = runningSums(data.left);
    this.stored = runningSums(data.stored);
    this.reason = runningSums(data.reason);
    this.byPriority = runningSums(data.byPriority);
    this.dropped = new Set(data.dropped);
    this.replaced = new Map(data.replaced);
    this.waypoints = new Map(data.waypoints);
    this.hasTwoHalves = data.isBackward.includes(1);

    const [met, generated, reopened] = [0, 0, 0].map(() => new Array(this.steps).fill(0));
    /** @type {Map<number, number[]>} The entries that the tree hangs from each; the roots hang from -1. */
    this.children = new Map();
    this.joined.forEach((step, entry) => {
      met[step]++;
      generated[step] += Number(this.expandedAt(step) >= 0);
      reopened[step] += Number(data.fate[entry] === Fate.REOPENED || this.isTakenUpAgain(entry));
      const siblings = this.children.get(this.parent[entry]) ?? [];
      this.children.set(this.parent[entry], siblings);
      if (data.fate[entry] !== Fate.SKIPPED) siblings.push(entry);
    });
    this.met = runningSums(met);
    this.generated = runningSums(generated);
    this.reopened = runningSums(reopened);
    this.expanded = runningSums(data.operations.map((operation) => Number(typeof operation === "number")));
  }

  /** The entry that a step expands, or -1. @param {number} step */
  expandedAt(step) {
    const operation = this.data.operations[step];
    return typeof operation === "number" ? operation : -1;
  }

  /** The steps that expand a state, in order. */
  expansions() {
    return range(0, this.steps).filter((step) => this.expandedAt(step) >= 0);
  }

  /** The entry that a step expands or records, or -1. @param {number} step */
  takenAt(step) {
    const operation = this.data.operations[step];
    return typeof operation === "object" && operation.kind === "record" ? operation.entry : this.expandedAt(step);
  }

  /** The entries that a step makes. @param {number} step */
  metAt(step) {
    return range(step > 0 ? this.met[step - 1] : 0, this.met[step]);
  }

  /** @param {number} step */
  droppedAt(step) {
    return this.data.dropped.filter((entry) => this.left[entry] === step);
  }

  /** Whether a reopening that was put off is done by this entry. @param {number} entry */
  isTakenUpAgain(entry) {
    const isReordering = this.expandedAt(this.joined[entry]) < 0;
    return isReordering && this.data.fate[this.replaced.get(entry) ?? -1] === Fate.PUT_OFF;
  }

  /** @param {number} entry */
  name(entry) {
    return this.stateTable.name(this.state[entry]);
  }

  /** @param {number} entry @param {string} which `g`, `h`, `f` or `depth`. */
  number(entry, which) {
    const h = this.stateTable.states.h[this.state[entry]];
    if (which === "depth") return String(this.entriesTo(entry).length - 1);
    if (which === "g") return this.data.g[entry];
    return which === "h" || h === "∞" ? h : this.data.f[entry];
  }

  /** The entries from a root to this one, or this one alone if parents are not known. @param {number} entry */
  entriesTo(entry) {
    const entries = [];
    for (let at = entry; at >= 0; at = this.data.hidesFrontier ? -1 : this.parent[at]) entries.push(at);
    return entries.reverse();
  }

  /** @param {number} entry @returns {RouteState[]} */
  routeTo(entry) {
    return this.entriesTo(entry).map((at) => ({ state: this.state[at], via: this.waypoints.get(at) ?? [] }));
  }

  /** The names of the moves between an entry and its root, in the order that they are made. @param {number} entry */
  movesOf(entry) {
    const moves = this.entriesTo(entry).map((at) => this.data.actions[this.data.action[at]]);
    return this.data.isBackward[entry] ? moves.slice(1).reverse() : moves.slice(1);
  }
}
