/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(string | Node)} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** The state graph, coloured by a run and linked to the board. */
class GraphView {
  /** @param {GraphData} graph @param {Album} album @param {(state: number | null) => void} onPick */
  constructor(graph, album, onPick) {
    this.graph = graph;
    this.album = album;
    this.onPick = onPick;
    this.nodeOf = new Map(graph.nodes.map((node) => [node.state, node]));
    // With no board to show a state on, its node has to say what it is.
    const words = (/** @type {NodeData} */ node) => {
      const letters = album.board ? [] : [...album.states.text[node.state]];
      return letters.length > 14 ? `${letters.slice(0, 13).join("")}…` : letters.join("");
    };
    const width = Math.max(16, ...graph.nodes.map((node) => words(node).length * 7.5 + 12));
    const height = album.board ? 16 : 24;
    const pitch = [width + 12, height + 22];
    const middle = (/** @type {NodeData} */ node) => [(node.column + 0.5) * pitch[0] + 12, (node.row + 0.5) * pitch[1] + 4];

    this.edges = graph.nodes.flatMap((from) =>
      from.moves.flatMap(({ state }) => {
        const to = this.nodeOf.get(state);
        return to ? [{ from, line: shape("path", { class: "edge", d: GraphView.curve(middle(from), middle(to), height, pitch) }) }] : [];
      }),
    );
    this.shapes = graph.nodes.map((node) => {
      /** @param {string} name @param {number} grow */
      const box = (name, grow) => shape("rect", { class: name, x: -width / 2 - grow, y: -height / 2 - grow, width: width + 2 * grow, height: height + 2 * grow, rx: height / 2 + grow });
      const attributes = { class: "node", transform: `translate(${middle(node)})`, tabindex: 0, role: "button" };
      const group = shape("g", attributes, shape("title", {}, album.states.text[node.state]), box("body", 0), shape("text", {}, words(node)));
      if (node.isGoal) group.append(box("ring", 4));
      group.addEventListener("click", () => onPick(node.state));
      group.addEventListener("keydown", ({ key }) => key === "Enter" && onPick(node.state));
      return group;
    });

    const [across, down] = [graph.columns * pitch[0] + 24, graph.rows * pitch[1] + 8];
    const head = shape("marker", { id: "head", viewBox: "0 0 6 6", refX: 6, refY: 3, markerWidth: 4, markerHeight: 4, orient: "auto" }, shape("path", { d: "M0 0L6 3L0 6z" }));
    const svg = shape("svg", { viewBox: `0 0 ${across} ${down}` }, head, ...this.edges.map(({ line }) => line), ...this.shapes);
    Object.assign(svg.style, { width: "100%", minWidth: `${across * 0.55}px`, maxWidth: `${across * (album.board ? 1.2 : 1.6)}px` });
    find("#graph").append(svg);
  }

  /** @param {number[]} from @param {number[]} to @param {number} height @param {number[]} pitch */
  static curve([x, y], [toX, toY], height, pitch) {
    const rise = Math.sign(toY - y) * (height / 2);
    if (rise !== 0) {
      const bow = Math.abs(toY - y) > pitch[1] * 1.5 ? -pitch[0] : 0;
      return `M${x} ${y + rise}Q${(x + toX) / 2 + bow} ${(y + toY) / 2} ${toX} ${toY - rise}`;
    }
    const [gap, reach] = [Math.abs(toX - x), Math.sign(toX - x) * (pitch[0] / 2 - 6)];
    if (gap > 0 && gap < pitch[0] * 1.5) return `M${x + reach} ${y}H${toX - reach}`;
    const lean = toX >= x ? 4 : -4;
    return `M${x + lean} ${y - height / 2}Q${(x + toX) / 2} ${y - height / 2 - 18} ${toX - lean} ${y - height / 2}`;
  }

  /** @param {Frame} frame @param {number | null} picked @param {number | null} cell A cell picked on the board. */
  show(frame, picked, cell) {
    const [expanded, frontier] = [frame.expanded, frame.frontier].map((states) => new Set(states.filter((state) => this.nodeOf.has(state))));
    const alike = this.statesOn(cell ?? this.firstCellOf(picked));
    this.graph.nodes.forEach(({ state }, index) => {
      const classes = { expanded: expanded.has(state), frontier: frontier.has(state), current: state === frame.twin, alike: alike.includes(state), picked: state === picked };
      for (const [name, isOn] of Object.entries(classes)) this.shapes[index].classList.toggle(name, isOn);
    });
    for (const { from, line } of this.edges) {
      const isLit = from.state === (picked ?? frame.twin);
      line.classList.toggle("lit", isLit);
      line.style.markerEnd = isLit ? "url(#head)" : "";
    }
    this.scrollTo(picked ?? frame.twin);
    find("#picked").replaceChildren(...this.describe(picked, cell, alike));
  }

  /** @param {number} state */
  scrollTo(state) {
    const node = this.shapes[this.graph.nodes.findIndex((node) => node.state === state)]?.getBoundingClientRect();
    const pane = find("#graph").getBoundingClientRect();
    if (node && (node.top < pane.top || node.bottom > pane.bottom || node.left < pane.left || node.right > pane.right)) {
      find("#graph").scrollBy(node.x - pane.x - pane.width / 2, node.y - pane.y - pane.height / 2);
    }
  }

  /** @param {number | null} state */
  firstCellOf(state) {
    /** @type {number | null} */
    let first = null;
    if (state !== null) this.album.forEachAgentCell(state, (at) => (first ??= at));
    return first;
  }

  /** The states of the graph whose agent covers a cell. @param {number | null} cell */
  statesOn(cell) {
    return [...this.nodeOf.keys()].filter((state) => {
      let covers = false;
      this.album.forEachAgentCell(state, (at) => (covers ||= at === cell));
      return covers;
    });
  }

  /** @param {number | null} picked @param {number | null} cell @param {number[]} alike */
  describe(picked, cell, alike) {
    const { text, h } = this.album.states;
    /** @param {string} label @param {number | null} state */
    const button = (label, state) => Object.assign(element("button", label), { onclick: () => this.onPick(state) });
    const width = this.album.board?.width ?? 1;
    const sharing = (/** @type {number} */ at) => `Cell (${Math.floor(at / width)}, ${at % width}) is in ${counted(alike.length, "state")} of this graph.`;
    if (cell !== null) return [element("p", sharing(cell)), ...alike.slice(0, 24).map((state) => button(text[state], state))];
    if (picked === null) {
      const hasAgent = this.firstCellOf(0) !== null;
      return [element("p", `Pick a node to see its state and its moves${hasAgent ? ", or a cell of the board to see its states" : ""}.`)];
    }

    const [node, first] = [this.nodeOf.get(picked), this.firstCellOf(picked)];
    const facts = node ? `${node.isGoal ? "A goal at depth" : "Depth"} ${node.depth}, h = ${short(h[picked])}, ${counted(node.moveCount, "move")}.` : "Beyond the layers drawn.";
    return [
      element("p", element("strong", text[picked])),
      element("p", first === null ? facts : `${facts} ${sharing(first)}`),
      ...(node?.moves ?? []).map((move) => Object.assign(button(move.name, move.state), { className: "move", title: `Costs ${short(move.cost)}` })),
      button("✕ Back to the replay", null),
    ];
  }
}
