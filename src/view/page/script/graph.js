import { Camera } from "./camera.js";
import { shape } from "./dom.js";
import { MARKINGS, styleOf } from "./markings.js";
import { isLost } from "./snapshot.js";
import { chainOf, treeAround } from "./tree.js";
import { short } from "./words.js";

const LONGEST_ROUTE = 2000;

/** A run's states as a graph: the whole space if it is small, or else the search tree as it grows. */
export class GraphView {
  /** @param {HTMLElement} pane @param {GraphData} data @param {import("./node.js").NodePainter} painter @param {(state: number, entry: number) => void} onPick */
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
      const node = /** @type {Element} */ (target).closest(".node");
      if (node) onPick(Number(node.getAttribute("data-state")), Number(node.getAttribute("data-entry")));
    };
    this.svg.addEventListener("click", (event) => this.camera.hasDragged || pick(event));
    this.svg.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && pick(event));
  }

  /** @param {Frame} frame @param {Settings} settings @param {boolean} shouldFollow */
  draw(frame, settings, shouldFollow) {
    const picked = frame.snapshot?.entriesPicked(settings.picked) ?? [];
    const { stateTable } = this;
    const { placedNodes, links } = this.layout(frame);
    const firstEquals = placedNodes.map(({ state }) => stateTable.firstEqual(state));
    const route = frame.route.slice(-LONGEST_ROUTE).map(({ state }) => state);
    const kinds = this.markedMoves(frame, route, picked).map(([kind, marking, moves]) => ({
      kind,
      style: styleOf(marking),
      pairs: new Set(moves.map((ends) => ends.map((state) => stateTable.firstEqual(state)).join())),
    }));
    // The student is not shown where a walk will go.
    const met = new Set(route.map((state) => stateTable.firstEqual(state)));
    const isShown = firstEquals.map(
      (firstEqual) => !settings.predicts || frame.snapshot !== null || met.has(firstEqual),
    );
    const isCurrent = (/** @type {import("./tree.js").PlacedNode} */ { state, entry }) =>
      this.data.whole || entry < 0
        ? stateTable.firstEqual(state) === stateTable.firstEqual(frame.state)
        : entry === frame.entry;

    // A tree may hold one state many times.
    const isPicked = (/** @type {import("./tree.js").PlacedNode} */ { state, entry }) =>
      this.data.whole || entry < 0 ? stateTable.isPicked(state, settings.picked) : picked.includes(entry);

    const shown = links.filter(({ ends }) => ends.every((end) => isShown[end]));
    const lines = shown.map(({ ends: [from, to], path, head, title }) => {
      const isBoth = head === "" || !this.data.whole;
      const isIn = (/** @type {Set<string>} */ pairs) =>
        pairs.has(`${firstEquals[from]},${firstEquals[to]}`) ||
        (isBoth && pairs.has(`${firstEquals[to]},${firstEquals[from]}`));
      const { kind = "", style = "" } = kinds.find(({ pairs }) => isIn(pairs)) ?? {};
      return shape(
        "g",
        { class: `edge ${kind}`, style },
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
          isPicked(placed) && "is-picked",
        ];
        return this.painter.node(
          placed,
          this.numbers(frame, placed),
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
    const { stateTable } = this;
    const { whole } = this.data;
    if (!whole) return snapshot && entry >= 0 ? treeAround(snapshot, entry, this.data) : chainOf(route, this.data);
    const current = snapshot && entry >= 0 ? stateTable.firstEqual(snapshot.recording.state[entry]) : -1;
    const placedNodes = whole.states.map((state, index) => ({
      state,
      entry: stateTable.firstEqual(state) === current ? entry : (snapshot?.entriesOf(state)[0] ?? -1),
      box: whole.boxes[index],
    }));
    return { placedNodes, links: whole.links };
  }

  /** The ends of the moves that are drawn in each style, the strongest first. @param {Frame} frame @param {number[]} route States. @param {number[]} picked Entries. @returns {[string, import("./markings.js").Marking, number[][]][]} */
  markedMoves(frame, route, picked) {
    const { snapshot, isWalk } = frame;
    const along = (/** @type {number[]} */ states) => states.slice(1).map((state, index) => [states[index], state]);
    const movesTo = (/** @type {number} */ entry) => {
      const states = snapshot?.recording.routeTo(entry).map(({ state }) => state) ?? [];
      return along(snapshot?.recording.data.isBackward[entry] ? states.reverse() : states);
    };
    return [
      ["to-pick", MARKINGS.toPick, picked.length === 1 ? movesTo(picked[0]) : []],
      ["route", MARKINGS.route, along(route)],
      ["best", MARKINGS.best, snapshot && !isWalk ? movesTo(snapshot.best) : []],
      ["tree", MARKINGS.tree, this.branches(frame)],
    ];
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
      [snapshot.meeting?.ahead, snapshot.meeting?.behind].includes(entry) ? "meeting" : "",
    ];
  }

  /** A node's line of g and h, and its f. @param {Frame} frame @param {import("./tree.js").PlacedNode} placed */
  numbers({ snapshot }, { state, entry }) {
    const h = this.stateTable.states.h[state];
    if (!snapshot || snapshot.recording.data.hidesFrontier) return { note: "", f: "" };
    if (h === "∞") return { note: "dead end", f: "" };
    if (entry < 0) return { note: snapshot.usesHeuristic ? `h ${short(h)}` : "", f: "" };
    const words = snapshot
      .numbersOf(entry)
      .map((which) => `${which} ${short(snapshot.recording.number(entry, which))}`);
    return { note: words.slice(0, 2).join("  "), f: words[2] ?? "" };
  }
}
