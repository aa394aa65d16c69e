import { BoardView } from "./board.js";
import { element, find } from "./dom.js";
import { GraphView } from "./graph.js";
import { describePick, describeWay } from "./pick.js";
import { drawQuestion, judge, questionFor, whyNoQuestions } from "./quiz.js";
import { withNames } from "./words.js";

/** One run's card: its sentence, its board and its graph, its counters and its lists. */
export class Panel {
  /**
   * @param {import("./run.js").Run} run
   * @param {GraphData} graph
   * @param {import("./node.js").NodePainter} painter
   * @param {{ onPick: (picked: Picked) => void, onAnswered: () => void, onReturn: (step: number) => void }} listener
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
    this.canvas = /** @type {HTMLCanvasElement} */ (this.part("canvas"));
    const { board, places } = this.stateTable;
    const hasAgent = places.some((place) => place.length > 0);
    this.board =
      board &&
      new BoardView(this.canvas, this.stateTable, board, (cell) =>
        this.pick(hasAgent ? { cell } : { state: this.state }),
      );
    this.graph = new GraphView(this.part(".graph"), graph, painter, (state, entry) => this.pickEntry(state, entry));
    addEventListener("resize", () => this.part(".story").style.removeProperty("height"));
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.card);
  }

  /** @param {number} state @param {number} entry The search's entry for it, or -1. */
  pickEntry(state, entry) {
    const { recording } = this.run;
    this.pick(recording && entry >= 0 ? { state: recording.state[entry], source: { recording, entry } } : { state });
  }

  /** While a question is open, a pick of one of its states is an answer. @param {Picked} picked */
  pick(picked) {
    const chosen = this.question?.choices.filter(({ state }) => state >= 0 && this.stateTable.isPicked(state, picked));
    if (chosen?.length) this.answer(chosen.find(({ isRight }) => isRight) ?? chosen[0]);
    else this.listener.onPick(picked);
  }

  /** @param {Choice} choice */
  answer(choice) {
    if (!this.question) return;
    const verdict = judge(this.question, choice);
    this.isAnswered = choice.isRight;
    if (this.isAnswered) this.listener.onAnswered();
    this.part(".picked").replaceChildren(element("p", { role: "status" }, verdict));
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

    const refusal = settings.predicts && frame.snapshot ? whyNoQuestions(frame.snapshot) : "";
    this.part(".notice").textContent = `${this.run.notice()} ${refusal}`.trim();
    this.tell(frame.sentence);
    this.part(".badges").replaceChildren(...frame.badges.map((badge) => element("span", {}, badge)));
    this.part(".counters").replaceChildren(
      ...frame.counters.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
    );
    this.part(".picked").replaceChildren(...describePick(frame, this.stateTable, settings.picked, this.run.data.walk));
    const source = this.sourceOf(frame, settings.picked);
    this.part(".way").replaceChildren(...(source ? describeWay(source, this.listener.onReturn) : []));
    const lists = this.question
      ? [drawQuestion(this.question, (choice) => this.answer(choice))]
      : frame.lists.map((list) => this.table(list, frame, settings.picked));
    this.part(".lists").replaceChildren(...lists);
    this.showStage(frame, settings, source, shouldFollow);
    /** @type {HTMLElement | undefined} */ (this.card.querySelectorAll(".lists button, .node")[focused])?.focus({
      preventScroll: true,
    });
  }

  /** @param {string} sentence */
  tell(sentence) {
    const [story, shown] = [this.part(".story"), this.part(".sentence")];
    const parts = element("p", {}, ...withNames(sentence));
    // A screen reader would say it again.
    if (parts.textContent !== shown.textContent) shown.replaceChildren(...parts.childNodes);
    // Its room grows to fit, and never shrinks, so that the picture seldom moves.
    if (story.scrollHeight > story.clientHeight) story.style.height = `${story.scrollHeight + 1}px`;
  }

  /** The one entry of this run that is picked, if there is one. @param {Frame} frame @param {Picked | null} picked @returns {Source | null} */
  sourceOf({ snapshot }, picked) {
    if (!snapshot || !picked) return null;
    const [{ recording }, entries] = [snapshot, snapshot.entriesPicked(picked)];
    if (entries.length === 1) return { recording, entry: entries[0] };
    return "state" in picked && picked.source?.recording === recording ? picked.source : null;
  }

  /** @param {Frame} frame @param {Settings} settings @param {Source | null} source @param {boolean} shouldFollow */
  showStage(frame, settings, source, shouldFollow) {
    const { picked, show } = settings;
    // A state that was picked is looked at until the replay moves on; after that it is only marked.
    const isLookedAt = picked !== null && "state" in picked && !shouldFollow;
    const route = isLookedAt ? (source?.recording.routeTo(source.entry) ?? []) : frame.route;
    this.state = isLookedAt ? (route.at(-1) ?? picked).state : frame.state;
    const name = this.stateTable.name(this.state);
    [this.part(".board").hidden, this.part(".graph").hidden] = [show === "graph", show === "board"];
    this.canvas.setAttribute("aria-label", name);
    this.part(".state").textContent = isLookedAt ? `Picked: ${name}` : name;
    if (show !== "graph") this.board?.draw(frame, this.state, route, settings);
    if (show !== "board") this.graph.draw(frame, settings, shouldFollow);
  }

  /** @param {List} list @param {Frame} frame @param {Picked | null} picked */
  table({ caption, heads, rows }, { snapshot }, picked) {
    const entries = snapshot?.entriesPicked(picked) ?? [];
    const row = (/** @type {Row} */ { cells: [name, ...numbers], state, entry, isNext }) => {
      const isPicked = entry < 0 ? this.stateTable.isPicked(state, picked) : entries.includes(entry);
      const className = `${isNext ? "next" : ""} ${isPicked ? "is-picked" : ""}`;
      const cells = [element("button", { type: "button" }, name), ...numbers].map((cell) => element("td", {}, cell));
      return element("tr", { className, onclick: () => this.pickEntry(state, entry) }, ...cells);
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
