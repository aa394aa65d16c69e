import { Camera } from "./camera.js";
import { shape } from "./dom.js";
import { isLost } from "./snapshot.js";
import { chainOf, treeAround } from "./tree.js";
import { short } from "./words.js";

/** A run's states as a graph: the whole space if it is small, or else the search tree as it grows. */
export class GraphView {
  /** @param {HTMLElement} pane @param {GraphData} data @param {import("./node.js").NodePainter} painter @param {(state: number) => void} onPick */
  constructor(pane, data, painter, onPick) {
    this.data = data;
    this.painter = painter;
    this.stateTable = painter.stateTable;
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
    const { stateTable } = this;
    const { placedNodes, links } = this.layout(frame);
    const firstEquals = placedNodes.map(({ state }) => stateTable.firstEqual(state));
    const pairsOf = (/** @type {number[][]} */ pairs) =>
      new Set(pairs.map((pair) => pair.map((state) => stateTable.firstEqual(state)).join()));
    const route = frame.route.slice(-2000).map(({ state }) => state);
    const [walked, tree] = [
      pairsOf(route.slice(1).map((state, index) => [route[index], state])),
      pairsOf(this.branches(frame)),
    ];
    // The student is not shown where a walk will go.
    const met = new Set(route.map((state) => stateTable.firstEqual(state)));
    const isShown = firstEquals.map(
      (firstEqual) => !settings.predicts || frame.snapshot !== null || met.has(firstEqual),
    );
    const isCurrent = (/** @type {import("./tree.js").PlacedNode} */ { state, entry }) =>
      this.data.whole || entry < 0
        ? stateTable.firstEqual(state) === stateTable.firstEqual(frame.state)
        : entry === frame.entry;

    const shown = links.filter(({ ends }) => ends.every((end) => isShown[end]));
    const lines = shown.map(({ ends: [from, to], path, head, title }) => {
      const isBoth = head === "" || !this.data.whole;
      const isIn = (/** @type {Set<string>} */ pairs) =>
        pairs.has(`${firstEquals[from]},${firstEquals[to]}`) ||
        (isBoth && pairs.has(`${firstEquals[to]},${firstEquals[from]}`));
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
    const nodes = placedNodes
      .filter((_, index) => isShown[index])
      .map((placed) => {
        const classes = [
          ...this.classes(frame, placed),
          isCurrent(placed) && "current",
          stateTable.isPicked(placed.state, settings.picked) && "is-picked",
        ];
        return this.painter.node(
          placed.state,
          placed.box,
          this.note(frame, placed),
          classes.filter((name) => name !== false),
        );
      });
    this.svg.replaceChildren(...lines, ...costs, ...nodes);
    if (shouldFollow)
      this.camera.follow(
        placedNodes.map(({ box }) => box),
        placedNodes.findLast(isCurrent)?.box,
        this.data.whole !== null,
      );
  }

  /** @param {Frame} frame @returns {import("./tree.js").GraphLayout} */
  layout({ snapshot, entry, route }) {
    const { whole } = this.data;
    if (!whole) return snapshot && entry >= 0 ? treeAround(snapshot, entry, this.data) : chainOf(route, this.data);
    const placedNodes = whole.states.map((state, index) => ({
      state,
      entry: snapshot?.entriesOf(state)[0] ?? -1,
      box: whole.boxes[index],
    }));
    return { placedNodes, links: whole.links };
  }

  /** In a whole graph, the ends of each move that is in the search tree. @param {Frame} frame */
  branches({ snapshot }) {
    if (!snapshot || !this.data.whole || snapshot.recording.data.hidesFrontier) return [];
    const { state, parent, data } = snapshot.recording;
    const kept = snapshot.known.filter((entry) => parent[entry] >= 0 && !isLost(snapshot.status(entry)));
    return kept.map((entry) =>
      data.isBackward[entry] ? [state[entry], state[parent[entry]]] : [state[parent[entry]], state[entry]],
    );
  }

  /** @param {Frame} frame @param {import("./tree.js").PlacedNode} placed */
  classes({ snapshot }, { entry }) {
    if (!snapshot || entry < 0) return [];
    const status = snapshot.status(entry);
    return [
      isLost(status)
        ? "lost"
        : status === "frontier"
          ? status
          : ["met", "generated"].includes(status)
            ? ""
            : "expanded",
      snapshot.recording.data.isBackward[entry] ? "backward" : "",
    ];
  }

  /** @param {Frame} frame @param {import("./tree.js").PlacedNode} placed */
  note({ snapshot }, { state, entry }) {
    if (snapshot?.recording.data.hidesFrontier) return "";
    const g = snapshot && entry >= 0 ? [`g ${short(snapshot.recording.data.g[entry])}`] : [];
    if (snapshot && entry >= 0 && snapshot.status(entry) === "dead end") return "dead end";
    const h = snapshot?.recording.data.usesHeuristic ? [`h ${short(this.stateTable.states.h[state])}`] : [];
    return [...g, ...h].join("  ");
  }
}
