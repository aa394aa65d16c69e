import { Fate } from "./recording.js";

/** @type {Record<number, Status>} */
const NEVER_WAITED = {
  [Fate.SKIPPED]: "repeat",
  [Fate.DEAD_END]: "dead end",
  [Fate.CUT_OFF]: "cut off",
  [Fate.DROPPED]: "dropped",
  [Fate.PUT_OFF]: "put off",
};

/** @param {Status} status */
export function isLost(status) {
  return status === "cut off" || status === "dropped" || status === "dead end";
}

/** What a search knows after one of its steps. */
export class Snapshot {
  /**
   * @param {import("./recording.js").Recording} recording
   * @param {number} step
   * @param {boolean} isStale Whether the search has since gone on unrecorded.
   */
  constructor(recording, step, isStale) {
    this.recording = recording;
    this.step = step;
    this.isStale = isStale;
    this.order = recording.data.order;
    /** @type {string | null} */
    this.bound = null;
    /** The entry of the best plan so far, or -1. */
    this.best = -1;
    /** The step at which this round of the search began. */
    this.began = 0;
    for (let at = 0; at <= step; at++) {
      const operation = recording.data.operations[at];
      if (typeof operation === "number") continue;
      if (operation.kind === "begin") [this.began, this.bound] = [at, operation.bound];
      if (operation.kind === "reorder") this.order = operation.order;
      if (operation.kind === "record") this.best = operation.entry;
    }
    this.first = this.began > 0 ? recording.met[this.began - 1] : 0;
    this.end = recording.met[step];
    /** The entries that wait, the next first. */
    this.frontier = [...recording.byPriority.filter((entry) => this.status(entry) === "frontier")];
    this.representatives = this.findRepresentatives();
    /** The entry that represents each state met, the oldest first. */
    this.known = [...this.representatives.values()];
  }

  /** @param {number} entry @returns {Status} */
  status(entry) {
    const { recording, step } = this;
    const left = recording.left[entry];
    if (entry < this.first || entry >= this.end) return "replaced";
    if (recording.data.fate[entry] in NEVER_WAITED) return NEVER_WAITED[recording.data.fate[entry]];
    if (left > step) return this.isStale ? "met" : recording.data.hidesFrontier ? "generated" : "frontier";
    if (recording.dropped.has(entry)) return "dropped";
    if (recording.expandedAt(left) === entry) return "expanded";
    return recording.takenAt(left) === entry ? "best" : "replaced";
  }

  /** A state is represented by its newest entry, but an entry that was lost never replaces one that was kept. */
  findRepresentatives() {
    /** @type {Map<number, number>} */
    const representatives = new Map();
    for (let entry = this.first; entry < this.end; entry++) {
      const status = this.status(entry);
      if (status === "repeat" || status === "replaced") continue;
      const key = this.keyOf(this.recording.state[entry], this.recording.data.isBackward[entry]);
      const earlier = representatives.get(key);
      if (earlier === undefined || !isLost(status) || isLost(this.status(earlier))) representatives.set(key, entry);
    }
    return representatives;
  }

  /** @param {number} state @param {number} half */
  keyOf(state, half) {
    return 2 * this.recording.stateTable.firstEqual(state) + half;
  }

  /** The entries that represent a state: from the start, and from the goal. @param {number} state */
  entriesOf(state) {
    return [0, 1].flatMap((half) => this.representatives.get(this.keyOf(state, half)) ?? []);
  }

  /** The numbers that this strategy goes by. */
  columns() {
    const { data } = this.recording;
    if (data.hidesFrontier) return [];
    if (this.order.rule === "h") return ["h"];
    if (!data.usesHeuristic) return ["g"];
    return data.width === null ? ["g", "h", "f"] : ["h"];
  }
}
