import { control, element, find } from "../../src/view/page/script/dom.js";
import { drawAnswer, replayPage } from "./results.js";
import { Runner } from "./runner.js";

/** The right-hand side: it runs a puzzle, and shows what came of it. */
export class ResultsPanel {
  /** @param {string} script @param {string} wheel @param {{ run: () => void, markError: (error: Answer["error"]) => void }} owner */
  constructor(script, wheel, owner) {
    this.owner = owner;
    this.task = "replay";
    /** The moves of the walk, by their places in each list. @type {number[]} */
    this.path = [];
    this.recording = "";
    /** Counts the runs, so that an old one's answer is not shown. */
    this.runs = 0;
    this.runner = new Runner(script, wheel, {
      onProgress: (text) => find("#busy").hidden || this.showSentence(text),
      onPrint: (line) => {
        find("#printed").hidden = false;
        find("#printed").append(`${line}\n`);
      },
      onReady: (strategies) => this.listStrategies(strategies),
    });
    for (const button of find("#tasks").querySelectorAll("button[value]")) {
      button.addEventListener("click", () => {
        this.choose(button.getAttribute("value") ?? "");
        owner.run();
      });
    }
    find("#strategies").addEventListener("change", () => owner.run());
    find("#stop").addEventListener("click", () => this.stop("Stopped. Edit the rules, or press Run."));
  }

  /** @param {string[]} strategies */
  listStrategies(strategies) {
    const box = (/** @type {string} */ value) =>
      element("label", {}, element("input", { type: "checkbox", value }), ` ${value}`);
    if (!find("#strategies").hasChildNodes()) find("#strategies").append(...strategies.map(box));
  }

  /** @param {string} task */
  choose(task) {
    this.task = task;
    for (const button of find("#tasks").querySelectorAll("button[value]"))
      button.ariaPressed = String(button.getAttribute("value") === task);
    find("#choice").hidden = find("#keep").hidden = task !== "replay";
  }

  /** Forgets the last puzzle. @param {Puzzle} next */
  clear(next) {
    this.stop("");
    this.path = [];
    find("#tasks [value=mark]").hidden = next.exercise === null;
    find("#result").replaceChildren();
    for (const box of find("#strategies").querySelectorAll("input")) box.checked = false;
    this.choose(next.exercise === null ? "replay" : "mark");
  }

  /** @param {string} sentence */
  stop(sentence) {
    this.runs++;
    this.runner.stop();
    this.setBusy(false);
    this.showSentence(sentence);
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    find("#busy").hidden = !isBusy;
    control("#stop").disabled = !isBusy;
  }

  /** @param {string} sentence */
  showSentence(sentence, isFaulty = false) {
    Object.assign(find("#sentence"), { textContent: sentence, className: isFaulty ? "faulty" : "" });
  }

  /** @param {Puzzle} puzzle */
  async run({ code, board, exercise }) {
    const strategies = [...find("#strategies").querySelectorAll("input")].flatMap(({ checked, value }) =>
      checked ? [value] : [],
    );
    const number = ++this.runs;
    this.setBusy(true);
    if (!this.runner.isReady) this.showSentence("Starting Python…");
    Object.assign(find("#printed"), { textContent: "", hidden: true });
    const answer = await this.runner.ask({ task: this.task, code, board, exercise, strategies, path: this.path });
    if (number !== this.runs || !answer) return;

    const { error, sentence, replays } = answer;
    this.setBusy(false);
    this.showSentence(
      error ? `${error.line ? `Line ${error.line}: ` : ""}${error.message}` : String(sentence),
      Boolean(error),
    );
    this.owner.markError(error);
    this.recording = replays?.[0]?.[1] ?? "";
    const hadFocus = find("#result").contains(document.activeElement);
    const onWalk = (/** @type {(path: number[]) => number[]} */ change) => {
      this.path = change(this.path);
      this.owner.run();
    };
    find("#result").replaceChildren(...drawAnswer(answer, this.runner.template, onWalk));
    if (hadFocus) (find("#result button") ?? find("#result")).focus();
  }

  /** The replay that is shown, as a page of its own. */
  page() {
    return this.recording && replayPage(this.runner.template, this.recording);
  }
}
