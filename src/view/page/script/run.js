import { Moment } from "./moment.js";
import { Recording } from "./recording.js";
import { badgesOf, ending, tell } from "./story.js";
import { searchLists, walkList } from "./tables.js";
import { counted, grouped, short } from "./words.js";

/** One strategy's search and then its plan, or a simulation. */
export class Run {
  /** @param {RunData} data @param {import("./album.js").Album} album */
  constructor(data, album) {
    this.data = data;
    this.recording = data.search && new Recording(data.search, album);
    /** The positions that the search takes: its steps, and one for the verdict. */
    this.searchLength = this.recording ? this.recording.steps + 1 : 0;
    this.moves = data.walk?.moves.length ?? 0;
    const waypoints = new Map(data.walk?.waypoints);
    /** @type {Stop[]} */
    this.route = data.walk?.states.map((state, move) => ({ state, via: waypoints.get(move) ?? [] })) ?? [];
    /** @type {Moment | null} */
    this.moment = null;
  }

  /** What the reader must know about a run that is not shown whole. */
  notice() {
    const { search, walk, answer } = this.data;
    const plan = walk?.isCut ? `The moves are cut after ${grouped(this.moves)}.` : "";
    if (!search?.isCut) return plan;
    const cut = `The replay is cut after ${counted(search.deeds.length - 1, "step")}; the search made ${counted(search.totals[0], "expansion")}.`;
    return `${cut} ${plan || (answer === null ? "" : "The plan is whole.")}`;
  }

  /** Runs keep in step, so one that ends early waits. @param {number} position @param {number} planStart @returns {Frame} */
  frame(position, planStart) {
    const { recording } = this;
    const moment = recording && this.momentAt(recording, position);
    if (moment && position < moment.recording.steps) return this.searchFrame(moment);
    const { walk } = this.data;
    if (walk && position >= planStart) return this.walkFrame(walk, Math.min(position - planStart, this.moves), moment);
    const last = this.searchFrame(/** @type {Moment} */ (moment));
    const { state, route, entry } = walk ? this.walkFrame(walk, this.moves, moment) : last;
    const lists = last.lists.map((list) => ({ ...list, rows: list.rows.map((row) => ({ ...row, isNext: false })) }));
    return { ...last, state, route, entry, lists, sentence: ending(/** @type {Moment} */ (moment), this.data) };
  }

  /** @param {Recording} recording @param {number} position */
  momentAt(recording, position) {
    const [step, isStale] = [
      Math.min(position, recording.steps - 1),
      position >= recording.steps && recording.data.isCut,
    ];
    if (this.moment?.step !== step || this.moment.isStale !== isStale)
      this.moment = new Moment(recording, step, isStale);
    return this.moment;
  }

  /** @param {Moment} moment @returns {Frame} */
  searchFrame(moment) {
    const { recording, step } = moment;
    let latest = step;
    while (latest > moment.began && recording.takenAt(latest) < 0) latest--;
    const entry = latest > moment.began || moment.first === moment.end ? recording.takenAt(latest) : moment.first;
    return {
      state: recording.state[entry] ?? 0,
      sentence: tell(moment),
      badges: badgesOf(moment),
      counters: [...this.work(moment), ["frontier", moment.isStale ? "–" : grouped(moment.frontier.length)]],
      moment,
      route: recording.routeTo(entry),
      entry,
      isWalk: false,
      lists: searchLists(moment),
    };
  }

  /** @param {Moment} moment @returns {[string, string][]} */
  work({ recording, step, isStale }) {
    const { expanded, generated, stored, reopened, data } = recording;
    const counts = isStale ? data.totals : [expanded[step], generated[step], stored[step], reopened[step]];
    const names = ["expanded", "generated", "stored", "reopened"].slice(0, data.totals[3] > 0 ? 4 : 3);
    return names.map((name, index) => [name, grouped(counts[index])]);
  }

  /** @param {WalkData} walk @param {number} made @param {Moment | null} moment @returns {Frame} */
  walkFrame(walk, made, moment) {
    const { answer, verdict } = this.data;
    const what = moment ? (answer === null ? "partial plan" : "plan") : "simulation";
    const move = made === 0 ? `The ${what} begins here.` : `Move ${grouped(made)}: ${walk.moves[made - 1]}.`;
    const isOver = made === this.moves;
    /** @type {[string, string]} */
    const cost = ["cost", short(walk.costs[made])];
    const route = this.route.slice(0, made + 1);
    const [entry = -1] =
      moment?.entriesOf(route.findLast(({ state }) => moment.entriesOf(state).length > 0)?.state ?? 0) ?? [];
    return {
      state: walk.states[made],
      sentence: isOver ? `${move} ${walk.isCut ? "The rest is not shown. " : ""}${verdict}` : move,
      badges: [],
      counters: moment
        ? [...this.work(moment), cost]
        : [["moves", grouped(made)], cost, ["answer", (isOver && answer) || "–"]],
      moment,
      route,
      entry: moment?.isStale ? -1 : entry,
      isWalk: true,
      lists: [walkList(what, walk, made)],
    };
  }
}
