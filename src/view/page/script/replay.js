const ROWS_LISTED = 10;

/** @param {number[]} differences */
function runningSums(differences) {
  let sum = 0;
  return Int32Array.from(differences, (difference) => (sum += difference));
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A cost short enough for a table. @param {string} cost */
function short(cost) {
  return cost.includes(".") ? String(Number(Number(cost).toPrecision(5))) : cost;
}

/** A recorded search. It holds no algorithm: a frame is looked up, so any step is as quick as the next. */
class SearchReplay {
  /** @param {SearchData} data @param {Album} album */
  constructor(data, album) {
    this.data = data;
    this.album = album;
    this.steps = data.deeds.length;
    this.state = runningSums(data.state);
    this.parent = runningSums(data.parent);
    this.joined = runningSums(data.joined);
    this.left = runningSums(data.left);
    this.stored = runningSums(data.stored);
    this.byPriority = runningSums(data.byPriority);
    this.expanded = runningSums(data.deeds.map((deed) => Number(typeof deed === "number")));
    this.generated = runningSums(data.fates.map((fates) => fates.reduce((a, b) => a + b)));
  }

  /** @param {number} step @returns {Frame} */
  frame(step) {
    const { data, album } = this;
    const deed = data.deeds[step];
    const waiting = [];
    for (const entry of this.byPriority) {
      if (this.joined[entry] <= step && step < this.left[entry]) waiting.push(entry);
    }
    const expanded = this.expandedInThisRound(step);
    const route = [];
    for (let entry = typeof deed === "number" ? deed : -1; entry >= 0; entry = this.parent[entry]) {
      route.push(this.state[entry]);
    }
    // The start has id 0.
    const state = expanded.at(-1) ?? 0;
    const rows = waiting.slice(0, ROWS_LISTED).map((entry) => {
      const id = this.state[entry];
      const text = (data.isBackward[entry] ? "← " : "") + album.states.text[id];
      return [text, ...[data.g[entry], album.states.h[id], data.f[entry]].map(short)];
    });
    if (waiting.length > ROWS_LISTED) rows.push([`and ${(waiting.length - ROWS_LISTED).toLocaleString("en")} more`, "", "", ""]);
    return {
      state,
      twin: state,
      sentence: this.sentence(step),
      counters: [
        ["expanded", this.expanded[step]],
        ["generated", this.generated[step]],
        ["stored", this.stored[step]],
        ["frontier", waiting.length],
      ],
      expanded,
      frontier: waiting.map((entry) => this.state[entry]),
      route: route.reverse(),
      list: { caption: `Frontier (${data.order})`, heads: ["state", "g", "h", "f"], rows, marked: waiting.length ? 0 : -1 },
    };
  }

  /** @param {number} step */
  expandedInThisRound(step) {
    const states = [];
    for (; step > 0; step--) {
      const deed = this.data.deeds[step];
      if (typeof deed === "number") states.push(this.state[deed]);
      else if ("bound" in deed) break;
    }
    return states.reverse();
  }

  /** @param {number} step */
  sentence(step) {
    const deed = this.data.deeds[step];
    if (typeof deed !== "number") {
      if ("dropped" in deed) return `Dropped ${counted(deed.dropped, "state")} from the frontier, unexpanded.`;
      const bound = deed.bound === null ? "" : `, with a bound of ${short(deed.bound)}`;
      if (step > 0) return `Found no goal within the bound, so the search begins again${bound}.`;
      return `The search begins at ${this.album.states.text[0]}${bound}. Press Play or Step.`;
    }
    const words = ["new", "reached more cheaply", "reopened", "skipped", "a dead end", "cut off", "dropped"];
    const fates = this.data.fates[step].flatMap((count, fate) => (count ? [`${count} ${count > 1 && fate === 4 ? "dead ends" : words[fate]}`] : []));
    const half = this.data.isBackward[deed] ? " backwards" : "";
    const found = fates.length ? `Its successors: ${fates.join(", ")}.` : "It has no successors.";
    return `Expanded ${this.album.states.text[this.state[deed]]}${half}, at g = ${short(this.data.g[deed])}. ${found}`;
  }
}

/** One strategy's search and then its plan, or a simulation. */
class RunReplay {
  /** @param {RunData} data @param {Album} album */
  constructor(data, album) {
    this.data = data;
    this.search = data.search && new SearchReplay(data.search, album);
    this.twins = runningSums(data.walk?.twins ?? []);
    /** The positions that the search takes: its steps, and one for the verdict. */
    this.searchLength = this.search ? this.search.steps + 1 : 0;
    this.moves = data.walk?.moves.length ?? 0;
  }

  /** What the reader must know about a run that is not shown whole. */
  notice() {
    const { search, walk } = this.data;
    if (search?.isCut) {
      const [steps, all] = [counted(search.deeds.length - 1, "step"), counted(search.totals[0], "expansion")];
      return `The replay is cut after ${steps}; the search made ${all}.${this.data.isSolved ? " The plan is whole." : ""}`;
    }
    return walk?.isCut ? `The replay is cut after ${counted(this.moves, "step")}.` : "";
  }

  /** Runs keep in step, so one that ends early waits. @param {number} position @param {number} planStart @returns {Frame} */
  frame(position, planStart) {
    const { search } = this;
    if (search && position < search.steps) return search.frame(position);
    const last = search?.frame(search.steps - 1);
    if (last && search?.data.isCut) {
      last.counters = search.data.totals.map((total, index) => [last.counters[index][0], total]);
    }
    const walk = this.data.walk;
    if (last && (position < planStart || !walk)) {
      const end = walk ? this.walkFrame(walk, this.moves) : last;
      return { ...last, state: end.state, twin: end.twin, route: end.route, sentence: this.data.verdict };
    }
    const frame = this.walkFrame(/** @type {WalkData} */ (walk), Math.min(position - planStart, this.moves));
    return last ? { ...frame, expanded: last.expanded, counters: [...last.counters.slice(0, 3), frame.counters[1]] } : frame;
  }

  /** @param {WalkData} walk @param {number} made @returns {Frame} */
  walkFrame(walk, made) {
    const what = this.search ? (this.data.isSolved ? "plan" : "partial plan") : "simulation";
    const move = made === 0 ? `The ${what} begins here.` : `Move ${made.toLocaleString("en")}: ${walk.moves[made - 1]}.`;
    const from = Math.max(0, Math.min(made - ROWS_LISTED / 2, this.moves - ROWS_LISTED));
    const rows = walk.moves.slice(from, from + ROWS_LISTED).map((name, index) => [`${from + index + 1}. ${name}`, short(walk.costs[from + index + 1])]);
    return {
      state: walk.first + made,
      twin: this.twins[made],
      sentence: made === this.moves ? `${move} ${this.data.verdict}` : move,
      counters: [["moves", made], ["cost", short(walk.costs[made])]],
      expanded: [],
      frontier: [],
      route: Array.from({ length: made + 1 }, (_, index) => walk.first + index),
      list: { caption: `The ${what}: ${counted(this.moves, "move")}`, heads: ["move", "g"], rows, marked: made - 1 - from },
    };
  }
}
