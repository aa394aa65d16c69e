import { BoardView } from "./board.js";
import { element, find } from "./dom.js";
import { GraphView } from "./graph.js";
import { describePick } from "./pick.js";
import { drawQuestion, questionFor } from "./quiz.js";
import { withNames } from "./words.js";

/** One run's card: its sentence, its board and its graph, its counters and its lists. */
export class Panel {
  /**
   * @param {import("./run.js").Run} run
   * @param {GraphData} graph
   * @param {import("./node.js").NodePainter} painter
   * @param {{ onPick: (picked: Picked) => void, onAnswered: () => void }} listener
   */
  constructor(run, graph, painter, listener) {
    const template = /** @type {HTMLTemplateElement} */ (find("#panel"));
    this.card = /** @type {HTMLElement} */ (find(".run", template.content).cloneNode(true));
    find("#runs").append(this.card);
    this.run = run;
    this.stateTable = painter.stateTable;
    this.listener = listener;
    this.position = -1;
    /** The state that is drawn. */
    this.state = 0;
    /** What is still to be predicted at this position. @type {Question | null} */
    this.question = null;
    this.isAnswered = false;
    this.part("h2").textContent = run.data.name;
    this.part(".notice").textContent = run.notice();
    this.canvas = /** @type {HTMLCanvasElement} */ (this.part("canvas"));
    const { board, places } = this.stateTable;
    const hasAgent = places.some((place) => place.length > 0);
    this.board =
      board &&
      new BoardView(this.canvas, this.stateTable, board, (cell) =>
        this.pick(hasAgent ? { cell } : { state: this.state }),
      );
    this.graph = new GraphView(this.part(".graph"), graph, painter, (state) => this.pick({ state }));
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.card);
  }

  /** While a question is open, a pick of one of its states is an answer. @param {Picked} picked */
  pick(picked) {
    const { choices = [], right = 0 } = this.question ?? {};
    const isChosen = choices.map(({ state }) => state >= 0 && this.stateTable.isPicked(state, picked));
    if (isChosen.includes(true)) this.answer(isChosen[right] ? right : isChosen.indexOf(true));
    else this.listener.onPick(picked);
  }

  /** @param {number} index */
  answer(index) {
    if (!this.question) return;
    const { choices, right, hint } = this.question;
    this.isAnswered = index === right;
    if (this.isAnswered) this.listener.onAnswered();
    this.part(".picked").replaceChildren(
      element("p", { role: "status" }, index === right ? "Right." : `Not ${choices[index].text}. ${hint}`),
    );
  }

  /** @param {number} position @param {number} planStart @param {Settings} settings @param {boolean} shouldFollow */
  show(position, planStart, settings, shouldFollow) {
    const frame = this.run.frame(position, planStart);
    this.isAnswered &&= position === this.position;
    this.position = position;
    this.question = settings.predicts && !this.isAnswered ? questionFor(this.run, frame, position) : null;
    const focused = [...this.card.querySelectorAll(".lists button, .node")].indexOf(
      /** @type {Element} */ (document.activeElement),
    );

    this.part(".sentence").replaceChildren(...withNames(frame.sentence));
    this.part(".badges").replaceChildren(...frame.badges.map((badge) => element("span", {}, badge)));
    this.part(".counters").replaceChildren(
      ...frame.counters.map(([name, value]) =>
        element("div", {}, element("dt", {}, name), element("dd", { title: value }, value)),
      ),
    );
    this.part(".picked").replaceChildren(...describePick(frame, this.stateTable, settings.picked, this.run.data.walk));
    const lists = this.question
      ? [drawQuestion(this.question, (index) => this.answer(index))]
      : frame.lists.map((list) => this.table(list, settings.picked));
    this.part(".lists").replaceChildren(...lists);
    this.showStage(frame, settings, shouldFollow);
    /** @type {HTMLElement | undefined} */ (this.card.querySelectorAll(".lists button, .node")[focused])?.focus({
      preventScroll: true,
    });
  }

  /** @param {Frame} frame @param {Settings} settings @param {boolean} shouldFollow */
  showStage(frame, settings, shouldFollow) {
    const { picked, show } = settings;
    // A state that was picked is looked at until the replay moves on; after that it is only marked.
    const isLookedAt = picked !== null && "state" in picked && !shouldFollow;
    this.state = isLookedAt ? picked.state : frame.state;
    const name = this.stateTable.name(this.state);
    [this.part(".board").hidden, this.part(".graph").hidden] = [show === "graph", show === "board"];
    this.canvas.setAttribute("aria-label", name);
    this.part(".state").textContent = isLookedAt ? `Picked: ${name}` : name;
    if (show !== "graph") this.board?.draw(frame, this.state, settings);
    if (show !== "board") this.graph.draw(frame, settings, shouldFollow);
  }

  /** @param {List} list @param {Picked | null} picked */
  table({ caption, heads, rows }, picked) {
    const row = (/** @type {Row} */ { cells: [name, ...numbers], state, isNext }) => {
      const className = `${isNext ? "next" : ""} ${this.stateTable.isPicked(state, picked) ? "is-picked" : ""}`;
      const cells = [element("button", { type: "button" }, name), ...numbers].map((cell) => element("td", {}, cell));
      return element("tr", { className, onclick: () => this.pick({ state }) }, ...cells);
    };
    const head = element("thead", {}, element("tr", {}, ...heads.map((text) => element("th", {}, text))));
    return element(
      "table",
      { className: "list" },
      element("caption", {}, caption),
      head,
      element("tbody", {}, ...rows.map(row)),
    );
  }
}
