import { Fate } from "./recording.js";
import { sum } from "./words.js";

/** @type {Record<number, Status>} */
const NEVER_WAITED = {
  [Fate.SKIPPED]: "repeat",
  [Fate.DEAD_END]: "dead end",
  [Fate.CUT_OFF]: "cut off",
  [Fate.OUT_OF_BOUNDS]: "out of bounds",
  [Fate.DROPPED]: "dropped",
  [Fate.PUT_OFF]: "put off",
  [Fate.OUTDONE]: "dropped",
};

/** @param {Status} status */
export function isLost(status) {
  return ["cut off", "out of bounds", "dropped", "dead end"].includes(status);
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
    /** @type {Order} */
    this.order = recording.data.order;
    /** @type {string | null} */
    this.bound = null;
    /** The entry of the best plan so far, or -1. */
    this.best = -1;
    /** The step at which this round of the search began. */
    this.began = 0;
    /** Whether the strategy is done, and a search of every way within the bounds has taken over. */
    this.isSecondSearch = false;
    for (let at = 0; at <= step; at++) {
      const operation = recording.data.operations[at];
      if (typeof operation === "number") continue;
      if (operation.kind === "begin") [this.began, this.bound] = [at, operation.bound];
      if (operation.kind === "second search")
        [this.began, this.bound, this.order, this.isSecondSearch] = [at, null, { rule: "oldest", weight: 1 }, true];
      if (operation.kind === "reorder") this.order = operation.order;
      if (operation.kind === "record") this.best = operation.entry;
    }
    // With no start to search from, a bound means nothing.
    if (recording.state.length === 0) this.bound = null;
    this.usesHeuristic = recording.data.usesHeuristic && !this.isSecondSearch;
    this.hasTwoHalves = recording.hasTwoHalves && !this.isSecondSearch;
    this.width = this.isSecondSearch ? null : recording.data.width;
    this.first = this.began > 0 ? recording.met[this.began - 1] : 0;
    this.end = recording.met[step];
    /** The entries that wait, the next first. */
    this.frontier = [...recording.byPriority.filter((entry) => this.status(entry) === "frontier")];
    this.representatives = this.findRepresentatives();
    /** The entry that represents each state met, the oldest first. */
    this.known = [...this.representatives.values()];
    this.meeting = this.findMeeting();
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

  /** The cheapest state that both halves of the search have reached. */
  findMeeting() {
    const { state, data } = this.recording;
    const meetings = (this.hasTwoHalves ? this.known : [])
      .filter((entry) => data.isBackward[entry])
      .map((entry) => this.entriesOf(state[entry]).filter((half) => !isLost(this.status(half))))
      .filter((pair) => pair.length === 2)
      .map(([ahead, behind]) => ({ ahead, behind, cost: sum(data.g[ahead], data.g[behind]) }));
    return meetings.sort((a, b) => Number(a.cost) - Number(b.cost)).at(0) ?? null;
  }

  /** The entries that a pick stands for: the very one that was clicked, for as long as it counts. @param {Picked | null} picked */
  entriesPicked(picked) {
    const { recording } = this;
    const entry = picked && "state" in picked && picked.source?.recording === recording ? picked.source.entry : -1;
    if (entry >= 0 && (entry === this.best || this.status(entry) !== "replaced")) return [entry];
    return picked ? this.known.filter((known) => recording.stateTable.isPicked(recording.state[known], picked)) : [];
  }

  /** The numbers that this strategy goes by. */
  columns() {
    if (this.recording.data.hidesFrontier) return [];
    if (this.order.rule === "h" || this.width !== null) return ["h"];
    return this.usesHeuristic ? ["g", "h", "f"] : ["g"];
  }

  /** The numbers that mean something for an entry. Every view shows these, so that they agree. @param {number} entry */
  numbersOf(entry) {
    const { data } = this.recording;
    if (data.hidesFrontier) return ["h"];
    return data.isBackward[entry] ? ["g"] : [...new Set(["g", ...this.columns()])];
  }
}
