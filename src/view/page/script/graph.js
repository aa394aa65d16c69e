import { Camera } from "./camera.js";
import { shape } from "./dom.js";
import { isLost } from "./moment.js";
import { chainOf, treeAround } from "./tree.js";
import { short } from "./words.js";

/** A run's states as a graph: the whole space if it is small, or else the search tree as it grows. */
export class GraphView {
  /** @param {HTMLElement} pane @param {GraphData} data @param {import("./node.js").NodePainter} painter @param {(state: number) => void} onPick */
  constructor(pane, data, painter, onPick) {
    this.data = data;
    this.painter = painter;
    this.album = painter.album;
    this.svg = shape("svg", {
      role: "group",
      "aria-label": data.whole ? "The whole state graph" : "The search tree, near the current state",
    });
    pane.append(this.svg);
    this.camera = new Camera(pane, this.svg);
    const pick = (/** @type {Event} */ { target }) => {
      const state = /** @type {Element} */ (target).closest(".node")?.getAttribute("data-state");
      if (state) onPick(Number(state));
    };
    this.svg.addEventListener("click", (event) => this.camera.hasDragged || pick(event));
    this.svg.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && pick(event));
  }

  /** @param {Frame} frame @param {Settings} settings @param {boolean} shouldFollow */
  draw(frame, settings, shouldFollow) {
    const { album } = this;
    const { spots, links } = this.sketch(frame);
    const twins = spots.map(({ state }) => album.twin(state));
    const pairsOf = (/** @type {number[][]} */ pairs) =>
      new Set(pairs.map((pair) => pair.map((state) => album.twin(state)).join()));
    const route = frame.route.slice(-2000).map(({ state }) => state);
    const [walked, tree] = [
      pairsOf(route.slice(1).map((state, index) => [route[index], state])),
      pairsOf(this.branches(frame)),
    ];
    // The student is not shown where a walk will go.
    const met = new Set(route.map((state) => album.twin(state)));
    const isShown = twins.map((twin) => !settings.predicts || frame.moment !== null || met.has(twin));
    const isCurrent = (/** @type {import("./tree.js").Spot} */ { state, entry }) =>
      this.data.whole || entry < 0 ? album.twin(state) === album.twin(frame.state) : entry === frame.entry;

    const shown = links.filter(({ ends }) => ends.every((end) => isShown[end]));
    const lines = shown.map(({ ends: [from, to], path, head, title }) => {
      const isBoth = head === "" || !this.data.whole;
      const isIn = (/** @type {Set<string>} */ pairs) =>
        pairs.has(`${twins[from]},${twins[to]}`) || (isBoth && pairs.has(`${twins[to]},${twins[from]}`));
      const kind = isIn(walked) ? "route" : isIn(tree) ? "tree" : "";
      return shape(
        "g",
        { class: `edge ${kind}` },
        shape("title", {}, title),
        shape("path", { class: "line", d: path }),
        shape("path", { class: "head", d: head }),
      );
    });
    const costs = shown.flatMap(({ label }) =>
      label ? [shape("text", { class: "cost", x: label[1][0], y: label[1][1] }, label[0])] : [],
    );
    const nodes = spots
      .filter((_, index) => isShown[index])
      .map((spot) => {
        const classes = [
          ...this.classes(frame, spot),
          isCurrent(spot) && "current",
          album.isPicked(spot.state, settings.picked) && "is-picked",
        ];
        return this.painter.node(
          spot.state,
          spot.box,
          this.note(frame, spot),
          classes.filter((name) => name !== false),
        );
      });
    this.svg.replaceChildren(...lines, ...costs, ...nodes);
    if (shouldFollow)
      this.camera.follow(
        spots.map(({ box }) => box),
        spots.findLast(isCurrent)?.box,
        this.data.whole !== null,
      );
  }

  /** @param {Frame} frame @returns {import("./tree.js").Sketch} */
  sketch({ moment, entry, route }) {
    const { whole } = this.data;
    if (!whole) return moment && entry >= 0 ? treeAround(moment, entry, this.data) : chainOf(route, this.data);
    const spots = whole.states.map((state, index) => ({
      state,
      entry: moment?.entriesOf(state)[0] ?? -1,
      box: whole.boxes[index],
    }));
    return { spots, links: whole.links };
  }

  /** In a whole graph, the ends of each move that is in the search tree. @param {Frame} frame */
  branches({ moment }) {
    if (!moment || !this.data.whole) return [];
    const { state, parent, data } = moment.recording;
    const kept = moment.known.filter((entry) => parent[entry] >= 0 && !isLost(moment.status(entry)));
    return kept.map((entry) =>
      data.isBackward[entry] ? [state[entry], state[parent[entry]]] : [state[parent[entry]], state[entry]],
    );
  }

  /** @param {Frame} frame @param {import("./tree.js").Spot} spot */
  classes({ moment }, { entry }) {
    if (!moment || entry < 0) return [];
    const status = moment.status(entry);
    return [
      isLost(status) ? "lost" : status === "frontier" ? status : status === "met" ? "" : "expanded",
      moment.recording.data.isBackward[entry] ? "backward" : "",
    ];
  }

  /** @param {Frame} frame @param {import("./tree.js").Spot} spot */
  note({ moment }, { state, entry }) {
    const g = moment && entry >= 0 ? [`g ${short(moment.recording.data.g[entry])}`] : [];
    if (moment && entry >= 0 && moment.status(entry) === "dead end") return "dead end";
    const h = moment?.recording.data.usesHeuristic ? [`h ${short(this.album.states.h[state])}`] : [];
    return [...g, ...h].join("  ");
  }
}
