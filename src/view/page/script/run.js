import { Recording } from "./recording.js";
import { badgesOf, describeEnding, describeStep } from "./sentences.js";
import { Snapshot } from "./snapshot.js";
import { searchLists, walkList } from "./tables.js";
import { counted, grouped, short } from "./words.js";

/** One strategy's search and then its plan, or a simulation. */
export class Run {
  /** @param {RunData} data @param {import("./state-table.js").StateTable} stateTable */
  constructor(data, stateTable) {
    this.data = data;
    this.recording = data.search && new Recording(data.search, stateTable);
    /** The positions that the search takes: its steps, and one for the verdict. */
    this.searchLength = this.recording ? this.recording.steps + 1 : 0;
    this.moves = data.walk?.moves.length ?? 0;
    const waypoints = new Map(data.walk?.waypoints);
    /** @type {RouteState[]} */
    this.route = data.walk?.states.map((state, move) => ({ state, via: waypoints.get(move) ?? [] })) ?? [];
    /** @type {Snapshot | null} */
    this.snapshot = null;
  }

  /** What the reader must know about a run that is not shown whole. */
  notice() {
    const { search, walk, answer } = this.data;
    const plan = walk?.isCut ? `The moves are cut after ${grouped(this.moves)}.` : "";
    if (!search?.isCut) return plan;
    const cut = `The replay is cut after ${counted(search.operations.length - 1, "step")}; the search made ${counted(search.totals[0], "expansion")}.`;
    return `${cut} ${plan || (answer === null ? "" : "The plan is whole.")}`;
  }

  /** Runs keep in step, so one that ends early waits. @param {number} position @param {number} planStart @returns {Frame} */
  frame(position, planStart) {
    const { recording } = this;
    const snapshot = recording && this.snapshotAt(recording, position);
    if (snapshot && position < snapshot.recording.steps) return this.searchFrame(snapshot);
    const { walk } = this.data;
    if (walk && position >= planStart)
      return this.walkFrame(walk, Math.min(position - planStart, this.moves), snapshot);
    const last = this.searchFrame(/** @type {Snapshot} */ (snapshot));
    const { state, route, entry } = walk ? this.walkFrame(walk, this.moves, snapshot) : last;
    const lists = last.lists.map((list) => ({ ...list, rows: list.rows.map((row) => ({ ...row, isNext: false })) }));
    return {
      ...last,
      state,
      route,
      entry,
      lists,
      sentence: describeEnding(/** @type {Snapshot} */ (snapshot), this.data),
    };
  }

  /** @param {Recording} recording @param {number} position */
  snapshotAt(recording, position) {
    const [step, isStale] = [
      Math.min(position, recording.steps - 1),
      position >= recording.steps && recording.data.isCut,
    ];
    if (this.snapshot?.step !== step || this.snapshot.isStale !== isStale)
      this.snapshot = new Snapshot(recording, step, isStale);
    return this.snapshot;
  }

  /** @param {Snapshot} snapshot @returns {Frame} */
  searchFrame(snapshot) {
    const { recording, step } = snapshot;
    let latest = step;
    while (latest > snapshot.began && recording.takenAt(latest) < 0) latest--;
    const entry =
      latest > snapshot.began || snapshot.first === snapshot.end ? recording.takenAt(latest) : snapshot.first;
    const isFrontierKnown = !snapshot.isStale && !recording.data.hidesFrontier;
    return {
      state: recording.state[entry] ?? 0,
      sentence: describeStep(snapshot),
      badges: badgesOf(snapshot),
      counters: [...this.work(snapshot), ["frontier", isFrontierKnown ? grouped(snapshot.frontier.length) : "–"]],
      snapshot,
      route: recording.routeTo(entry),
      entry,
      isWalk: false,
      lists: searchLists(snapshot),
    };
  }

  /** @param {Snapshot} snapshot @returns {[string, string][]} */
  work({ recording, step, isStale }) {
    const { expanded, generated, stored, reopened, data } = recording;
    const counts = isStale ? data.totals : [expanded[step], generated[step], stored[step], reopened[step]];
    const names = ["expanded", "generated", data.hidesFrontier ? "met" : "stored", "reopened"].slice(
      0,
      data.totals[3] > 0 ? 4 : 3,
    );
    return names.map((name, index) => [name, grouped(counts[index])]);
  }

  /** @param {WalkData} walk @param {number} made @param {Snapshot | null} snapshot @returns {Frame} */
  walkFrame(walk, made, snapshot) {
    const { answer, verdict } = this.data;
    const what = snapshot ? (answer === null ? "partial plan" : "plan") : "simulation";
    const move = made === 0 ? `The ${what} begins here.` : `Move ${grouped(made)}: ${walk.moves[made - 1]}.`;
    const isOver = made === this.moves;
    /** @type {[string, string]} */
    const cost = ["cost", short(walk.costs[made])];
    const route = this.route.slice(0, made + 1);
    const [entry = -1] =
      snapshot?.entriesOf(route.findLast(({ state }) => snapshot.entriesOf(state).length > 0)?.state ?? 0) ?? [];
    return {
      state: walk.states[made],
      sentence: isOver ? `${move} ${walk.isCut ? "The rest is not shown. " : ""}${verdict}` : move,
      badges: [],
      counters: snapshot
        ? [...this.work(snapshot), cost]
        : [["moves", grouped(made)], cost, ["answer", (isOver && answer) || "–"]],
      snapshot,
      route,
      entry: snapshot?.isStale ? -1 : entry,
      isWalk: true,
      lists: [walkList(what, walk, made)],
    };
  }
}
